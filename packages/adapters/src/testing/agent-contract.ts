import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, type AgentCall, type AgentReply, callAgent, ifExists } from "@gatewright/core";
import { z } from "zod";

/** What the model behind an adapter does when it is next asked for a reply. */
export type ModelMove =
  /** Gives this as its final answer, having used these tokens. */
  | { type: "answer"; output: unknown; usage: { inputTokens: number; outputTokens: number } }
  /** Fails as the real service would. A `crash` is any error that has no kind of its own. */
  | { type: "fail"; kind: "rate-limit" | "quota" | "authentication" | "refusal" | "crash" }
  /** Has the agent run this approved command in its folder. */
  | { type: "run"; command: string }
  /** Never replies. */
  | { type: "hang" };

/** Makes the agent to test, on a fake model that calls `next` once for each reply and does as it says. */
export type AgentUnderTest = (next: () => ModelMove) => Agent | Promise<Agent>;

/** Core gives up on a stopped agent after ten seconds, so this shows that the agent settled by itself. */
const STOP_MS = 8000;
const MOST_REPLIES = 12;
const usage = { inputTokens: 700, outputTokens: 30 };
const answer = (output: unknown): ModelMove => ({ type: "answer", output, usage });
// No JSON Schema can state the refinement, so only `request.validate` knows of it.
const even = z.object({ count: z.number().refine((count) => count % 2 === 0, "Must be even"), note: z.string() });
const good = { count: 2, note: 'Ünïcode 中文, "quotes" and\na line break' };
const baseCall = { role: "tester", prompt: "Count something.", output: even };

/** Calls the agent on a model that makes these moves, and then the last one for ever. */
async function play(
  make: AgentUnderTest,
  moves: ModelMove[],
  more: Partial<AgentCall<unknown>> = {},
  signal?: AbortSignal,
) {
  let asked = 0;
  const agent = await make(() => moves[Math.min(asked++, moves.length - 1)] ?? { type: "hang" });
  const replies: AgentReply[] = [];
  const started = performance.now();
  const result = await callAgent(agent, { ...baseCall, ...more }, { signal, onReply: (reply) => replies.push(reply) });
  const kind = result.ok ? undefined : result.kind;
  return { agent, result, kind, replies, asked, ms: performance.now() - started };
}

/** The adapter's reply is kept from core, which would wait out a rate limit. */
const failsAs = (kind: Extract<ModelMove, { type: "fail" }>["kind"]) => async (make: AgentUnderTest) => {
  let asked = 0;
  const agent = await make(() => {
    asked++;
    return { type: "fail", kind };
  });
  let reply: AgentReply | undefined;
  const once: Agent = async (request) => {
    reply = await agent(request);
    return { ok: true, output: good };
  };
  const result = await callAgent(once, baseCall);
  assert.ok(reply?.ok === false && reply.kind === kind, `expected ${kind}, but got ${JSON.stringify(reply ?? result)}`);
  assert.notEqual(reply.message.trim(), "", "a failure says what happened");
  assert.ok(asked > 0 && asked <= MOST_REPLIES, `the model was asked ${asked} times`);
};

/** A command whose background child beats for a minute, or until its folder is gone. */
const heartbeat = `const fs = require("node:fs");
if (process.argv[2]) setInterval(() => fs.appendFileSync(__dirname + "/beats", "."), 20);
else require("node:child_process").spawn(process.execPath, [__filename, "child"], { stdio: "ignore" });
setTimeout(() => process.exit(), 60000);`;

/**
 * The rules that every `Agent` must keep, by name. Each rejects if its rule is broken, so they fit any test runner:
 *
 * ```ts
 * for (const [rule, check] of Object.entries(agentContract)) test(rule, () => check(agentOnFakeModel));
 * ```
 */
export const agentContract: Record<string, (make: AgentUnderTest) => Promise<void>> = {
  async "valid output comes back unchanged, whatever its type"(make) {
    assert.deepEqual((await play(make, [answer(good)])).result, { ok: true, output: good });
    const output = z.array(z.tuple([z.string(), z.record(z.string(), z.number())]));
    const pairs = [["a", { b: 1 }]];
    assert.deepEqual((await play(make, [answer(pairs)], { output })).result, { ok: true, output: pairs });
  },

  async "invalid output is repaired, and the usage of every reply is counted"(make) {
    const { agent, result, replies, asked } = await play(make, [answer({ ...good, count: 1 }), answer(good)]);
    assert.deepEqual(result, { ok: true, output: good });
    for (const tokens of ["inputTokens", "outputTokens"] as const) {
      const reported = replies.reduce((sum, reply) => sum + (reply.usage?.[tokens] ?? 0), 0);
      assert.equal(reported, asked * usage[tokens], `${tokens} came to ${reported} over ${asked} replies`);
    }
    for (const reply of replies) assert.notEqual(reply.usage?.costUsd, 0, "unknown cost is left out, and is never 0");
    if (agent.reportsCost)
      assert.ok(
        replies.every((reply) => reply.usage?.costUsd),
        "it promised to report cost",
      );
  },

  async "repair is bounded"(make) {
    const { kind, result, asked } = await play(make, [answer({ ...good, count: 1 })]);
    assert.equal(kind, "invalid-output", `expected invalid-output, but got ${JSON.stringify(result)}`);
    assert.ok(asked > 1 && asked <= MOST_REPLIES, `the model was asked ${asked} times`);
  },

  "a rate limit is a rate-limit failure": failsAs("rate-limit"),
  "spent credit is a quota failure": failsAs("quota"),
  "a wrong key is an authentication failure": failsAs("authentication"),
  "a model that declines is a refusal": failsAs("refusal"),
  "any other error is a crash": failsAs("crash"),

  async "a model that never replies is a timeout, and the agent settles"(make) {
    // A client that is slow to start gets longer, until its time runs out while it is waiting for the model.
    for (const timeoutMs of [1000, 4000, 16_000]) {
      const { kind, ms, replies, asked } = await play(make, [{ type: "hang" }], { timeoutMs });
      assert.equal(kind, "timeout");
      assert.ok(ms < timeoutMs + STOP_MS, `it took ${Math.round(ms)} ms to settle`);
      if (asked > 0) return assert.notEqual(replies[0]?.usage?.costUsd, 0, "a reply that never came has no known cost");
    }
    assert.fail("the model was never asked");
  },

  async "cancelling leaves no process behind"(make) {
    const folder = await mkdtemp(join(tmpdir(), "gatewright-contract-"));
    const beats = async () => (await ifExists(readFile(join(folder, "beats"))))?.length ?? 0;
    const controller = new AbortController();
    try {
      await writeFile(join(folder, "heartbeat.cjs"), heartbeat);
      const command = `'${process.execPath.replaceAll("'", "'\\''")}' heartbeat.cjs`;
      const moves: ModelMove[] = [{ type: "run", command }, answer(good)];
      const call = { folder, access: "write" as const, commands: [command], timeoutMs: 60_000 };
      let ended: unknown;
      const playing = play(make, moves, call, controller.signal).then(
        ({ result }) => (ended = result),
        (error: unknown) => (ended = String(error)),
      );
      while (ended === undefined && (await beats()) === 0) await sleep(20);
      assert.equal(ended, undefined, `the call ended before it was cancelled: ${JSON.stringify(ended)}`);

      const cancelled = performance.now();
      controller.abort();
      await playing;
      assert.ok(performance.now() - cancelled < STOP_MS, "the agent did not settle when it was cancelled");
      const before = await beats();
      await sleep(400);
      assert.equal(await beats(), before, "a process that the agent started is still writing");
    } finally {
      controller.abort();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  },
};
