import type Anthropic from "@anthropic-ai/sdk";
import { effortFor } from "../limits.js";

const REPLY_TOKENS = 32_000;
const SMALLEST_BUDGET = 1024;

/** Claude 4.5 and earlier, under any provider's spelling. Later models take an effort, and may refuse a budget. */
const takesBudget = /claude-(3|[a-z]+-4(-[0-5])?(-\d{8}|@|$))/;

/** The request fields that give a model room to reply, and about this many tokens to think with. */
export function thinkingParams(
  model: string,
  tokens: number | undefined,
): Pick<Anthropic.MessageStreamParams, "max_tokens" | "thinking" | "output_config"> {
  if (!tokens) return { max_tokens: REPLY_TOKENS };
  // Thinking counts toward max_tokens, and 64,000 in all is the most that some models take.
  const budget = Math.min(Math.max(Math.round(tokens), SMALLEST_BUDGET), REPLY_TOKENS);
  const max_tokens = REPLY_TOKENS + budget;
  if (takesBudget.test(model)) return { max_tokens, thinking: { type: "enabled", budget_tokens: budget } };
  return { max_tokens, thinking: { type: "adaptive" }, output_config: { effort: effortFor(tokens) } };
}
