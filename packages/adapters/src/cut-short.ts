import type { CallUsage } from "@gatewright/core";

/** The usage of a call that broke off before all of it was counted: its cost so far is only a lower bound. */
export function cutShort({ costUsd, ...tokens }: CallUsage): CallUsage {
  return typeof costUsd === "number" ? { ...tokens, atLeastUsd: costUsd } : tokens;
}
