import type { Cost } from "@agentclientprotocol/sdk";
import type { ModelUsage } from "@anthropic-ai/claude-agent-sdk";
import type { CallUsage } from "@gatewright/core";
import { z } from "zod";
import { claudeUsage } from "../claude-code/usage.js";
import { cutShort } from "../cut-short.js";

const count = z.number().nonnegative().catch(0);
/** A turn's tokens are not yet part of the stable protocol, so they may be missing or come in another form. */
const turnSchema = z.object({
  usage: z.object({ inputTokens: count, outputTokens: count, cachedReadTokens: count, cachedWriteTokens: count }),
});

export const claudeResultSchema = z.object({
  message: z.object({ modelUsage: z.record(z.string(), z.custom<ModelUsage>()) }),
});

export type Meter = ReturnType<typeof meter>;

/** Adds up what an agent says that its session has used. `model` is the one that was chosen for it, if any. */
export function meter(model: string | undefined) {
  const tokens = { inputTokens: 0, outputTokens: 0 };
  let costUsd: number | undefined;
  let claude: CallUsage | undefined;

  return {
    addTurn(response: unknown): void {
      const usage = turnSchema.safeParse(response).data?.usage;
      if (!usage) return;
      tokens.inputTokens += usage.inputTokens + usage.cachedReadTokens + usage.cachedWriteTokens;
      tokens.outputTokens += usage.outputTokens;
    },
    /** The cost so far. An agent that has no prices may say zero. */
    setCost({ amount, currency }: Cost): void {
      costUsd = currency === "USD" && amount > 0 ? amount : undefined;
    },
    /** Claude's own account of the session so far, which also covers failed turns and says if a price was a guess. */
    setClaudeResult({ message }: z.infer<typeof claudeResultSchema>): void {
      claude = claudeUsage(message.modelUsage);
    },
    /** A session that was cut short may have spent more than it said. */
    total({ whole }: { whole: boolean }): CallUsage {
      const usage = claude ?? { ...tokens, costUsd, model };
      return whole ? usage : cutShort(usage);
    },
  };
}
