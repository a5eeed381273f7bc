import type Anthropic from "@anthropic-ai/sdk";
import type { CallUsage } from "@gatewright/core";
import { cutShort } from "../cut-short.js";

/** What a model costs, in US dollars for a million tokens. `cacheWrite` is the five-minute cache's price. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export type Meter = ReturnType<typeof meter>;

/** Adds up the usage of one call's requests. */
export function meter(price: Price | undefined) {
  const tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  let unbroken = true;
  let reported = true;

  return {
    /** A reply that broke off never reported all its output, and a gateway may report nothing: the cost is then unknown. */
    add(usage: Partial<Anthropic.Usage> | undefined, { whole }: { whole: boolean }): void {
      tokens.input += usage?.input_tokens ?? 0;
      tokens.output += usage?.output_tokens ?? 0;
      tokens.cacheRead += usage?.cache_read_input_tokens ?? 0;
      tokens.cacheWrite += usage?.cache_creation_input_tokens ?? 0;
      unbroken &&= whole;
      reported &&= !whole || Boolean(usage?.output_tokens);
    },
    total(): CallUsage {
      const usage = { inputTokens: tokens.input + tokens.cacheRead + tokens.cacheWrite, outputTokens: tokens.output };
      if (!price || !reported) return usage;
      const kinds = ["input", "output", "cacheRead", "cacheWrite"] as const;
      const costUsd = kinds.reduce((sum, kind) => sum + tokens[kind] * price[kind], 0) / 1e6;
      if (!Number.isFinite(costUsd)) return usage;
      return unbroken ? { ...usage, costUsd } : cutShort({ ...usage, costUsd });
    },
  };
}
