import { type Agent, type AgentRequest, missingPackages } from "@gatewright/core";
import { type Environment, scrubEnvironment } from "@gatewright/core/process";
import { effortFor, requireCount } from "../limits.js";
import { maskFailure, secretsIn } from "../mask-secrets.js";
import { systemPrompt } from "../prompts.js";
import { isolatingVariables, isolation } from "./isolation.js";
import { hasLogin, readLogin, withheld } from "./login.js";
import { isSdkInstalled, loadSdk, SDK } from "./sdk.js";
import { runSession } from "./session.js";
import { claudeTools, toolNames } from "./tools.js";

const DEFAULT_MODELS = { fast: "haiku", standard: "sonnet", strong: "opus" };

/** Settings for `claudeCode`. */
export interface ClaudeCodeOptions {
  /** The model for each tier, by alias or id. The defaults are `haiku`, `sonnet` and `opus`. */
  models?: Partial<Record<AgentRequest["tier"], string>>;
  /** Lets a call with write access run any command. What a command writes is only caught afterwards. */
  shell?: boolean;
  /** How many turns one call may take before it fails. 100 by default. */
  maxTurns?: number;
  /** Claude Code's whole environment, and that of commands, less credentials. The default is `process.env`. */
  env?: Environment;
}

/**
 * An agent that runs Claude Code under the user's login, with none of their other settings. It can read the folder,
 * change files inside the scope and run the approved commands. Without the SDK, it throws `missing-package` at once.
 */
export function claudeCode(options: ClaudeCodeOptions = {}): Agent {
  const { env = process.env, maxTurns = 100, models } = options;
  requireCount("maxTurns", maxTurns);
  if (!isSdkInstalled()) throw missingPackages("The claude-code agent", [SDK]);

  return async (request) => {
    const [sdk, login] = await Promise.all([loadSdk(), readLogin(env)]);
    const clientEnv = { ...scrubEnvironment(env, { keepCredentials: true }), ...login.variables };
    const shell = options.shell === true && request.access === "write" && !request.blind;
    const tools = await claudeTools(sdk, request, { env, secrets: secretsIn(withheld(env, login)), shell });
    const reply = await runSession(sdk, request, {
      ...isolation(login),
      ...tools.options,
      cwd: request.folder,
      env: { ...clientEnv, ...isolatingVariables },
      model: models?.[request.tier] ?? DEFAULT_MODELS[request.tier],
      effort: request.thinkingTokens ? effortFor(request.thinkingTokens) : undefined,
      systemPrompt: systemPrompt(request, { ...toolNames, shell }),
      maxTurns,
    }).finally(tools.close);
    return maskFailure(reply, secretsIn(clientEnv));
  };
}

/** Whether the SDK is installed and there are signs of a login or a key. It starts nothing, and tries no credential. */
export async function claudeCodeAvailable(env: Environment = process.env): Promise<boolean> {
  return isSdkInstalled() && (await hasLogin(env));
}
