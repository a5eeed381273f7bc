import type { ModelUsage } from "@anthropic-ai/claude-agent-sdk";
import type { CallUsage } from "@gatewright/core";

/** Sums a result's `modelUsage`, which unlike its `usage` covers every request. */
export function claudeUsage(modelUsage: Record<string, ModelUsage>): CallUsage {
  const models = Object.values(modelUsage);
  const sum = (count: (model: ModelUsage) => number) => models.reduce((total, model) => total + count(model), 0);
  // A smaller model may do chores beside the one that was asked for.
  const [busiest] = Object.entries(modelUsage).sort(([, a], [, b]) => b.outputTokens - a.outputTokens);
  const usage = {
    model: busiest?.[0],
    inputTokens: sum((model) => model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens),
    outputTokens: sum((model) => model.outputTokens),
  };
  // Claude Code guesses at the price of a model that it doesn't know, and a gateway may report no tokens to price.
  const priced = models.every(({ costBasis, outputTokens }) => costBasis !== "unknown" && outputTokens > 0);
  return priced ? { ...usage, costUsd: sum((model) => model.costUSD) } : usage;
}
