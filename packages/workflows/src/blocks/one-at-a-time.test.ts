import { defineWorkflow } from "@gatewright/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { project } from "../../../../test/project.js";
import { planOf, task } from "../../../../test/slim-task.js";
import { reviewRun } from "../../../../test/task-review.js";
import { flow, releaseWork, skein, slimTask, taskReview } from "../index.js";

const host = (main) =>
  defineWorkflow({
    name: "host",
    version: 1,
    start: "main",
    output: z.unknown(),
    phases: { main: { input: z.unknown(), next: [] } },
  }).implement({ main: async (ctx) => ctx.done(await main(ctx)) });

const change = (name) => ({ name, plan: planOf([task(name, [`${name}.txt`])]) });
const BUSY = { code: "run-busy", message: expect.stringContaining("one at a time") };

test("two at once fail the run before an agent is paid, and again on a resume", async () => {
  const workflow = host((ctx) => Promise.all(["a", "b"].map((name) => ctx.call(name, taskReview, change(name)))));
  const r = await reviewRun(project(), { workflow });
  expect([r.view.error, (await r.resume()).error]).toEqual([BUSY, BUSY]);
  expect(r.calls("implementer")).toEqual([]);
});

test.each([
  ["slim-task", slimTask],
  ["flow", flow],
  ["skein", skein],
])("%s is refused while another waits on a card, which then lands its own work", async (_, second) => {
  const p = project();
  const workflow = host(async (ctx) => {
    const late = ctx.gate("start", { title: "", options: ["go"] }).then(() => ctx.call("b", second, { task: "More" }));
    return Promise.all([ctx.call("a", taskReview, change("a")), late.catch(({ code }) => code)]);
  });
  const r = await reviewRun(p, { workflow });
  await r.answer("start", "go");
  expect([(await r.commit()).result[1], p.committed()]).toEqual(["run-busy", ["a.txt"]]);
});

test("the next can be called after one that was aborted, and after one that was stopped and given up", async () => {
  const p = project();
  const workflow = host(async (ctx) => {
    await ctx.call("a", taskReview, change("a"));
    const stop = new AbortController();
    const stopped = ctx.scope("stopped", { signal: stop.signal }).call("b", taskReview, change("b"));
    await Promise.race([stopped, ctx.gate("stop", { title: "", options: ["now"] })]);
    stop.abort();
    await releaseWork(ctx);
    return ctx.call("c", taskReview, change("c"));
  });
  const r = await reviewRun(p, { workflow });
  await r.through("commit abort", "stop now");
  expect([(await r.commit()).status, p.committed()]).toEqual(["done", ["c.txt"]]);
});
