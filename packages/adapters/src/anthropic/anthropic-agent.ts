import { type Agent, type AgentRequest, GatewrightError } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { maskSecrets } from "../mask-secrets.js";
import { type ConnectionOptions, connection } from "./connection.js";
import { converse } from "./conversation.js";
import { apiFailure } from "./failure.js";
import { meter, type Price } from "./meter.js";
import { toolbox } from "./tools/toolbox.js";

const DEFAULT_MODELS = { fast: "claude-haiku-5-5", standard: "claude-sonnet-5-6", strong: "claude-opus-5-6" };
const LONGEST_MESSAGE = 2000;

/** Settings for `anthropicAgent`. */
export interface AnthropicAgentOptions extends ConnectionOptions {
  /** The model for each tier. The defaults are Haiku, Sonnet and Opus. */
  models?: Partial<Record<AgentRequest["tier"], string>>;
  /** How many replies one call may take before it fails. 100 by default. */
  maxTurns?: number;
  /** Prices by model id. The API reports no cost, so without a price it is unknown. */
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
  if (!Number.isInteger(maxTurns) || maxTurns < 1) {
    throw new GatewrightError("invalid-input", `maxTurns must be a whole number from 1 up, not ${maxTurns}.`);
  }
  const { client, secrets } = connection(options, env);

  return async (request) => {
    const model = models?.[request.tier] ?? DEFAULT_MODELS[request.tier];
    const spent = meter(prices?.[model]);
    const tools = await toolbox(request, { env, secrets });
    const settings = { client: await client(), model, maxTurns, tools, spent };
    const reply = await converse(request, settings).catch((error: unknown) => apiFailure(error, model));
    const usage = spent.total();
    if (reply.ok) return { ...reply, usage };
    return { ...reply, message: maskSecrets(reply.message, secrets).slice(0, LONGEST_MESSAGE), usage };
  };
}
