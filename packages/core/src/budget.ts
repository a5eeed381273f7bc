import { z } from "zod";
import type { CallRecord } from "./events.js";

export const budgetSchema = z.strictObject({
  calls: z.int().positive().optional(),
  /** Input and output together. */
  tokens: z.int().positive().optional(),
  usd: z.number().positive().optional(),
});

/** Limits for a whole run. No call starts once one is reached, though calls in flight may take tokens and dollars past it. */
export type Budget = z.infer<typeof budgetSchema>;

/** What counts against a budget. */
export interface Spent extends Required<Budget> {
  /** Some call did work and gave no cost, so `usd` is too low by an unknown amount. */
  unpriced: boolean;
}

export const nothingSpent: Spent = Object.freeze({ calls: 0, tokens: 0, usd: 0, unpriced: false });

export function spend(spent: Spent, { usage, failure }: CallRecord): Spent {
  const tokens = usage.inputTokens + usage.outputTokens;
  const usd = usage.costUsd ?? usage.atLeastUsd;
  return {
    calls: spent.calls + 1,
    tokens: spent.tokens + tokens,
    usd: spent.usd + (usd ?? 0),
    unpriced: spent.unpriced || (usd === undefined && (!failure || tokens > 0)),
  };
}

export type Overrun = keyof Budget | "unmeasured";

/** Why no further call may start, if there is a reason. */
export function overrunOf(budget: Budget, spent: Spent): Overrun | undefined {
  if (budget.usd !== undefined && spent.unpriced) return "unmeasured";
  return (["usd", "tokens", "calls"] as const).find(
    (unit) => spent[unit] >= (budget[unit] ?? Number.POSITIVE_INFINITY),
  );
}
