import { getEventListeners } from "node:events";
import { memorySteps } from "@gatewright/core";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { layers, schedule } from "./index.js";
import { graphs, reachable } from "./random-graphs.test-support.js";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] }));
afterEach(() => vi.useRealTimers());

const flat = (...ids) => ids.map((id) => ({ id }));
const statuses = ({ outcomes }) => [...outcomes].map(([id, { status }]) => `${id} ${status}`);

function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    signal?.addEventListener("abort", () => reject(clearTimeout(timer) ?? signal.reason));
  });
}

async function finished(scheduled) {
  await vi.runAllTimersAsync();
  return scheduled;
}

test("any graph, limit, mode and failures give a lawful schedule", async () => {
  const tasks = graphs({ ms: fc.nat(20), failures: fc.constantFrom(0, 0, 0, 0, 1, 2), parks: fc.boolean() });
  const options = fc.record({
    concurrency: fc.integer({ min: 1, max: 4 }),
    mode: fc.constantFrom("eager", "layers"),
    onFailure: fc.constantFrom("stop", "continue", "cancel"),
    retries: fc.nat(1),
    timeoutMs: fc.constantFrom(undefined, 18),
  });
  const property = fc.asyncProperty(tasks, options, async (tasks, options) => {
    const ask = () => sleep(7).then(() => ({ option: "go", by: { kind: "person" } }));
    const depth = (id) => layers(tasks).findIndex((layer) => layer.includes(id));
    const events = [];
    let running = 0;
    let most = 0;
    const busy = async (ms, signal) => {
      most = Math.max(most, ++running);
      await sleep(ms, signal).finally(() => running--);
    };
    const work = async (task, { attempt, signal, steps }) => {
      await busy(task.ms, signal);
      if (task.parks) await steps.gate("go", { title: "Go?", options: ["go"] }).then(() => busy(1, signal));
      if (attempt <= task.failures) throw new Error("no");
    };
    const onEvent = (event) => events.push(event);
    const { ok, outcomes } = await finished(
      schedule(tasks, work, { ...options, steps: memorySteps({ ask }), onEvent }),
    );

    const when = (id, ...types) => events.findIndex((event) => event.id === id && types.includes(event.type));
    const failed = (id) => outcomes.get(id).status === "failed";
    const firstFailure = events.findIndex(({ type }) => type === "task-failed");
    expect(most).toBeLessThanOrEqual(options.concurrency);
    expect([...outcomes.keys()]).toEqual(tasks.map(({ id }) => id));
    expect(ok).toBe([...outcomes.values()].every(({ status }) => status === "done"));
    for (const { id, dependsOn } of tasks) {
      const { status, attempts, because } = outcomes.get(id);
      const tries = Array(attempts).fill(["task-started", "task-retried"]).flat();
      const last = { done: ["task-finished"], failed: ["task-failed"], skipped: [] }[status];
      expect(events.filter((event) => event.id === id).map(({ type }) => type)).toEqual([
        ...tries.slice(0, -1),
        ...last,
      ]);
      if (options.onFailure === "continue") expect(status === "skipped").toBe([...reachable(tasks, id)].some(failed));
      if (status === "skipped") {
        expect(failed(because)).toBe(true);
        continue;
      }
      const started = when(id, "task-started");
      if (options.onFailure !== "continue" && !ok) expect(started).toBeLessThan(firstFailure);
      for (const other of dependsOn) expect(outcomes.get(other).status).toBe("done");
      const barrier = options.mode === "layers" ? layers(tasks).slice(0, depth(id)).flat() : dependsOn;
      for (const other of barrier) expect(when(other, "task-finished", "task-failed")).toBeLessThan(started);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

describe("order", () => {
  const tasks = [{ id: "x" }, { id: "y" }, { id: "head", estimateMinutes: 1 }, { id: "tail", dependsOn: ["head"] }];

  test("eager takes the longest remaining path first, then plan order", async () => {
    const started = [];
    await schedule(tasks, ({ id }) => started.push(id), { concurrency: 1 });
    expect(started).toEqual(["head", "x", "y", "tail"]);
  });

  test("eager does not wait for a slow neighbour, and layers does", async () => {
    const work = ({ id }) => sleep(id === "x" ? 100 : 10).then(Date.now);
    for (const [mode, lead] of Object.entries({ eager: -80, layers: 10 })) {
      const { outcomes } = await finished(schedule(tasks, work, { mode }));
      expect(outcomes.get("tail").value - outcomes.get("x").value).toBe(lead);
    }
  });

  test("layers are announced around their tasks", async () => {
    const heard = [];
    const onEvent = ({ type, layer, ids, id }) =>
      type !== "task-finished" && heard.push(id ?? `${type} ${layer} ${ids}`);
    await schedule(tasks, () => {}, { mode: "layers", onEvent });
    expect(heard).toEqual([
      ...["layer-started 1 x,y,head", "x", "y", "head", "layer-finished 1 x,y,head"],
      ...["layer-started 2 tail", "tail", "layer-finished 2 tail"],
    ]);
  });
});

test("a task reads the results of its ancestors, and of no other task", async () => {
  const tasks = [{ id: "a" }, { id: "b", dependsOn: ["a"] }, { id: "c", dependsOn: ["b"] }, { id: "stranger" }];
  const work = ({ id }, { result }) => (id === "a" ? 1 : result("a") + 1);
  const { outcomes } = await schedule(tasks, work, { concurrency: 1 });
  expect(outcomes.get("c")).toEqual({ status: "done", value: 2, attempts: 1 });
  expect(outcomes.get("stranger").error).toMatchObject({ code: "invalid-input" });
});

test.each([
  ["stop", ["bad failed", "slow done", "queued skipped", "child skipped"]],
  ["continue", ["bad failed", "slow done", "queued done", "child skipped"]],
  ["cancel", ["bad failed", "slow failed", "queued skipped", "child skipped"]],
])("onFailure %s", async (onFailure, expected) => {
  const tasks = [...flat("bad", "slow", "queued"), { id: "child", dependsOn: ["bad"] }];
  const work = ({ id }, { signal }) => (id === "bad" ? JSON.parse("{") : sleep(50, signal));
  const result = await finished(schedule(tasks, work, { concurrency: 2, onFailure }));
  expect(statuses(result)).toEqual(expected);
  expect(result.outcomes.get("bad").error).toBeInstanceOf(SyntaxError);
  expect(result.outcomes.get("slow").cancelledBy).toBe(onFailure === "cancel" ? "bad" : undefined);
  expect(result.outcomes.get("child").because).toBe("bad");
});

test("a task cancelled between its answer and its permit does not pass the gate", async () => {
  const steps = memorySteps({ ask: () => sleep(5).then(() => ({ option: "go", by: { kind: "person" } })) });
  const passed = vi.fn();
  const work = ({ id }, { steps }) =>
    id === "a" ? steps.gate("go", { title: id, options: ["go"] }).then(passed) : sleep(50).then(JSON.parse);
  const { outcomes } = await finished(schedule(flat("a", "b"), work, { steps, concurrency: 1, onFailure: "cancel" }));
  expect(outcomes.get("a").cancelledBy).toBe("b");
  expect(passed).not.toHaveBeenCalled();
});

describe("timeouts", () => {
  test("each attempt has its own, which stops its steps", async () => {
    const work = (_task, { steps, attempt }) =>
      steps.step("work", ({ signal }) => sleep(attempt < 3 ? 500 : 90, signal));
    const { outcomes } = await finished(schedule(flat("a"), work, { timeoutMs: 100, retries: 5 }));
    expect(outcomes.get("a")).toMatchObject({ status: "done", attempts: 3 });
  });

  test("work that ignores its signal keeps its permit until it ends or its grace does", async () => {
    const start = Date.now();
    const work = ({ id }) => ({ late: () => sleep(300), hung: () => new Promise(() => {}), last: Date.now })[id]();
    const options = { concurrency: 1, timeoutMs: 100, onFailure: "continue" };
    const { outcomes } = await finished(schedule(flat("late", "hung", "last"), work, options));
    for (const id of ["late", "hung"])
      expect(outcomes.get(id)).toMatchObject({ timedOut: true, error: { code: "timeout" } });
    expect(outcomes.get("last").value - start).toBe(300 + 100 + 10_000);
  });

  test("time on a card is not counted, and time before it is", async () => {
    const steps = memorySteps({ ask: () => sleep(5000).then(() => ({ option: "go", by: { kind: "person" } })) });
    const work = async ({ id }, { steps, signal }) => {
      await sleep(60);
      await Promise.all(["one", "two"].map((key) => steps.gate(key, { title: id, options: ["go"] })));
      await sleep(id === "quick" ? 30 : 50, signal);
    };
    const result = await finished(schedule(flat("quick", "slow"), work, { steps, timeoutMs: 100 }));
    expect(statuses(result)).toEqual(["quick done", "slow failed"]);
  });
});

describe("stopping", () => {
  test("a signal aborts what runs, starts nothing and leaves no timer or listener", async () => {
    const controller = new AbortController();
    const signals = [];
    const work = (_task, { signal }) => new Promise(() => signals.push(signal));
    const options = { signal: controller.signal, concurrency: 1, timeoutMs: 1000, retries: 2 };
    const scheduled = schedule(flat("a", "b"), work, options);
    controller.abort("enough");
    await expect(scheduled).rejects.toBe("enough");
    await expect(schedule(flat("c"), work, options)).rejects.toBe("enough");
    expect(signals.map(({ reason }) => reason)).toEqual(["enough"]);
    expect(vi.getTimerCount()).toBe(0);
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  });

  test("finished tasks leave nothing on the caller's signal, and their own does not fire", async () => {
    const steps = memorySteps();
    const listeners = getEventListeners(steps.signal, "abort");
    const work = (_task, context) => context.steps.step("s", () => 1).then(() => context.signal);
    const { outcomes } = await schedule(flat("a"), work, { steps, timeoutMs: 1000 });
    expect(outcomes.get("a").value.aborted).toBe(false);
    expect(getEventListeners(steps.signal, "abort")).toEqual(listeners);
    expect(vi.getTimerCount()).toBe(0);
    await expect(schedule(flat("a"), work, { steps })).rejects.toMatchObject({ code: "duplicate-key" });
  });
});

test("a listener that throws costs no work", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  expect((await schedule(flat("a"), () => 1, { onEvent: () => JSON.parse("{") })).ok).toBe(true);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("task-started"));
  warn.mockRestore();
});

test.each([
  { concurrency: 0 },
  { concurrency: Number.NaN },
  { timeoutMs: 2 ** 31 },
  { retries: -1 },
  { mode: "layer" },
])("refuses %o", async (options) => {
  const refusal = { code: "invalid-input", message: expect.stringContaining(Object.keys(options)[0]) };
  await expect(schedule(flat("a"), () => {}, options)).rejects.toMatchObject(refusal);
});
