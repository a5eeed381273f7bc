import type { AgentReply } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";

/** Shorter values are flags such as `1` or `true`, and masking them would garble the text. */
const SHORTEST_SECRET = 8;
const LONGEST_MESSAGE = 2000;

/** Hides credentials in a message that came from elsewhere, since failures are journaled and shown on cards. */
export function maskSecrets(text: string, secrets: readonly (string | null | undefined)[]): string {
  return secrets.reduce<string>(
    (masked, secret) => (secret && secret.length >= SHORTEST_SECRET ? masked.replaceAll(secret, "[hidden]") : masked),
    text,
  );
}

/** The values of the variables that are named like credentials. */
export function secretsIn(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    /KEY|TOKEN|SECRET|PASSWORD/i.test(name) && value.length >= SHORTEST_SECRET ? [value] : [],
  );
}

/** A reply that is fit to be journaled: if it is a failure, its message is masked and kept short. */
export function maskFailure(reply: AgentReply, secrets: readonly string[]): AgentReply {
  return reply.ok ? reply : { ...reply, message: maskSecrets(reply.message, secrets).slice(0, LONGEST_MESSAGE) };
}
