import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { answer, memoryStore, resume, run } from "./index.js";
import { onePhase, person } from "./one-phase.fixture.js";

const call = { role: "worker", prompt: "Work.", output: z.string(), folder: "." };
const priced = { inputTokens: 90, outputTokens: 10, costUsd: 0.5 };
const inTurn = onePhase(async (ctx) => {
  for (const key of "abcde") await ctx.agent(key, call);
});

async function budgeted(budget, { workflow = inTurn, reply = { ok: true, output: "", usage: priced }, ...host } = {}) {
  const agent = vi.fn(async () => reply);
  const options = { id: "r", store: memoryStore(), agent, ...host };
  const driver = {
    view: await run(workflow, { ...options, input: undefined, budget }),
    calls: () => agent.mock.calls.length,
    resume: (more) => resume(workflow, { ...options, ...more }),
    async answer(option, text = "") {
      await answer(options.store, { run: "r", card: driver.view.cards[0].id, option, text, by: person });
      driver.view = await driver.resume();
    },
  };
  return driver;
}

test.each([
  [{ calls: 2 }, "5"],
  [{ tokens: 150 }, "1,000"],
  [{ usd: 1 }, "$2.50"],
])("%j pauses on a card, still holds after a resume, and can be raised", async (budget, higher) => {
  const driver = await budgeted(budget);
  expect([driver.view, driver.calls()]).toMatchObject([{ status: "waiting", budget, cards: [{ kind: "budget" }] }, 2]);
  expect((await driver.resume()).cards).toEqual(driver.view.cards);
  await driver.answer("raise", "lots");
  expect([driver.view.cards.length, driver.calls()]).toEqual([1, 2]);
  await driver.answer("raise", higher);
  expect([driver.view.status, driver.calls()]).toEqual(["done", 5]);
});

test("a resume can set a limit, which takes the place of an open budget card", async () => {
  const driver = await budgeted({ calls: 1, usd: 9 });
  const { budget, cards } = await driver.resume({ budget: { calls: 3 } });
  expect([budget, cards.length, driver.calls()]).toEqual([{ calls: 3, usd: 9 }, 1, 3]);
  await expect(driver.resume({ budget: { calls: 0 } })).rejects.toMatchObject({ code: "invalid-input" });
});

test.each([
  ["counts what it had cost by then", { inputTokens: 9, atLeastUsd: 0.5 }, "usd", 2],
  ["and used tokens at no known price can't be measured", { inputTokens: 9 }, "unmeasured", 1],
])("a call that failed %s", async (_name, usage, overrun, calls) => {
  const driver = await budgeted({ usd: 1 }, { reply: { ok: false, kind: "crash", message: "", usage } });
  expect([driver.view.cards[0].subject.overrun, driver.view.usage.costUsd]).toEqual([overrun, null]);
  expect(driver.calls()).toBe(calls);
});

test("an outage outlasts its process for as long as its card is open", async () => {
  const halt = new AbortController();
  const workflow = onePhase((ctx) =>
    Promise.all([
      ctx.agent("first", call),
      ctx
        .step(
          "wait",
          ({ signal }) => halt.signal.aborted || new Promise((end) => signal.addEventListener("abort", end)),
        )
        .then(() => ctx.agent("second", call)),
    ]),
  );
  const onEvent = ({ type }) => type === "card-opened" && halt.abort();
  const reply = { ok: false, kind: "quota", message: "" };
  const driver = await budgeted(undefined, { workflow, reply, onEvent, signal: halt.signal });
  const { cards } = await driver.resume({ signal: undefined });
  expect([cards.length, driver.calls()]).toEqual([1, 1]);
});

test("with no number the limit doubles, and abort ends the run", async () => {
  const driver = await budgeted({ calls: 2 }, { language: "zh-CN" });
  await driver.answer("raise");
  expect([driver.view.cards[0].body, driver.calls()]).toEqual(["已达到 4 次代理调用的上限。", 4]);
  await driver.answer("abort");
  expect([driver.view.status, driver.calls()]).toEqual(["aborted", 4]);
});

test("calls made at once, repairs included, never exceed a budget in calls, and share one card", async () => {
  const check = async (calls, width, valid) => {
    const swallowing = (step) => step.agent(call).catch(() => "swallowed");
    const workflow = onePhase((ctx) =>
      Promise.all(Array.from({ length: width }, (_, n) => ctx.step(`s${n}`, swallowing))),
    );
    const driver = await budgeted({ calls }, { workflow, reply: { ok: true, output: valid ? "" : 0 } });
    expect(driver.calls()).toBeLessThanOrEqual(calls);
    expect(driver.view.cards).toHaveLength(width * (valid ? 1 : 2) > calls ? 1 : 0);
    while (driver.view.status === "waiting") await driver.answer("raise");
    expect(driver.view.result).not.toContain("swallowed");
  };
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 8 }), fc.boolean(), check),
    { seed: 1, numRuns: 40 },
  );
});

test("a budget in dollars that can't be measured is refused, beforehand where that is known", async () => {
  const store = memoryStore();
  const agent = Object.assign(vi.fn(), { reportsCost: false });
  await expect(budgeted({ usd: 1 }, { agent, store })).rejects.toMatchObject({ code: "unmeasurable-budget" });
  expect(await store.list()).toEqual([]);

  const driver = await budgeted({ usd: 1 }, { reply: { ok: true, output: "" } });
  expect([driver.view.cards[0].subject.overrun, driver.view.usage.costUsd, driver.calls()]).toEqual([
    "unmeasured",
    null,
    1,
  ]);
  await driver.answer("drop-limit");
  expect([driver.view.status, driver.view.budget]).toEqual(["done", undefined]);
});
