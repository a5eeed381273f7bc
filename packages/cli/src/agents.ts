import { type Agent, GatewrightError } from "@gatewright/core";
import { usageError } from "./usage.js";

/** The agent that an `--agent` value names. Throws `usage`, or `no-credentials` if it could not make a call. */
export async function agentFor(spec = "anthropic"): Promise<Agent> {
  if (spec === "anthropic") return (await import("@gatewright/adapters/anthropic")).anthropicAgent();
  const command = /^command:(.*\S.*)$/s.exec(spec)?.[1];
  if (command) return (await import("@gatewright/adapters/command")).commandAgent(command);
  throw usageError(`There is no agent ${JSON.stringify(spec)}. Use --agent anthropic or --agent command:COMMAND.`);
}

/** The same, for when no call may be needed: with no credentials, a call fails as one with bad credentials would. */
export async function agentIfNeeded(spec: string | undefined): Promise<Agent> {
  try {
    return await agentFor(spec);
  } catch (error) {
    if (!GatewrightError.is(error, "no-credentials")) throw error;
    return async () => ({ ok: false, kind: "authentication", message: error.message });
  }
}
