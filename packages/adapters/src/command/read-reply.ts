import { type AgentReply, agentFailureSchema, callUsageSchema } from "@gatewright/core";
import { z } from "zod";
import { closingJson } from "../closing-json.js";

const replySchema = z.object({
  output: z.unknown().optional(),
  error: z.object({ kind: agentFailureSchema.shape.kind, message: z.string().optional() }).nullish(),
  usage: callUsageSchema.nullish(),
});

/**
 * Reads the reply that ends a program's standard output, or says what is wrong with it. Log lines may come before it
 * but not after: JSON in the middle of a log may be an echo of the prompt, and must never pass for a verdict.
 */
export function readReply(stdout: string): AgentReply | { problem: string } {
  const value = closingJson(stdout);
  if (value === undefined) return { problem: "does not end with a JSON object that starts on a line of its own" };
  const parsed = replySchema.safeParse(value);
  if (!parsed.success) return { problem: `is not a valid reply:\n${z.prettifyError(parsed.error)}` };
  const { output, error } = parsed.data;
  const usage = parsed.data.usage ?? undefined;
  if (error)
    return { ok: false, kind: error.kind, message: error.message ?? `The agent reported: ${error.kind}.`, usage };
  return output === undefined ? { problem: 'has neither "output" nor "error"' } : { ok: true, output, usage };
}
