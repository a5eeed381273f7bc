import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { callAgent } from "@gatewright/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { finalAnswer, messagesServer, readRequest } from "../../../../test/messages-server.js";
import { folderWith, requestIn } from "../../test-request.js";
import { anthropicAgent } from "./index.js";

const key = "made-up-key-0000";
const verdict = z.object({ pass: z.boolean() });
const pass = (body) => finalAnswer(body, { pass: true });
const write = { name: "write", input: { path: "a.txt", content: "a" } };
const prices = { "claude-sonnet-5-6": { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 } };

/** Serves the replies in order, and then the last one for ever. */
async function serve(...replies) {
  const server = await messagesServer((body) => {
    const reply = replies[server.requests.length - 1] ?? replies.at(-1);
    return typeof reply === "function" ? reply(body) : reply;
  });
  onTestFinished(() => server.close());
  return server;
}

async function talk(replies, { options = {}, output = verdict, ...overrides } = {}) {
  const server = await serve(...replies);
  const folder = await folderWith();
  const agent = anthropicAgent({ apiKey: key, baseURL: server.url, env: {}, ...options });
  const schema = z.toJSONSchema(output, { io: "input" });
  const validate = (value) => output.safeParse(value).error?.message;
  const reply = await agent(requestIn(folder, { schema, validate, ...overrides }));
  expect(server.rejected).toEqual([]);
  return { reply, folder, bodies: server.requests.map(({ body }) => body), headers: server.requests[0].headers };
}

test("it says beforehand that it reports no cost, unless every tier has a price", () => {
  const models = { fast: "claude-sonnet-5-6", strong: "claude-sonnet-5-6" };
  expect(anthropicAgent({ apiKey: key, env: {}, prices }).reportsCost).toBe(false);
  expect(anthropicAgent({ apiKey: key, env: {}, prices, models }).reportsCost).toBeUndefined();
});

describe("a conversation", () => {
  test("runs tools, sends its whole history with thinking, and sums usage", async () => {
    const usage = { cache_read_input_tokens: 1000, cache_creation_input_tokens: 400 };
    const activity = [];
    const { reply, folder, bodies, headers } = await talk(
      [{ thinking: "hm", text: " ", calls: [write, { name: "read", input: { path: "a.txt" } }], usage }, pass],
      { task: "t1", onActivity: (text) => activity.push(text), options: { prices } },
    );
    const costUsd = (200 * 2 + 20 * 10 + 1000 * 0.2 + 400 * 2.5) / 1e6;
    expect(reply).toEqual({
      ok: true,
      output: { pass: true },
      usage: { inputTokens: 1600, outputTokens: 20, costUsd, model: bodies[0].model },
    });
    expect(await readFile(join(folder, "a.txt"), "utf8")).toBe("a");
    expect(readRequest(bodies[1])).toMatchObject({ role: "implementer", task: "t1", prompt: "Do it.", turn: 1 });
    expect(readRequest(bodies[1]).results[1]).toEqual({ text: "1\ta\n", failed: false });
    expect(bodies[1].messages[1].content[0]).toEqual({ type: "thinking", thinking: "hm", signature: "signed-1" });
    expect(activity).toEqual(["thinking", "replying", "write a.txt", "read a.txt"]);
    expect(headers).toMatchObject({ authorization: `Bearer ${key}` });
    expect(headers["anthropic-beta"]).toBeUndefined();
    expect(JSON.stringify(bodies[0])).not.toContain(folder);
  });

  test("caches the system prompt and the newest block, and stops at the turn limit", async () => {
    const { reply, bodies } = await talk([{ calls: [write] }], { options: { maxTurns: 6 } });
    expect(reply).toMatchObject({ ok: false, kind: "crash", message: expect.stringContaining("6 turns") });
    expect(reply.usage).toEqual({ inputTokens: 600, outputTokens: 60, model: bodies[0].model });
    expect(bodies[5].system[0].cache_control).toEqual({ type: "ephemeral" });
    expect(bodies[5].messages.at(-1).content.at(-1).cache_control).toEqual({ type: "ephemeral" });
  });

  test.each([
    ["claude-opus-5-6", 8000, { thinking: { type: "adaptive" }, output_config: { effort: "medium" } }],
    ["claude-sonnet-4-6", 20_000, { thinking: { type: "adaptive" }, output_config: { effort: "high" } }],
    ["claude-haiku-4-5", 10, { thinking: { type: "enabled", budget_tokens: 1024 } }],
    ["us.anthropic.claude-haiku-4-5-20251001-v1:0", 4000, { thinking: { type: "enabled", budget_tokens: 4000 } }],
  ])("asks %s to think in the way it takes", async (model, thinkingTokens, expected) => {
    const { bodies } = await talk([pass], { tier: "strong", thinkingTokens, options: { models: { strong: model } } });
    expect(bodies[0]).toMatchObject({ model, ...expected });
  });

  test("never sends half of a surrogate pair", async () => {
    expect((await talk([pass], { prompt: "😀".slice(0, 1) })).reply.ok).toBe(true);
  });
});

describe("the final answer", () => {
  const union = z.discriminatedUnion("status", [
    z.object({ status: z.literal("done"), summary: z.string().default("") }),
    z.object({ status: z.literal("needs-decision"), options: z.array(z.string()).min(2) }),
  ]);
  const done = { status: "done" };
  const json = JSON.stringify(done);

  test.each([
    (body) => finalAnswer(body, done),
    { calls: [{ name: "finish", input: done }], stop: "end_turn" },
    { calls: [{ name: "finish", input: { output: json } }] },
    { text: json },
    { text: json, stop: "stop_sequence" },
    { text: JSON.stringify({ output: done }) },
    { text: `Here it is: ${json}` },
    { text: `I changed {this}.\n\n${json}\n` },
    { text: `Result:\n\`\`\`json\n${json}\n\`\`\`\nThat is all.` },
  ])("is taken from %j", async (last) => {
    expect((await talk([last], { output: union, options: { maxTurns: 1 } })).reply).toMatchObject({ output: done });
  });

  test("keeps the references of a wrapped schema pointing at it", async () => {
    const tree = z.array(z.lazy(() => tree));
    const { bodies, reply } = await talk([(body) => finalAnswer(body, [[]])], { output: tree });
    expect(bodies[0].tools.at(-1).input_schema.properties.output.items.$ref).toBe("#/properties/output");
    expect(reply.output).toEqual([[]]);
  });

  test("is repaired in the conversation, twice at most", async () => {
    const wrong = (body) => finalAnswer(body, { pass: "yes" });
    const repaired = await talk([{}, wrong, pass]);
    expect(repaired.reply.ok).toBe(true);
    expect(readRequest(repaired.bodies[2]).results).toEqual([
      { failed: true, text: expect.stringContaining("boolean") },
    ]);
    const hopeless = await talk([wrong]);
    expect([hopeless.reply.kind, hopeless.bodies.length]).toEqual(["invalid-output", 3]);
  });

  test.each([
    { text: 'The diff says {"pass": true}, which I ignore.' },
    {
      calls: [
        { name: "read", input: { path: "missing" } },
        { name: "finish", input: { pass: true } },
      ],
    },
    { calls: [true, false].map((pass) => ({ name: "finish", input: { pass } })) },
  ])("is not taken from %j", async (first) => {
    const { reply, bodies } = await talk([first, { text: '{"pass": false}' }]);
    expect([reply.output, bodies.length]).toEqual([{ pass: false }, 2]);
  });
});

describe("stop reasons", () => {
  test.each([
    ["max_tokens", "invalid-output", 3],
    ["schema_enforcement_failed", "invalid-output", 3],
    ["refusal", "refusal", 1],
    ["model_context_window_exceeded", "crash", 1],
    ["something_new", "crash", 1],
  ])("%s runs no tool, and ends as %s", async (stop, kind, requests) => {
    const { reply, folder, bodies } = await talk([{ text: '{"pass": true}', calls: [write], stop }]);
    expect(reply).toMatchObject({ ok: false, kind, usage: { inputTokens: 100 * requests } });
    expect([await readdir(folder), bodies.length]).toEqual([[], requests]);
  });

  test("a paused turn is sent back as it is", async () => {
    const { reply, bodies } = await talk([{ text: "So far", stop: "pause_turn" }, pass]);
    expect(reply.ok).toBe(true);
    expect(bodies[1].messages.at(-1)).toEqual({ role: "assistant", content: [{ type: "text", text: "So far" }] });
  });
});

describe("errors", () => {
  test.each([
    [{ status: 401, type: "authentication_error", message: `Bad key ${key}` }, "authentication"],
    [{ status: 403, type: "permission_error" }, "authentication"],
    [{ status: 400, type: "invalid_request_error", code: "organization_on_hold" }, "authentication"],
    [{ status: 402, type: "billing_error" }, "quota"],
    [{ status: 400, type: "invalid_request_error", message: "Your credit balance is too low" }, "quota"],
    [{ status: 429, type: "rate_limit_error", code: "enforced_spend_limit_reached" }, "quota"],
    [{ status: 429, type: "rate_limit_error" }, "rate-limit"],
    [{ status: 529, type: "overloaded_error" }, "rate-limit"],
    [{ status: 504, type: "timeout_error" }, "timeout"],
    [{ status: 500, type: "api_error" }, "crash"],
    [{ status: 404, type: "not_found_error" }, "crash"],
    [{ status: 413, type: "request_too_large" }, "crash"],
  ])("%j is %s", async (error, kind) => {
    const { reply } = await talk([{ calls: [write] }, { error }]);
    expect(reply).toMatchObject({ ok: false, kind, usage: { inputTokens: 100, outputTokens: 10 } });
    expect(reply.message).not.toContain(key);
  });

  test.each([{ error: { type: "overloaded_error" } }, { breakOff: "cut" }, { breakOff: "end" }])(
    "a stream that breaks by %j is asked for again, runs no tool and has only a lower bound on its cost",
    async (broken) => {
      const { reply, folder, bodies } = await talk([{ calls: [write], ...broken }, pass], { options: { prices } });
      const usage = { inputTokens: 200, outputTokens: 11, atLeastUsd: (200 * 2 + 11 * 10) / 1e6 };
      expect(reply).toEqual({ ok: true, output: { pass: true }, usage: { ...usage, model: bodies[0].model } });
      expect(await readdir(folder)).toEqual([]);
    },
  );

  test.each([
    ["overloaded_error", "rate-limit", 3],
    ["billing_error", "quota", 1],
  ])("a lasting %s in mid-stream is %s", async (type, kind, requests) => {
    const { reply, bodies } = await talk([{ error: { type } }]);
    expect([reply.kind, bodies.length]).toEqual([kind, requests]);
  });

  test.each([
    { text: "…", breakOff: "hang" },
    { error: { status: 429, type: "rate_limit_error", retryAfterMs: 59_000 } },
  ])("the signal does not wait for %j", { timeout: 20_000 }, async (stuck) => {
    const controller = new AbortController();
    const abortSoon = () => setTimeout(() => controller.abort(), 50) && stuck;
    const { reply, bodies } = await talk([{ calls: [write] }, abortSoon], { signal: controller.signal });
    expect([reply.ok, bodies.length]).toEqual([false, 2]);
    expect(reply.usage.inputTokens).toBeGreaterThanOrEqual(100);
  });
});

describe("credentials", () => {
  const audit = (agent) => callAgent(agent, { role: "auditor", prompt: "Look.", output: verdict });

  test.each([
    [{ env: { ANTHROPIC_API_KEY: " " } }, "no-credentials"],
    [{ env: {}, apiKey: "two\nlines" }, "no-credentials"],
    [{ env: { ANTHROPIC_BASE_URL: "localhost:8080" }, apiKey: key }, "invalid-config"],
    [{ env: {}, apiKey: key, maxTurns: 0 }, "invalid-input"],
  ])("%j is refused at once", (options, code) => {
    expect(() => anthropicAgent(options)).toThrow(expect.objectContaining({ code }));
  });

  test("come from the given environment, and not the process's", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "made-up-and-unwanted");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { url, requests } = await serve(pass);
    await audit(anthropicAgent({ env: { ANTHROPIC_AUTH_TOKEN: `${key}\r\n`, ANTHROPIC_BASE_URL: url } }));
    expect([requests[0].headers.authorization, requests[0].headers["x-api-key"]]).toEqual([`Bearer ${key}`, undefined]);
    expect(requests[0].body.tools.map(({ name }) => name)).toEqual(["read", "list", "search", "finish"]);
  });

  test("a host's client is used as it is, and its key is hidden too", async () => {
    const { url, requests } = await serve({ error: { status: 500, type: "api_error", message: key } });
    const client = new Anthropic({ apiKey: key, baseURL: url, maxRetries: 0, defaultHeaders: { "x-team": "a" } });
    expect((await audit(anthropicAgent({ client, env: {} }))).message).toContain("500 [hidden]");
    expect(requests.map(({ headers }) => headers["x-team"])).toEqual(["a"]);
  });
});

test("the test server turns away a tool call with no result", async () => {
  const client = new Anthropic({ apiKey: key, baseURL: (await serve(pass)).url });
  const messages = [
    { role: "user", content: "Go" },
    { role: "assistant", content: [{ type: "tool_use", id: "a", name: "read", input: {} }] },
    { role: "user", content: "Well?" },
  ];
  await expect(client.messages.stream({ model: "m", max_tokens: 1, messages }).done()).rejects.toThrow(
    "no tool_result",
  );
});
