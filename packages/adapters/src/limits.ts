import { GatewrightError } from "@gatewright/core";

export function requireCount(name: string, value: number): void {
  if (Number.isInteger(value) && value >= 1) return;
  throw new GatewrightError("invalid-input", `${name} must be a whole number from 1 up, not ${value}.`);
}

/** The effort at which a model thinks with about this many tokens. */
export function effortFor(tokens: number) {
  return tokens <= 2048 ? "low" : tokens <= 8192 ? "medium" : tokens <= 32_768 ? "high" : "max";
}
