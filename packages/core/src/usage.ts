import { z } from "zod";

/** Validates a `CallUsage`. */
export const callUsageSchema = z.object({
  /** Everything the model read, cached tokens included. */
  inputTokens: z.number().nonnegative().default(0),
  outputTokens: z.number().nonnegative().default(0),
  costUsd: z.number().nonnegative().nullable().default(null),
  /** For a call that was cut short, and so has no `costUsd`: what it had cost by then. Budgets count it. */
  atLeastUsd: z.number().nonnegative().optional(),
  /** The id of the model that did most of the work, if the adapter knows it. */
  model: z.string().optional(),
});

/** What one agent call used. Leave `costUsd` out when it is not known. */
export type CallUsage = z.input<typeof callUsageSchema>;

/** What some calls used in all. `costUsd` is `null` unless every call reported its cost: unknown is never zero. */
export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  costUsd: number | null;
}

export const noUsage: Usage = Object.freeze({ calls: 0, inputTokens: 0, outputTokens: 0, costUsd: null });

export function addCall(total: Usage, { inputTokens = 0, outputTokens = 0, costUsd = null }: CallUsage = {}): Usage {
  const before = total.calls === 0 ? 0 : total.costUsd;
  return {
    calls: total.calls + 1,
    inputTokens: total.inputTokens + inputTokens,
    outputTokens: total.outputTokens + outputTokens,
    costUsd: before === null || costUsd === null ? null : before + costUsd,
  };
}

export const usageSchema = z.object({
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  costUsd: z.number().nullable(),
}) satisfies z.ZodType<Usage>;
