import type Anthropic from "@anthropic-ai/sdk";
import { GatewrightError } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";

/** The part of an SDK client that is used. It is structural, so that Bedrock's, Vertex's or another copy's fits. */
export interface MessagesClient {
  messages: {
    stream(
      params: Anthropic.MessageStreamParams,
      options: { signal: AbortSignal },
    ): {
      on(event: "connect", listener: () => void): void;
      on(event: "streamEvent", listener: (event: Anthropic.MessageStreamEvent, soFar: Anthropic.Message) => void): void;
      finalMessage(): Promise<Anthropic.Message>;
    };
  };
}

export interface ConnectionOptions {
  /** The default is `ANTHROPIC_API_KEY`, and then `ANTHROPIC_AUTH_TOKEN`. */
  apiKey?: string;
  /** The default is `ANTHROPIC_BASE_URL`, and then Anthropic's own server. */
  baseURL?: string;
  /** A client of the host's own, used as it is in place of `apiKey` and `baseURL`. */
  client?: MessagesClient;
}

/** Checks the credentials now, and loads the SDK when `client` is first called. `secrets` must be kept out of text. */
export function connection(
  options: ConnectionOptions,
  env: Environment,
): { client(): Promise<MessagesClient>; secrets: string[] } {
  const { client } = options;
  if (client) {
    const held: unknown[] = [Reflect.get(client, "apiKey"), Reflect.get(client, "authToken")];
    return { client: async () => client, secrets: held.filter((value) => typeof value === "string") };
  }

  // Each absent value is null, since for undefined the SDK would look in process.env by itself.
  const apiKey = options.apiKey?.trim() || env.ANTHROPIC_API_KEY?.trim() || null;
  const authToken = apiKey ? null : env.ANTHROPIC_AUTH_TOKEN?.trim() || null;
  const baseURL = options.baseURL?.trim() || env.ANTHROPIC_BASE_URL?.trim() || null;
  const secret = apiKey ?? authToken;
  if (secret === null) {
    const message = "The anthropic agent has no credentials. Set ANTHROPIC_API_KEY (or ANTHROPIC_AUTH_TOKEN).";
    throw new GatewrightError("no-credentials", message);
  }
  if (/[^ -~]/.test(secret)) {
    const message = "The Anthropic key holds a line break or a character outside ASCII. Copy it again.";
    throw new GatewrightError("no-credentials", message);
  }
  if (baseURL !== null && !(/^https?:\/\//i.test(baseURL) && URL.canParse(baseURL))) {
    const message =
      "The Anthropic base URL (ANTHROPIC_BASE_URL) must be a whole URL, starting with https:// or http://.";
    throw new GatewrightError("invalid-config", message);
  }

  let loaded: Promise<MessagesClient> | undefined;
  const load = async () => {
    const sdk = await import("@anthropic-ai/sdk");
    return new sdk.Anthropic({ apiKey, authToken, baseURL, logLevel: "off" });
  };
  return { client: () => (loaded ??= load()), secrets: [secret] };
}
