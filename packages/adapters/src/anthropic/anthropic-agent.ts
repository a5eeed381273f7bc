import type { Agent, AgentRequest } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { requireCount } from "../limits.js";
import { maskFailure } from "../mask-secrets.js";
import { toolbox } from "../tools/toolbox.js";
import { type ConnectionOptions, connection } from "./connection.js";
import { converse } from "./conversation.js";
import { apiFailure } from "./failure.js";
import { meter, type Price } from "./meter.js";

const DEFAULT_MODELS = { fast: "claude-haiku-5-5", standard: "claude-sonnet-5-6", strong: "claude-opus-5-6" };

/** Settings for `anthropicAgent`. */
export interface AnthropicAgentOptions extends ConnectionOptions {
  /** The model for each tier. The defaults are Haiku, Sonnet and Opus. */
  models?: Partial<Record<AgentRequest["tier"], string>>;
  /** How many replies one call may take before it fails. 100 by default. */
  maxTurns?: number;
  /** Prices by model id. The API reports no cost, so unless every tier has a price, `reportsCost` is false. */
  prices?: Readonly<Record<string, Price>>;
  /** Where credentials are looked up, and what commands run with, less credentials. The default is `process.env`. */
  env?: Environment;
}

/**
 * An agent on the Messages API, with tools to read and search the folder, change files inside the scope, and run the
 * approved commands. It throws `no-credentials` at once if it has neither a client nor a key.
 */
export function anthropicAgent(options: AnthropicAgentOptions = {}): Agent {
  const { env = process.env, maxTurns = 100, models, prices } = options;
  requireCount("maxTurns", maxTurns);
  const { client, secrets } = connection(options, env);
  const modelFor = (tier: AgentRequest["tier"]) => models?.[tier] ?? DEFAULT_MODELS[tier];

  const agent: Agent = async (request) => {
    const model = modelFor(request.tier);
    const spent = meter(prices?.[model]);
    const tools = await toolbox(request, { env, secrets });
    const settings = { client: await client(), model, maxTurns, tools, spent };
    const reply = await converse(request, settings).catch((error: unknown) => apiFailure(error, model));
    return maskFailure({ ...reply, usage: { ...spent.total(), model } }, secrets);
  };
  if ((["fast", "standard", "strong"] as const).some((tier) => !prices?.[modelFor(tier)])) agent.reportsCost = false;
  return agent;
}
