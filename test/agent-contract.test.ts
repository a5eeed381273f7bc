import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { acp } from "@gatewright/adapters/acp";
import { anthropicAgent } from "@gatewright/adapters/anthropic";
import { claudeCode } from "@gatewright/adapters/claude-code";
import { commandAgent } from "@gatewright/adapters/command";
import { scriptedAgent } from "@gatewright/adapters/scripted";
import { agentContract } from "@gatewright/adapters/testing";
import { runProcess } from "@gatewright/core/process";
import { describe, expect, onTestFinished, test } from "vitest";
import { finalAnswer } from "./messages-server.js";
import { claudeAcp, modelForClients } from "./real-clients.js";
import { scratchFolder, writeFiles } from "./scratch.js";

const apiFailures = {
  "rate-limit": { error: { status: 429, type: "rate_limit_error" } },
  quota: { error: { status: 400, type: "invalid_request_error", message: "Your credit balance is too low" } },
  authentication: { error: { status: 401, type: "authentication_error" } },
  refusal: { text: "No.", stop: "refusal" },
  crash: { error: { status: 404, type: "not_found_error" } },
};

/** An agent that talks to the Messages API, where its tool for commands has this name. */
const onMessagesApi = (make, runTool) => async (next) => {
  const { env } = await modelForClients((body) => {
    const move = next();
    if (move.type === "fail") return apiFailures[move.kind];
    if (move.type === "hang") return { breakOff: "hang" };
    if (move.type === "run") return { calls: [{ name: runTool, input: { command: move.command } }] };
    const usage = { input_tokens: move.usage.inputTokens, output_tokens: move.usage.outputTokens };
    return { ...finalAnswer(body, move.output), usage };
  });
  return make({ env });
};

async function program(next) {
  const server = createServer((_, response) => response.end(JSON.stringify(next())));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const folder = scratchFolder();
  const source = `import { execSync } from "node:child_process";
    const move = await (await fetch("http://127.0.0.1:${server.address().port}")).json();
    if (move.type === "hang") await new Promise((resolve) => setTimeout(resolve, 60000));
    if (move.type === "run") execSync(move.command);
    console.log(JSON.stringify(move.type === "fail" ? { error: { kind: move.kind } } : move));
    process.exit();`;
  writeFiles(folder, { "agent.mjs": source });
  return commandAgent(`'${process.execPath}' '${join(folder, "agent.mjs")}'`, { env: {} });
}

const scripted = (next) =>
  scriptedAgent({
    async tester({ signal, folder }) {
      const move = next();
      if (move.type === "hang") await once(signal, "abort");
      if (move.type === "run") await runProcess(move.command, { cwd: folder, signal });
      return { fail: move.kind, output: move.output, usage: move.usage };
    },
  });

describe.each([
  ["anthropic", onMessagesApi(anthropicAgent, "run")],
  ["claude-code", onMessagesApi(claudeCode, "mcp__gatewright__run")],
  ["acp", onMessagesApi((options) => acp(claudeAcp, options), "Bash")],
  ["command", program],
  ["scripted", scripted],
])("%s", (_, make) => {
  test.each(Object.entries(agentContract))("%s", (_, check) => check(make), 120_000);
});

describe("the contract catches an agent that", () => {
  const breaking = (change) => (next) => async (request) => change(await scripted(next)(request));
  const rule = (start) => Object.entries(agentContract).find(([name]) => name.startsWith(start))[1];

  test.each([
    ["calls every failure a crash", "a rate limit", (reply) => ({ ...reply, kind: "crash" }), "expected rate-limit"],
    ["loses usage", "invalid output", (reply) => ({ ...reply, usage: undefined }), "came to 0"],
    ["says it is free", "invalid output", (reply) => ({ ...reply, usage: { ...reply.usage, costUsd: 0 } }), "never 0"],
  ])("%s", (_, start, change, message) => expect(rule(start)(breaking(change))).rejects.toThrow(message));

  test("leaves a process running", async () => {
    const later = new AbortController();
    onTestFinished(() => later.abort());
    const careless = (next) => async (request) => {
      runProcess(next().command, { cwd: request.folder, signal: later.signal }).catch(() => {});
      await once(request.signal, "abort");
      throw request.signal.reason;
    };
    await expect(rule("cancelling")(careless)).rejects.toThrow("still writing");
  });
});
