import type { Usage } from "@gatewright/core";
import type { Words } from "./words.js";

/** Tokens and cost, as far as each is known. */
export function spending({ inputTokens, outputTokens, costUsd }: Omit<Usage, "calls">, words: Words): string[] {
  const tokens = inputTokens + outputTokens;
  const short = tokens < 999_950 ? `${(tokens / 1e3).toFixed(1)}k` : `${(tokens / 1e6).toFixed(2)}M`;
  return [
    ...(tokens > 0 ? [`${tokens < 1000 ? tokens : short} ${words.tokens}`] : []),
    ...(costUsd === null ? [] : [`$${costUsd.toFixed(2)}`]),
  ];
}
