import type { Options, SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import { type AgentReply, type AgentRequest, describeError } from "@gatewright/core";
import { type ClientProcess, startClient } from "../client-process.js";
import { cutShort } from "../cut-short.js";
import { outcome } from "./outcome.js";
import type { Sdk } from "./sdk.js";
import { claudeUsage } from "./usage.js";

/** How long an interrupted client gets to say what it has used. */
const INTERRUPT_MS = 1000;

/** Runs Claude Code for one request. By the time it settles, the client's whole process group is gone. */
export async function runSession(sdk: Sdk, request: AgentRequest, options: Options): Promise<AgentReply> {
  const { signal, prompt, folder } = request;
  signal.throwIfAborted();
  let client: ClientProcess | undefined;
  let result: SDKResultMessage | undefined;
  let errorName: string | undefined;
  let thrown = "It gave no result.";
  let timer: NodeJS.Timeout | undefined;

  const spawnClaudeCodeProcess: Options["spawnClaudeCodeProcess"] = ({ command, args, env }) => {
    client = startClient([command, ...args], { cwd: folder, env });
    if (!client.child) throw new Error("It did not start.");
    return client.child;
  };
  const query = sdk.query({ prompt, options: { ...options, spawnClaudeCodeProcess } });
  // The SDK's own abort lets the agent work on for two seconds, and loses the usage.
  const stop = () => {
    query.interrupt().catch(() => {});
    timer = setTimeout(() => query.close(), INTERRUPT_MS);
  };
  signal.addEventListener("abort", stop, { once: true });
  try {
    for await (const message of query) {
      if (message.type === "assistant") errorName = message.error;
      if (message.type === "system" && message.subtype === "api_retry") request.onActivity("retrying a request");
      if (message.type === "result") result = message;
    }
  } catch (error) {
    // The SDK also throws after it has yielded a result that is an error, and the result says more.
    thrown = describeError(error).message;
  }
  signal.removeEventListener("abort", stop);
  clearTimeout(timer);
  query.close();
  const ending = (await client?.end()) ?? "";

  if (!result) return { ok: false, kind: "crash", message: `Claude Code failed. ${thrown}\n${ending}`.trim() };
  const usage = claudeUsage(result.modelUsage);
  // A reply that was cut short is paid for, but was never counted.
  const whole = result.terminal_reason !== "aborted_streaming";
  return { ...outcome(result, request, errorName), usage: whole ? usage : cutShort(usage) };
}
