import { describeError } from "@gatewright/core";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import type { Invocation } from "../command.js";
import { cardDialogs, type LeftOpen, projectSetting } from "./card-dialogs.js";
import { reportProgress } from "./progress.js";
import { INSTRUCTIONS } from "./prompts.js";
import { refusal, report } from "./report.js";
import { TOOLS } from "./tools.js";

/** Serves the tools on standard input and output. Resolves once the client has left or `signal` has fired, and every run has stopped. */
export async function serve({ flags, signal }: Pick<Invocation, "flags" | "signal">): Promise<void> {
  const mcp = new McpServer({ name: "gatewright", version: manifest.version }, { instructions: INSTRUCTIONS });
  const { server } = mcp;
  const askFor = cardDialogs(server, projectSetting(flags));
  const calls = new Set<Promise<CallToolResult>>();

  for (const [name, { call, ...definition }] of Object.entries(TOOLS)) {
    mcp.registerTool(name, definition, (input, request) => {
      const progress = reportProgress(request);
      const leftOpen = new Map<string, LeftOpen>();
      const relay = { ask: askFor(leftOpen), onEvent: progress.onEvent };
      const result = call(input, { flags, signal: request.signal, relay })
        .then(({ json }) => report(json, leftOpen))
        .catch((error: unknown) => refusal(describeError(error)))
        .finally(() => {
          progress.stop();
          calls.delete(result);
        });
      calls.add(result);
      return result;
    });
  }

  // A client built on the SDK ignores the cancellation of request 0, so that number must not go to a card.
  server.oninitialized = () => void server.ping().catch(() => {});
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  await mcp.connect(new StdioServerTransport());
  // The transport does not notice the end of its input. Closing aborts each call, which interrupts its run.
  const close = () => void mcp.close();
  process.stdin.once("end", close).once("error", close);
  signal.addEventListener("abort", close);
  if (signal.aborted) close();
  await closed;
  await Promise.all(calls);
}
