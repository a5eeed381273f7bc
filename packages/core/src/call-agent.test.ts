import { existsSync, readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { byRole, callAgent } from "./index.js";
import { untilStopped } from "./one-phase.fixture.js";

const call = { role: "planner", prompt: "Count.", output: z.object({ n: z.number() }) };

test("by default an agent gets an empty folder of its own and may write nothing", async () => {
  const agent = vi.fn(async ({ folder }) => ({ ok: true, output: { n: readdirSync(folder).length } }));
  expect(await callAgent(agent, call)).toEqual({ ok: true, output: { n: 0 } });
  const [request] = agent.mock.calls[0];
  expect(request).toMatchObject({ access: "read", scope: { allow: [] }, commands: [], schema: { required: ["n"] } });
  expect(existsSync(request.folder)).toBe(false);
});

test("invalid output gets one repair, which is told what was wrong", async () => {
  const mending = vi.fn(async ({ prompt }) => ({
    ok: true,
    output: { n: prompt.includes("expected number") ? 1 : "" },
  }));
  expect(await callAgent(mending, call)).toEqual({ ok: true, output: { n: 1 } });

  const hopeless = vi.fn(async () => ({ ok: true, output: "one" }));
  expect(await callAgent(hopeless, call)).toMatchObject({ ok: false, kind: "invalid-output" });
  expect(hopeless).toHaveBeenCalledTimes(2);
});

test("a throw is a crash and a time limit is a timeout, but the caller's own signal throws", async () => {
  const throwing = () => {
    throw new Error("boom");
  };
  expect(await callAgent(throwing, call)).toEqual({ ok: false, kind: "crash", message: "boom" });
  expect(await callAgent(untilStopped, { ...call, timeoutMs: 5 })).toMatchObject({ ok: false, kind: "timeout" });
  await expect(callAgent(untilStopped, { ...call, folder: "." }, { signal: AbortSignal.timeout(5) })).rejects.toThrow();
});

test("a rate limit is waited out, for longer each time, and then is a failure", async () => {
  vi.useFakeTimers();
  const times = [];
  const limited = (succeedsAt) => async () =>
    times.push(Date.now()) === succeedsAt
      ? { ok: true, output: { n: 1 } }
      : { ok: false, kind: "rate-limit", message: "429" };
  const outcome = async (agent, more) => {
    times.length = 0;
    const result = callAgent(agent, { ...call, folder: ".", ...more });
    await vi.advanceTimersByTimeAsync(60_000);
    return [(await result).kind, times.length];
  };
  try {
    expect(await outcome(limited(3))).toEqual([undefined, 3]);
    expect(await outcome(limited(0), { timeoutMs: 3000 })).toEqual(["rate-limit", 2]);
    expect(await outcome(limited(0))).toEqual(["rate-limit", 4]);
    expect(times.slice(1).map((time, index) => Math.floor(Math.log2((time - times[index]) / 1000)))).toEqual([0, 2, 4]);
  } finally {
    vi.useRealTimers();
  }
});

test("a role gets its own agent, or else the default", async () => {
  const answering = (n) => async () => ({ ok: true, output: { n } });
  const agent = byRole({ default: answering(0), planner: Object.assign(answering(1), { reportsCost: false }) });
  const outputs = await Promise.all(["planner", "constructor"].map((role) => callAgent(agent, { ...call, role })));
  expect([outputs.map(({ output }) => output.n), agent.reportsCost]).toEqual([[1, 0], false]);
});

test("an agent that ignores its signal is left behind", async () => {
  vi.useFakeTimers();
  const result = callAgent(() => new Promise(() => {}), { ...call, folder: ".", timeoutMs: 1000 });
  await vi.runAllTimersAsync().finally(() => vi.useRealTimers());
  expect(await result).toMatchObject({ ok: false, kind: "timeout" });
});

test("null counts as absent where the schema has no use for it, and costs no repair", async () => {
  const output = z.object({ items: z.array(z.object({ tags: z.array(z.string()).default([]) })) });
  const replies = [{ ok: true, output: { items: [{ tags: null }] } }];
  const result = await callAgent(async () => replies.pop(), { role: "planner", prompt: "Plan", output });
  expect(result).toEqual({ ok: true, output: { items: [{ tags: [] }] } });
});
