import { existsSync, readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { callAgent } from "./index.js";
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

test("an agent that ignores its signal is left behind", async () => {
  vi.useFakeTimers();
  const result = callAgent(() => new Promise(() => {}), { ...call, folder: ".", timeoutMs: 1000 });
  await vi.runAllTimersAsync().finally(() => vi.useRealTimers());
  expect(await result).toMatchObject({ ok: false, kind: "timeout" });
});
