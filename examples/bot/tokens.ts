import { createHash, timingSafeEqual } from "node:crypto";
import { GatewrightError } from "gatewright";

/** The person whose token an Authorization header holds, if any. */
export type Identify = (authorization: string | undefined) => string | undefined;

// Digests all have one length, so comparing them gives away nothing about a token's.
const digestOf = (token: string) => createHash("sha256").update(token).digest();

const refuse = (message: string) => new GatewrightError("invalid-config", message);

/**
 * Reads each `BOT_TOKEN_NAME` as the token of the person `name`, and deletes it from `env`. Agents, checks and hooks
 * inherit the environment, and with a token they could approve their own work.
 */
export function takeTokens(env: NodeJS.ProcessEnv): Identify {
  const people: { name: string; digest: Buffer }[] = [];
  for (const [variable, value = ""] of Object.entries(env)) {
    const name = /^BOT_TOKEN_(.+)$/.exec(variable)?.[1]?.toLowerCase();
    if (!name) continue;
    delete env[variable];
    const token = value.trim();
    if (!/^[!-~]{16,}$/.test(token)) throw refuse(`${variable} must be 16 or more ASCII characters, with no spaces.`);
    const digest = digestOf(token);
    const twin = people.find((person) => person.digest.equals(digest));
    if (twin) throw refuse(`${name} and ${twin.name} have the same token. Give each person their own.`);
    people.push({ name, digest });
  }
  if (people.length === 0) throw refuse("Nobody has a token. Set BOT_TOKEN_NAME to a secret for each person.");

  return (authorization = "") => {
    const given = digestOf(/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "");
    // Unlike `find`, this takes as long whoever matches.
    return people.filter(({ digest }) => timingSafeEqual(digest, given))[0]?.name;
  };
}
