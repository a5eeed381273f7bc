import { once } from "node:events";
import { join } from "node:path";
import { scriptedAgent } from "@gatewright/adapters/scripted";
import { defineJob, defineWorkflow, memoryStore, resume, run } from "@gatewright/core";
import { objectIdSchema } from "@gatewright/git-guard";
import { expect, test } from "vitest";
import { z } from "zod";
import { planOf, slimRun, task } from "../slim-task.js";
import { useTemporal } from "./queue.js";
import { freePort } from "./servers.js";

/* What the executor makes of a worker's answers. The workers run in this process. */

const newQueue = useTemporal();

const jobOf = (run, output = z.unknown()) => defineJob({ kind: "test", input: z.string(), output, run });
const ask = (step) => step.agent({ role: "helper", prompt: "Help.", output: z.string() });
const helper = () => scriptedAgent({ helper: { output: "Helped.", usage: { inputTokens: 7 } } });

const oneJob = (handler) =>
  defineWorkflow({
    name: "one-job",
    version: 1,
    start: "work",
    output: z.unknown(),
    phases: { work: { input: z.string(), next: [] } },
  }).implement({ work: async (ctx, input) => ctx.done(await ctx.job("job", handler, input)) });

/** Runs a workflow of one job, which the worker may handle in its own way. */
async function runJob(handler, { input = "", onWorker = handler, ...worker } = {}) {
  const { p, executor, workerHere } = newQueue();
  await workerHere({ handlers: [onWorker], agent: helper(), ...worker });
  const options = { ...p, id: "run", store: memoryStore(), executor: await executor({ handlers: [handler] }) };
  return { view: await run(oneJob(handler), { ...options, input }), again: () => resume(oneJob(handler), options) };
}

test("input and output may be awkward, and far larger than Temporal's payloads", async () => {
  const input = `\0 \ud800 中文 ${"x".repeat(5 << 20)}`;
  const { view } = await runJob(
    jobOf(async (text) => `${text}!`),
    { input },
  );
  expect([view.error, view.result === `${input}!`]).toEqual([undefined, true]);
});

test("an error in a job fails the run with its reason, masked, and is paid for once until a resume", async () => {
  const agent = helper();
  const handler = jobOf(async (_, step) => {
    await ask(step);
    if (agent.calls.length === 1) throw new Error(`Broke on ${step.env.SOME_TOKEN}`);
    return "mended";
  });
  const { view, again } = await runJob(handler, { agent, env: { SOME_TOKEN: "made-up-token" } });
  expect(view.error.message).toBe('A "test" job failed on a worker: Broke on [hidden]');
  expect(view.usage).toMatchObject({ calls: 1, inputTokens: 7 });
  expect(await again()).toMatchObject({ result: "mended", usage: { calls: 2, inputTokens: 14 } });
});

test("output that does not fit, or names a tree that was not sent, is refused, and a resume asks again", async () => {
  const outputs = [{ tree: 1 }, { tree: "a".repeat(40) }, { tree: null }];
  const onWorker = jobOf((_, step) => ask(step).then(() => outputs.shift()));
  const { view, again } = await runJob(jobOf(onWorker.run, z.object({ tree: objectIdSchema.nullable() })), {
    onWorker,
  });
  expect(view.error.message).toMatch(/output is not valid/);
  expect((await again()).error.message).toMatch(/named a{40} and did not send it/);
  expect(await again()).toMatchObject({ result: { tree: null }, usage: { calls: 3 } });
});

test("a job that reaches for the run's journal is told why it can't", async () => {
  const { view } = await runJob(jobOf(async (_, step) => step.memos.get("any")));
  expect(view.error.message).toMatch(/Put what it needs in its input/);
});

test("the coordinator measures scope itself, whatever a worker's agent reports", async () => {
  const { p, executor, workerHere } = newQueue();
  await workerHere({ agent: scriptedAgent({ implementer: { write: { "a.txt": "in\n", "stray.txt": "out\n" } } }) });
  const driver = await slimRun(p, { executor: await executor() }).approved();
  expect(driver.card("scope-violation").subject.paths).toEqual(["stray.txt"]);
});

test("a worker that lacks a copied file or a submodule says so before any agent is paid", async () => {
  const { p, executor, workerHere } = newQueue();
  p.commit({ "gatewright.config.json": JSON.stringify({ copy: [".env", "absent"] }) });
  p.sh("git clone -q . ../library && git -c protocol.file.allow=always submodule add -q ../library lib");
  p.sh("git commit -qm 'Add a library' && git clone -q . ../clone && echo A=1 >.env && echo .env >>.git/info/exclude");
  const agent = scriptedAgent({
    implementer: { write: { "a.txt": "new\n" } },
    auditor: { output: { pass: true, issues: [], notes: "Read it all." } },
  });
  await workerHere({ agent, cwd: join(p.scratch, "clone") });
  const input = { plan: planOf([task("a", ["a.txt"])], { checks: ["test -f .env -a -f lib/a.txt"] }) };
  const host = { input, executor: await executor({ attempts: 1 }) };
  const tryOnce = () => slimRun(p, host).approved();

  expect((await tryOnce()).view.error.message).toMatch(/lacks ".env", which "copy" lists/);
  p.sh("echo A=2 >../clone/.env");
  expect((await tryOnce()).view.error.message).toMatch(/lacks commit \w+ of the submodule "lib"/);
  expect(agent.calls).toEqual([]);
  p.sh("git clone -q ../library ../clone/lib");
  (await tryOnce()).card("commit");
});

test("a repository that uses Git LFS is refused, since its content would not come back", async () => {
  const { p, executor } = newQueue();
  p.commit({ "assets/.gitattributes": "*.png filter=lfs diff=lfs merge=lfs -text\n" });
  const { view } = await slimRun(p, { executor: await executor() }).approved();
  expect(view.error.message).toMatch(/uses Git LFS/);
});

/** Four tasks on a worker that has room for them all. Each call of `implement` also writes its task's file. */
async function fourTasks(implement, host) {
  const { p, executor, workerHere } = newQueue();
  const implementer = async ({ task }) => ({ write: { [`${task}.txt`]: task }, ...(await implement()) });
  const agent = scriptedAgent({ implementer, auditor: { output: { pass: true, issues: [], notes: "Read it all." } } });
  await workerHere({ agent });
  const tasks = ["w", "x", "y", "z"].map((id) => task(id, [`${id}.txt`]));
  const input = { plan: planOf(tasks, { checks: ["true"] }) };
  return { agent, driver: await slimRun(p, { input, executor: await executor(), ...host }).approved() };
}

test("no job calls an agent past the budget, and raising it pays only for the rest", async () => {
  const { agent, driver } = await fourTasks(() => {}, { budget: { calls: 3 } });
  expect([agent.calls.length, driver.view.usage.calls]).toEqual([2, 3]);
  await driver.answer("budget", driver.offered("budget")[0], "6", { budget: undefined });
  driver.card("commit");
  expect([agent.calls.length, driver.view.usage.calls]).toEqual([5, 6]);
});

test("the cap on calls holds, and an outage on a worker stops the other jobs on one card", async () => {
  let fail = "quota";
  const bothCalled = new AbortController();
  let calls = 0;
  const implement = async () => {
    if (++calls === 1) await once(bothCalled.signal, "abort");
    bothCalled.abort();
    return { fail };
  };
  const { driver } = await fourTasks(implement, { limit: 2 });
  expect([calls, driver.view.cards.length]).toEqual([2, 1]);
  fail = undefined;
  await driver.answer(driver.view.cards[0].kind, "retry");
  driver.card("commit");
  expect(calls).toBe(6);
});

test("mistakes in setting up are reported before any job", async () => {
  const { executor } = newQueue();
  const warnings = [];
  await executor({ onWarning: (text) => warnings.push(text) });
  expect(warnings).toEqual([expect.stringMatching(/^No worker is on task queue/)]);
  await expect(executor({ namespace: "absent" })).rejects.toThrow(/absent/);
  await expect(executor({ address: `me:s3cret@127.0.0.1:${await freePort()}` })).rejects.toThrow(
    /^Give .* 127.0.0.1:7233.$/,
  );
  await expect(executor({ attempts: 0 })).rejects.toThrow(/whole number/);
});
