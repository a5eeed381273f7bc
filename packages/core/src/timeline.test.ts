import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { answer, defineWorkflow, memoryStore, readEvents, resume, run, Timeline } from "./index.js";

const phase = (next = []) => ({ input: z.unknown(), next });
const reply = z.object({ n: z.number() });
const call = (task) => ({ role: "writer", task, prompt: "p", output: reply });
const usage = { inputTokens: 10, outputTokens: 1, costUsd: 0.5 };

const inner = defineWorkflow({ name: "inner", version: 1, start: "a/b", output: z.null(), phases: { "a/b": phase() } });
const called = inner.implement({ "a/b": (ctx) => ctx.agent("ask", call()).then(() => ctx.done(null)) });

const outer = defineWorkflow({
  name: "outer",
  version: 1,
  start: "work",
  output: z.null(),
  phases: { work: phase(["wrap"]), wrap: phase() },
}).implement({
  async work(ctx) {
    ctx.note("plan", { kind: "plan-started", text: "", data: { tasks: [{ id: "x/y" }, { id: "never" }] } });
    const task = ctx.scope("tasks").scope("x/y#1");
    task.note("started", { kind: "task-started", text: "", data: { task: "x/y" } });
    await task.step("start", () => {});
    await task.gate("check", { title: "Go?", options: ["go"] });
    await task.agent("turn", call("x/y"));
    task.note("finished", { kind: "task-finished", text: "", data: { task: "x/y" } });
    return ctx.goto("wrap", null);
  },
  wrap: (ctx) => ctx.call("sub", called, null).then(() => ctx.done(null)),
});

const shape = ({ activities }) => activities.map((a) => `${a.parent?.name ?? ""} > ${a.kind} ${a.name} ${a.state}`);

test("live events, the journal and a late start all give the same tree", async () => {
  let replies = 0;
  // The first reply does not fit, so it is repaired in a second conversation.
  const agent = async () => ({ ok: true, output: replies++ === 0 ? {} : { n: 1 }, usage });
  const [live, late] = [new Timeline(), new Timeline()];
  const host = { id: "r", store: memoryStore(), agent };
  const { cards } = await run(outer, { ...host, input: null, onEvent: (event) => live.add(event) });
  expect(shape(live)).toEqual([" > phase work running", "work > task x/y waiting", "x/y > card check waiting"]);

  await answer(host.store, { run: "r", card: cards[0].id, option: "go", by: { kind: "person" } });
  const view = await resume(outer, { ...host, onEvent: (event) => [live, late].map((each) => each.add(event)) });
  const stored = new Timeline(await readEvents(host.store, "r"));
  expect(shape(stored)).toEqual([
    " > phase work done",
    "work > task x/y done",
    "x/y > card check done",
    "x/y > agent writer failed",
    "x/y > agent writer done",
    " > phase wrap done",
    "wrap > phase a/b done",
    "a/b > agent writer done",
  ]);
  expect(shape(live)).toEqual(shape(stored));
  expect(shape(late)).toEqual(shape(stored).filter((line) => !line.includes("card")));
  for (const timeline of [live, late, stored]) expect([timeline.usage, timeline.open.size]).toEqual([view.usage, 0]);
  expect([...stored.plans[0].started.keys()]).toEqual(["x/y"]);
});

const noted = (at, key, kind, data) => ({ type: "progress-noted", at, key, note: { kind, text: "", data } });
const begun = [
  { type: "run-started", at: 0, workflow: "w" },
  { type: "phase-entered", at: 0, key: "", phase: "p", visit: 1 },
];

test("time on a card and time stopped are not work, and are not taken off twice", () => {
  const timeline = new Timeline([
    ...begun,
    noted(10, "p#1/t/started", "task-started", { task: "t" }),
    { type: "card-opened", at: 20, key: "p#1/t/card", card: { id: "c", kind: "k" } },
    { type: "run-paused", at: 30 },
    { type: "run-resumed", at: 1000 },
    { type: "card-answered", at: 1005, card: "c", answer: {} },
  ]);
  expect([timeline.worked(1010), timeline.worked(1010, timeline.activities[1])]).toEqual([40, 15]);
});

test("tasks that are planned again are stopped, and those of a plan alongside are not", () => {
  const plan = (scope, id) => [
    noted(1, `p#1/${scope}/plan`, "plan-started", { tasks: [{ id }] }),
    noted(1, `p#1/${scope}/tasks/${id}#1/started`, "task-started", { task: id }),
  ];
  const { plans } = new Timeline([...begun, ...plan("one", "a"), ...plan("two", "b"), ...plan("three", "a")]);
  expect(plans.map(({ started }) => [...started.values()][0].state)).toEqual(["stopped", "running", "running"]);
});

test("whatever a host notes, nothing is open once the run has ended", () => {
  const kind = fc.constantFrom("plan-started", "task-started", "task-finished", "audit-started", "audit-finished");
  const data = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom({ task: "a" }, { task: "__proto__" }, { tasks: [{ id: "a" }] }, { round: 1, limit: 3 }),
  );
  const key = fc.constantFrom("p#1/n", "p#1/a/n", "p#1/a/b/n", "p#1/c/n");
  const property = fc.property(fc.array(fc.tuple(key, kind, data)), (notes) => {
    const events = [...begun, ...notes.map((note) => noted(1, ...note)), { type: "run-finished", at: 2 }];
    expect([...new Timeline(events).open]).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
