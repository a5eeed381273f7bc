import { answer, defineWorkflow, memoryStore, resume, run } from "@gatewright/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { schedule } from "./index.js";

// Faked only so that they can be counted. A run looks for idleness in an immediate, which stays real.
beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

function host(phase) {
  const phases = { go: { input: z.null(), next: [] } };
  const workflow = defineWorkflow({ name: "w", version: 1, start: "go", output: z.unknown(), phases }).implement({
    go: async (ctx) => ctx.done(await phase(ctx)),
  });
  const store = memoryStore();
  return {
    start: (signal) => run(workflow, { id: "r", input: null, store, signal }),
    resume: () => resume(workflow, { id: "r", store }),
    approve({ cards }, title) {
      const card = cards.find((open) => open.title === title).id;
      return answer(store, { run: "r", card, option: "go", by: { kind: "person" } }).then(this.resume);
    },
  };
}

function scheduling(tasks, work, options) {
  return host(async (ctx) => {
    const { outcomes } = await schedule(tasks, work, { steps: ctx.scope("tasks"), timeoutMs: 60_000, ...options });
    for (const { error } of outcomes.values()) if (error) throw error;
    return [...outcomes.values()].map(({ value }) => value);
  });
}

const gate = (steps, title) => steps.gate("go", { title, options: ["go"] });
const titles = ({ cards }) => cards.map(({ title }) => title).sort();

test.each([
  ["eager", ["a", "c", "d"]],
  ["layers", ["a", "c"]],
])("%s: gated tasks share one permit, and each step is paid for once", async (mode, afterB) => {
  const paid = [];
  const tasks = [{ id: "a" }, { id: "b" }, { id: "c" }, { id: "d", dependsOn: ["b"] }];
  const work = async ({ id }, { steps }) => {
    await steps.step("before", () => paid.push(`${id} before`));
    await gate(steps, id);
    await steps.step("after", () => paid.push(`${id} after`));
    return id;
  };
  const driver = scheduling(tasks, work, { concurrency: 1, mode });
  let view = await driver.start();
  expect([view.status, titles(view)]).toEqual(["waiting", ["a", "b", "c"]]);
  expect(vi.getTimerCount()).toBe(0);
  view = await driver.approve(view, "b");
  expect([view.status, titles(view)]).toEqual(["waiting", afterB]);
  for (const id of ["c", "a", "d"]) view = await driver.approve(view, id);
  expect(view).toMatchObject({ status: "done", result: ["a", "b", "c", "d"] });
  expect(paid.sort()).toEqual(tasks.flatMap(({ id }) => [`${id} after`, `${id} before`]));
});

test('a retried failure is not run again on resume, and with "throw" the last one is', async () => {
  const tried = [];
  const heard = [];
  let broken = true;
  const work = (_task, { steps, attempt }) =>
    steps.step("call", () => {
      tried.push(attempt);
      if (broken) throw new Error(`down ${attempt}`);
      return attempt;
    });
  const onEvent = ({ type, attempt, error }) => heard.push([type, attempt, error?.message].join(" ").trim());
  const driver = scheduling([{ id: "a" }], work, { retries: 1, onEvent, onFailure: "throw" });
  expect(await driver.start()).toMatchObject({ status: "failed", error: { message: "down 2" } });
  broken = false;
  expect(await driver.resume()).toMatchObject({ status: "done", result: [2] });
  expect(tried).toEqual([1, 2, 2]);
  const both = ["task-started 1", "task-retried 1 down 1", "task-started 2"];
  expect(heard).toEqual([...both, "task-failed 2 down 2", ...both, "task-finished 2"]);
});

test("a schedule that failed ends the same way on resume, pays for nothing again, and can't be caught waiting", async () => {
  const paid = [];
  const caught = vi.fn();
  const ticks = { bad: 3, quick: 1, slow: 9 };
  const work = ({ id }, { steps }) =>
    steps.step("call", async () => {
      paid.push(id);
      for (let left = ticks[id] ?? 0; left > 0; left--) await new Promise(setImmediate);
      if (id === "bad") throw new Error("down");
    });
  const tasks = [
    { id: "bad" },
    { id: "quick" },
    { id: "slow" },
    { id: "early", dependsOn: ["quick"] },
    { id: "late", dependsOn: ["slow"] },
  ];
  const driver = host(async (ctx) => {
    const { outcomes } = await schedule(tasks, work, { steps: ctx.scope("t") });
    const title = [...outcomes.values()].map(({ status }) => status).join();
    return schedule([{ id: "ask" }], (_task, { steps }) => gate(steps, title), { steps: ctx.scope("u") }).catch(caught);
  });
  expect(titles(await driver.start())).toEqual(["failed,done,done,done,skipped"]);
  expect(titles(await driver.resume())).toEqual(["failed,done,done,done,skipped"]);
  expect([paid.length, caught.mock.calls]).toEqual([4, []]);
});

test("an interruption uses up no attempt and leaves no timer", async () => {
  const controller = new AbortController();
  const work = (_task, { steps, attempt }) =>
    steps.step("call", ({ signal }) => {
      controller.abort();
      signal.throwIfAborted();
      return attempt;
    });
  const driver = scheduling([{ id: "a" }, { id: "b" }], work, { retries: 1, concurrency: 1 });
  expect((await driver.start(controller.signal)).status).toBe("interrupted");
  expect(vi.getTimerCount()).toBe(0);
  expect(await driver.resume()).toMatchObject({ status: "done", result: [1, 1] });
});

test("cancelling voids the cards of parked tasks", async () => {
  const work = async ({ id }, { steps }) => (id === "a" ? gate(steps, id) : JSON.parse("{"));
  const view = await host(async (ctx) => {
    await schedule([{ id: "a" }, { id: "b" }], work, { steps: ctx.scope("t"), concurrency: 1, onFailure: "cancel" });
    return gate(ctx, "next");
  }).start();
  expect([view.status, titles(view)]).toEqual(["waiting", ["next"]]);
});

test("a schedule that is not awaited yet causes no unhandled rejection when the run waits", async () => {
  const driver = host(async (ctx) => {
    const scheduled = schedule([{ id: "a" }], (_task, { steps }) => gate(steps, "inner"), { steps: ctx.scope("t") });
    await gate(ctx, "outer");
    return (await scheduled).ok;
  });
  const view = await driver.approve(await driver.start(), "outer");
  expect(await driver.approve(view, "inner")).toMatchObject({ status: "done", result: true });
});
