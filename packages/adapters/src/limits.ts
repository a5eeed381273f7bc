import { GatewrightError } from "@gatewright/core";

export function checkMaxTurns(maxTurns: number): void {
  if (!Number.isInteger(maxTurns) || maxTurns < 1) {
    throw new GatewrightError("invalid-input", `maxTurns must be a whole number from 1 up, not ${maxTurns}.`);
  }
}

/** The effort at which a model thinks with about this many tokens. */
export function effortFor(tokens: number) {
  return tokens <= 2048 ? "low" : tokens <= 8192 ? "medium" : tokens <= 32_768 ? "high" : "max";
}
