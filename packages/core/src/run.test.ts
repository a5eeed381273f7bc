import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import {
  answer,
  cancel,
  defineJob,
  defineWorkflow,
  discard,
  listRuns,
  localExecutor,
  loop,
  memorySteps,
  memoryStore,
  readEvents,
  readMemos,
  readRun,
  resume,
  run,
} from "./index.js";
import { deferred, onePhase, person, untilStopped } from "./one-phase.fixture.js";

const start = (workflow, options = {}) => run(workflow, { input: undefined, id: "r", ...options });
const call = { role: "worker", prompt: "Work.", output: z.string() };
const usage = { inputTokens: 10, outputTokens: 1, costUsd: 0.5 };

const counter = (overrides = {}, hooks = {}) =>
  defineWorkflow({
    name: "counter",
    version: 1,
    start: "count",
    output: z.number(),
    phases: { count: { input: z.number(), next: ["count", "end"] }, end: { input: z.number(), next: [] } },
    ...overrides,
  }).implement(
    {
      count: (ctx, n) => (n < 3 ? ctx.goto("count", n + 1) : ctx.goto("end", n)),
      end: async (ctx, n) =>
        ctx.done(n + Number((await ctx.gate("add", { title: "Add", options: ["1", "2"] })).option)),
    },
    hooks,
  );

describe("phases", () => {
  test("a run is refused, with nothing stored, for bad input, a bad id or a failed preflight", async () => {
    const store = memoryStore();
    await expect(start(counter(), { store, input: "one" })).rejects.toMatchObject({ code: "invalid-input" });
    await expect(start(counter(), { store, input: 0, id: "../x" })).rejects.toMatchObject({ code: "invalid-input" });
    await expect(start(counter(), { store, input: 0, limit: 0 })).rejects.toMatchObject({ code: "invalid-input" });
    const refusing = counter({}, { preflight: () => Promise.reject(new Error("not here")) });
    await expect(start(refusing, { store, input: 0 })).rejects.toThrow("not here");
    expect(await store.list()).toEqual([]);
  });

  test.each([
    ["transition-limit", counter({ maxTransitions: 2 })],
    ["invalid-transition", counter({ phases: { count: { input: z.number(), next: [] } } })],
    ["invalid-transition", counter({ phases: { count: { input: z.number().max(0), next: ["count"] } } })],
    ["duplicate-key", onePhase(async (ctx) => [await ctx.step("a", () => 1), await ctx.step("a", () => 2)])],
    ["not-json", onePhase((ctx) => ctx.step("when", () => ({ at: new Date() })))],
    ["invalid-input", onePhase((ctx) => ctx.step("s", () => ctx.gate("g", { title: "", options: ["a"] })))],
    ["no-agent", onePhase((ctx) => ctx.agent("work", call))],
  ])("a workflow's bug fails the run with %s", async (code, workflow) => {
    expect(await start(workflow, { input: 0 })).toMatchObject({ status: "failed", error: { code } });
  });

  test("starting an id twice joins the first run, and its version must be there", async () => {
    const store = memoryStore();
    const first = await start(counter(), { store, input: 0 });
    expect((await start(counter(), { store, input: 99 })).cards).toEqual(first.cards);
    await answer(store, { run: "r", card: first.cards[0].id, option: "2", by: person });

    const next = counter({ version: 2 });
    await expect(resume(next, { id: "r", store })).rejects.toThrow('version 1 of workflow "counter"');
    expect((await resume([next, counter()], { id: "r", store })).result).toBe(5);
  });

  test("a workflow runs inside another, gates and resume included", async () => {
    const store = memoryStore();
    const outer = onePhase(async (ctx) => [await ctx.call("a", counter(), 0), await ctx.call("b", counter(), 10)]);
    let view = await start(outer, { store });
    for (const option of ["1", "2"]) {
      await answer(store, { run: "r", card: view.cards[0].id, option, by: person });
      view = await resume(outer, { id: "r", store });
    }
    expect(view.result).toEqual([
      { status: "done", result: 4 },
      { status: "done", result: 12 },
    ]);
  });

  test("a workflow that throws inside another takes its cards with it", async () => {
    const inner = onePhase((ctx) =>
      Promise.all([
        ctx.gate("inner", { title: "", options: ["a"] }),
        ctx.sleep("nap", 5).then(() => Promise.reject("bug")),
      ]),
    );
    const outer = onePhase((ctx) =>
      ctx.call("child", inner, undefined).catch(() => ctx.gate("outer", { title: "", options: ["a"] })),
    );
    expect((await start(outer)).cards).toMatchObject([{ kind: "outer" }]);
  });

  test("leaving a phase stops its steps", async () => {
    const stopped = vi.fn();
    const view = await start(
      onePhase(async (ctx) => {
        ctx.step("forgotten", (step) => untilStopped(step).finally(stopped));
      }),
    );
    expect(view.status).toBe("done");
    expect(stopped).toHaveBeenCalledOnce();
  });
});

describe("resume", () => {
  test("whichever write is the last before a crash, no recorded call is paid for twice", async () => {
    const workflow = onePhase((ctx) =>
      Promise.all(
        ["a", "b", "c"].map((key) =>
          loop(ctx.scope(key), { limit: 2, state: "" }, async (round, text) => {
            round.note("progress", { kind: "round", text: key });
            return { again: text + (await round.agent("work", { ...call, prompt: `${key}${text.length}` })).output };
          }),
        ),
      ),
    );
    const check = async (lastWrite, delays) => {
      const store = memoryStore();
      const prompts = [];
      const agent = async ({ prompt }) => {
        for (let tick = delays[prompts.push(prompt) % delays.length]; tick > 0; tick--) await null;
        return { ok: true, output: prompt, usage };
      };
      let writes = 0;
      const crashing = async (id) => {
        const lease = await store.acquire(id);
        const append = (entries) => (writes++ < lastWrite ? lease.append(entries) : Promise.reject(new Error("died")));
        return { ...lease, append };
      };
      await start(workflow, { agent, store: { ...store, acquire: crashing } }).catch(() => {});
      const recorded = (await readEvents(store, "r")).flatMap((event) => event.value?.output ?? []);

      prompts.length = 0;
      const view = await resume(workflow, { id: "r", store, agent });
      expect(view.result.map(({ state }) => state)).toEqual(["a0a2", "b0b2", "c0c2"]);
      expect(prompts.filter((prompt) => recorded.includes(prompt))).toEqual([]);
      expect(view.usage).toEqual({ calls: 6, inputTokens: 60, outputTokens: 6, costUsd: 3 });
      expect((await readEvents(store, "r")).filter(({ type }) => type === "progress-noted")).toHaveLength(6);
    };
    await fc.assert(fc.asyncProperty(fc.nat(14), fc.array(fc.nat(40), { minLength: 1 }), check), { seed: 7 });
  });

  test("results come back in the order that they finished in", async () => {
    const check = async (ticks) => {
      const store = memoryStore();
      const workflow = onePhase(async (ctx) => {
        const order = [];
        const work = async (count) => {
          for (let left = count; left > 0; left--) await new Promise(setImmediate);
        };
        const chain = async (counts, id) => {
          for (const [index, count] of counts.entries())
            order.push(await ctx.step(`${id}-${index}`, () => work(count)).then(() => id));
        };
        await Promise.all(ticks.map(chain));
        return ctx.gate("order", { title: order.join(), options: ["ok"] });
      });
      const { cards } = await start(workflow, { store });
      expect((await resume(workflow, { id: "r", store })).cards).toEqual(cards);
    };
    await fc.assert(fc.asyncProperty(fc.array(fc.array(fc.nat(4), { maxLength: 3 })), check), { seed: 2 });
  });

  test("remembered values outlive their phase until they are forgotten", async () => {
    const store = memoryStore();
    const workflow = onePhase(async (ctx) => {
      for (const name of ["work/a", "work/b", "other"]) await ctx.remember(name, { name, value: 1 });
      await ctx.forget("drop", "work/");
      return ctx.step("read", ({ memos }) => [...memos]);
    });
    expect((await start(workflow, { store })).result).toEqual([["other", 1]]);
    expect(await readMemos(store, "r")).toEqual(new Map([["other", 1]]));
  });

  test("a step that throws fails the run, and is tried again with the same idempotency key", async () => {
    const store = memoryStore();
    const keys = [];
    const flaky = onePhase((ctx) =>
      ctx.step("flaky", ({ idempotencyKey }) => {
        if (keys.push(idempotencyKey) === 1) throw new Error("disk full");
        return "fine";
      }),
    );
    expect(await start(flaky, { store })).toMatchObject({ status: "failed", error: { message: "disk full" } });
    expect((await resume(flaky, { id: "r", store })).result).toBe("fine");
    expect(keys[1]).toBe(keys[0]);
  });

  test("a sleep keeps its deadline", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    try {
      const store = memoryStore();
      const sleeper = onePhase((ctx) => ctx.sleep("nap", 60_000));
      const stop = new AbortController();
      const first = start(sleeper, { store, signal: stop.signal });
      await vi.advanceTimersByTimeAsync(45_000);
      stop.abort();
      expect((await first).status).toBe("interrupted");

      const second = resume(sleeper, { id: "r", store });
      await vi.advanceTimersByTimeAsync(14_000);
      expect((await readRun(store, "r")).status).toBe("running");
      await vi.advanceTimersByTimeAsync(1000);
      expect((await second).status).toBe("done");
    } finally {
      vi.useRealTimers();
    }
  });
});

describe("stopping", () => {
  test("a signal stops work, records no half result, and opens the workflow's own card at once", async () => {
    const store = memoryStore();
    const stop = new AbortController();
    const work = vi.fn(() => {
      if (stop.signal.aborted) return "whole";
      stop.abort();
      return "half";
    });
    const workflow = defineWorkflow({
      name: "test",
      version: 1,
      start: "main",
      output: z.string(),
      phases: { main: { input: z.undefined(), next: [] } },
    }).implement(
      { main: async (ctx) => ctx.done(await ctx.step("work", work)) },
      { onInterrupt: { main: (ctx) => ctx.gate("interrupted", { title: "Go on?", options: ["yes"] }).then(() => {}) } },
    );

    const view = await start(workflow, { store, signal: stop.signal });
    expect(view).toMatchObject({ status: "interrupted", cards: [{ kind: "interrupted" }] });
    expect(await resume(workflow, { id: "r", store })).toMatchObject({ status: "waiting", cards: view.cards });
    expect(work).toHaveBeenCalledOnce();
    await answer(store, { run: "r", card: view.cards[0].id, option: "yes", by: person });
    expect((await resume(workflow, { id: "r", store })).result).toBe("whole");
  });

  test("cancel ends a live run from outside, and only then can it be discarded", async () => {
    const store = memoryStore();
    const began = deferred();
    const live = start(
      onePhase((ctx) => ctx.step("work", (step) => began.resolve() ?? untilStopped(step))),
      { store },
    );
    await began.promise;
    await expect(discard(store, "r")).rejects.toMatchObject({ code: "run-busy" });
    expect(await cancel(store, "r", { reason: "Enough." })).toMatchObject({ status: "aborted", reason: "Enough." });
    expect((await live).status).toBe("aborted");
    await expect(cancel(store, "r")).rejects.toMatchObject({ code: "run-ended" });
    await discard(store, "r");
    expect(await listRuns(store)).toEqual([]);
  });

  test("cancelling a waiting run voids its card", async () => {
    const store = memoryStore();
    const { cards } = await start(counter(), { store, input: 3 });
    expect(await cancel(store, "r")).toMatchObject({ status: "aborted", cards: [] });
    const late = answer(store, { run: "r", card: cards[0].id, option: "1", by: person });
    await expect(late).rejects.toMatchObject({ code: "stale-card" });
  });
});

describe("agents", () => {
  test.each([
    ["retry", "fine", 4],
    ["give-up", "quota", 1],
  ])("a quota failure stops new calls, and pauses them all on one card: %s", async (option, outcome, calls) => {
    const store = memoryStore();
    const agent = vi.fn(async () => ({ ok: true, output: "fine" }));
    agent.mockResolvedValueOnce({ ok: false, kind: "quota", message: "No credit." });
    const workflow = onePhase((ctx) => Promise.all(["a", "b", "c"].map((key) => ctx.scope(key).agent("work", call))));
    const { cards } = await start(workflow, { store, agent, limit: 1 });
    expect([cards, agent.mock.calls.length]).toMatchObject([[{ kind: "agent-unavailable" }], 1]);

    await answer(store, { run: "r", card: cards[0].id, option, by: person });
    const view = await resume(workflow, { id: "r", store, agent });
    expect(view.result.map((result) => result.kind ?? result.output)).toEqual([outcome, outcome, outcome]);
    expect(view.usage).toMatchObject({ calls, costUsd: null });
  });

  test("the limit caps calls, and time in the queue does not count towards a timeout", async () => {
    let running = 0;
    const seen = [];
    const agent = async () => {
      seen.push(++running);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      running--;
      return { ok: true, output: "fine" };
    };
    vi.useFakeTimers();
    const steps = memorySteps({ agent, limit: 2 });
    const all = Promise.all([..."abcdef"].map((key) => steps.agent(key, { ...call, folder: ".", timeoutMs: 1500 })));
    await vi.advanceTimersByTimeAsync(3000).finally(() => vi.useRealTimers());
    expect((await all).every(({ ok }) => ok)).toBe(true);
    expect(Math.max(...seen)).toBe(2);
  });

  test("a job crosses the executor as JSON, and its calls count", async () => {
    const shout = defineJob({
      kind: "shout",
      input: z.object({ word: z.string() }),
      output: z.string(),
      run: async ({ word }, step) => (await step.agent({ ...call, prompt: word })).output,
    });
    const sent = [];
    const executor = (job, step) => localExecutor([shout])(JSON.parse(sent[sent.push(JSON.stringify(job)) - 1]), step);
    const agent = async ({ prompt }) => ({ ok: true, output: prompt.toUpperCase(), usage });
    const view = await start(
      onePhase((ctx) => ctx.job("shout", shout, { word: "hi" })),
      { agent, executor },
    );
    expect(view).toMatchObject({ result: "HI", usage: { calls: 1 } });
    expect(JSON.parse(sent[0])).toEqual({ id: expect.any(String), run: "r", kind: "shout", input: { word: "hi" } });
  });
});

test("listeners hear the journal in order, and one that throws costs the run nothing", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const store = memoryStore();
  const heard = [];
  const onEvent = (event) => {
    heard.push(event.type);
    throw new Error("listener bug");
  };
  const workflow = onePhase(async (ctx) => {
    await ctx.artifact("notes", { path: "notes.md", content: "v1", to: ["commit"] });
    await ctx.artifact("notes-again", { path: "./notes.md", content: "v2", to: ["commit"] });
    return ctx.step("read", (step) => step.artifacts());
  });
  expect((await start(workflow, { store, onEvent })).result).toEqual([
    { path: "notes.md", content: "v2", to: ["commit"] },
  ]);
  expect(heard).toEqual((await readEvents(store, "r")).map(({ type }) => type));
  expect(warn).toHaveBeenCalled();
  warn.mockRestore();
});

test("a called workflow's evidence goes into no commit but its own", async () => {
  const to = ["checkout", "slots", "commit"];
  const places = (steps, key) => steps.step(key, (step) => step.artifacts().map((each) => [each.path, each.to]));
  const inner = onePhase(async (ctx) => {
    await ctx.artifact("own", { path: "inner.md", content: "", to });
    return places(ctx, "inside");
  });
  const outer = onePhase(async (ctx) => {
    await ctx.artifact("own", { path: "outer.md", content: "", to });
    return [(await ctx.call("inner", inner, null)).result, await places(ctx, "outside")].map(Object.fromEntries);
  });
  expect((await run(outer, { input: null })).result).toEqual([
    { "outer.md": to, "inner.md": to },
    { "outer.md": to, "inner.md": ["checkout"] },
  ]);
});
