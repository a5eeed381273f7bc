import { setTimeout as sleep } from "node:timers/promises";
import type Anthropic from "@anthropic-ai/sdk";
import type { AgentRequest } from "@gatewright/core";
import type { MessagesClient } from "./connection.js";
import { isTransient } from "./failure.js";
import type { Meter } from "./meter.js";

const RETRIES = 2;
const FIRST_DELAY_MS = 500;

/** Streams one reply. The SDK retries a request that is turned away, but not one that breaks off, so that is done here. */
export async function nextMessage(
  params: Anthropic.MessageStreamParams,
  { signal, onActivity }: AgentRequest,
  { client, spent }: { client: MessagesClient; spent: Meter },
): Promise<Anthropic.Message> {
  for (let retry = 0; ; retry++) {
    signal.throwIfAborted();
    let connected = false;
    let partial: Anthropic.Message | undefined;
    const stream = client.messages.stream(params, { signal });
    stream.on("connect", () => {
      connected = true;
    });
    stream.on("streamEvent", (event, soFar) => {
      partial = soFar;
      if (event.type !== "content_block_start") return;
      if (event.content_block.type === "thinking") onActivity("thinking");
      if (event.content_block.type === "text") onActivity("replying");
    });
    try {
      const message = await stream.finalMessage();
      spent.add(message.usage, { whole: true });
      return message;
    } catch (error) {
      if (partial || signal.aborted) spent.add(partial?.usage, { whole: false });
      if (signal.aborted || !connected || retry === RETRIES || !isTransient(error)) throw error;
    }
    onActivity("retrying a reply that broke off");
    // The jitter keeps parallel tasks from all coming back to an overloaded server at once.
    await sleep(FIRST_DELAY_MS * 2 ** retry * (0.5 + Math.random() / 2), undefined, { signal });
  }
}
