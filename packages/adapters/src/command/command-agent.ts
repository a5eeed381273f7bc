import { type Agent, type AgentReply, type AgentRequest, GatewrightError } from "@gatewright/core";
import { type Environment, type ProcessResult, runProcess, scrubEnvironment } from "@gatewright/core/process";
import { maskSecrets, secretsIn } from "../mask-secrets.js";
import { readReply } from "./read-reply.js";

/** The runner keeps half of this from the end of the output, which is where the reply is. */
const MAX_OUTPUT_BYTES = 16 << 20;
const QUOTED_CHARACTERS = 2000;

/** Settings for `commandAgent`. */
export interface CommandAgentOptions {
  /** The program's environment, less git's repository variables. The default is `process.env`. */
  env?: Environment;
}

/**
 * Makes any program an agent. The shell runs `command` in the request's folder; it reads one JSON request from standard
 * input, and ends its standard output with one JSON reply of up to 8 MiB. Nothing stops it writing outside its scope.
 */
export function commandAgent(command: string, { env = process.env }: CommandAgentOptions = {}): Agent {
  if (command.trim() === "") {
    throw new GatewrightError("invalid-input", 'A command agent needs a command to run, such as "node /opt/agent.js".');
  }
  return async (request) => {
    const result = await runProcess(command, {
      cwd: request.folder,
      env: scrubEnvironment(env, { keepCredentials: true }),
      input: `${JSON.stringify(wireRequest(request))}\n`,
      signal: request.signal,
      maxOutputBytes: MAX_OUTPUT_BYTES,
    });
    return interpret(result, (text) => maskSecrets(text, secretsIn(env)));
  };
}

function wireRequest(request: AgentRequest) {
  const { role, task, specialist, access, scope, commands, blind, tier, thinkingTokens, prompt, schema } = request;
  const { allow: writable, deny: denied = [] } = scope;
  return { role, task, specialist, access, writable, denied, commands, blind, tier, thinkingTokens, prompt, schema };
}

function interpret({ exitCode, truncated, ...streams }: ProcessResult, mask: (text: string) => string): AgentReply {
  const stdout = new TextDecoder().decode(streams.stdout);
  const reply = readReply(stdout);
  // A program that names its own failure knows best, whatever its exit status.
  if ("ok" in reply && !reply.ok) return { ...reply, message: mask(reply.message).slice(0, QUOTED_CHARACTERS) };

  const ending = (name: string, text: string) =>
    text.trim() === "" ? "" : `\nIts ${name} ended with:\n${mask(text).trim().slice(-QUOTED_CHARACTERS)}`;
  const stderr = ending("standard error", new TextDecoder().decode(streams.stderr));
  if (exitCode !== 0) {
    const how = exitCode === null ? "was ended by a signal" : `exited with status ${exitCode}`;
    const message = `The agent's command ${how}.${stderr || ending("standard output", stdout)}`;
    return { ok: false, kind: "crash", message, usage: "ok" in reply ? reply.usage : undefined };
  }
  if ("ok" in reply) return reply;
  const limit = truncated ? ", of at most 8 MiB" : "";
  const advice = `Print one reply last${limit}, such as {"output": {"status": "done", "summary": "..."}}.`;
  const message = `The standard output of the agent's command ${reply.problem}.\n${advice}`;
  return { ok: false, kind: "invalid-output", message: message + (ending("standard output", stdout) || stderr) };
}
