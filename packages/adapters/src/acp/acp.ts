import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Agent, type AgentReply, GatewrightError } from "@gatewright/core";
import { type Environment, scrubEnvironment } from "@gatewright/core/process";
import { maskFailure, secretsIn } from "../mask-secrets.js";

/** Settings for `acp`. */
export interface AcpOptions {
  /** A model that the agent offers, for every tier. The default is the agent's own choice. */
  model?: string;
  /** The id of the session mode to work in. The default is one that is known to ask before it acts. */
  mode?: string;
  /** The agent's environment, less git's repository variables. The default is `process.env`. */
  env?: Environment;
}

/**
 * Makes an agent of any program that speaks the Agent Client Protocol. For each call, the shell runs `command` in the
 * request's folder. What it asks permission for is held to the scope and the approved commands; nothing makes it ask.
 */
export function acp(command: string, { env = process.env, ...choices }: AcpOptions = {}): Agent {
  if (command.trim() === "") {
    throw new GatewrightError("invalid-input", 'An ACP agent needs a command to run, such as "gemini --acp".');
  }
  return async (request): Promise<AgentReply> => {
    // The protocol's schemas are slow to load, which a command that calls no agent is spared.
    const { runSession } = await import("./session.js");
    const scratch = await mkdtemp(join(tmpdir(), "gatewright-acp-"));
    const settings = { command, scratch, env: scrubEnvironment(env, { keepCredentials: true }), ...choices };
    const reply = await runSession(request, settings).finally(() => rm(scratch, { recursive: true, force: true }));
    return maskFailure(reply, secretsIn(env));
  };
}
