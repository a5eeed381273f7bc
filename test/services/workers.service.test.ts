import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { commandAgent } from "@gatewright/adapters/command";
import { scriptedAgent } from "@gatewright/adapters/scripted";
import { byRole, readEvents } from "@gatewright/core";
import { storeWithTrees } from "@gatewright/git-guard";
import { expect, onTestFinished, test, vi } from "vitest";
import { PASS, planOf, slimRun, task } from "../slim-task.js";
import { usePostgres } from "./database.js";
import { useTemporal } from "./queue.js";
import { background } from "./servers.js";

/* slim-task on worker processes of the built package. */

const newDatabase = usePostgres();
const newQueue = useTemporal();

const AGENT = `sh ${resolve("test/services/agent.sh")}`;
const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });
const planFor = (tasks) => planOf(tasks, { checks: ["test -d out"] });
const writing = (id, dependsOn = []) => task(id, [`out/${id}.txt`], { dependsOn });

/** A checkout with an uncommitted edit, a tree remote, and the desk through which tests watch and hold agents. */
function team() {
  const { p, settings, remote, placeFor, executor } = newQueue();
  const desk = join(p.scratch, "desk");
  mkdirSync(desk);
  const launch = (script, more, place) => {
    const child = background(
      "node",
      [resolve("test/services", script), JSON.stringify({ ...settings, ...more })],
      place,
    );
    onTestFinished(() => child.stop("SIGKILL").then(() => {}));
    return child;
  };
  return {
    p,
    desk,
    remote,
    launch,
    hold: (id) => writeFileSync(join(desk, `hold-${id}`), ""),
    letGo: (id) => rmSync(join(desk, `hold-${id}`)),
    starts: (id) =>
      (existsSync(join(desk, "log")) ? readFileSync(join(desk, "log"), "utf8").trim().split("\n") : [])
        .map((line) => line.split(" "))
        .flatMap(([task, worker, pid]) => (id && id !== task ? [] : { task, worker, pid: Number(pid) })),
    async worker(name) {
      const { cwd, env } = placeFor(name);
      const place = { cwd, env: { ...env, DESK: desk, WORKER: name } };
      const child = launch("worker.mjs", { agent: AGENT, concurrency: 3 }, place);
      await child.until(() => child.output().includes("ready"));
      return child;
    },
    executor,
  };
}

const isAlive = (pid) => /^\s*[^Z\s]/.test(String(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout));

test("24 tasks on three workers, one of them killed in mid-task, give the tree that a local run gives", async () => {
  const ids = Array.from({ length: 24 }, (_, n) => `t${n}`);
  const tasks = ids.map((id, n) => writing(id, n < 8 ? [] : [ids[n - 8], ids[n - 7]]));
  const input = { plan: planFor(tasks), concurrency: 9, schedule: "eager" };
  const outcomeOf = async (driver, { p }) => {
    const { status } = await driver.answer("commit", "commit");
    // The evidence beside the code holds times.
    return [status, p.git("ls-tree", "HEAD", "a.txt", "b.txt", "out"), p.git("ls-files", "out").split("\n").length];
  };

  const [local, remote] = [team(), team()];
  const names = ["one", "two", "three"];
  const starting = Promise.all(names.map(remote.worker));
  const inProcess = commandAgent(AGENT, { env: { ...local.p.env, DESK: local.desk, WORKER: "local" } });
  const agent = byRole({ default: inProcess, "document-reviewer": scriptedAgent({ "document-reviewer": PASS }) });
  const expected = await outcomeOf(await slimRun(local.p, { input, agent }).approved(), local);

  const workers = await starting;
  remote.hold("t9");
  const driver = slimRun(remote.p, { input, executor: await remote.executor() });
  const driving = driver.approved();
  await eventually(() => expect(remote.starts("t9")).toHaveLength(1));
  const [{ worker: victim }] = remote.starts("t9");
  await workers[names.indexOf(victim)].stop("SIGKILL");
  remote.letGo("t9");
  await driving;

  expect(await outcomeOf(driver, remote)).toEqual(expected);
  expect(expected[2]).toBe(24);
  expect(driver.calls("implementer")).toEqual([]);
  expect(remote.starts("t9").map(({ worker }) => worker === victim)).toEqual([true, false]);
  expect(new Set(remote.starts().map(({ worker }) => worker)).size).toBe(3);
  // Only what the dead worker had in hand was done again.
  const again = remote.starts().filter(({ task }, at, all) => all.findLastIndex((start) => start.task === task) > at);
  expect(new Set(again.map(({ worker }) => worker))).toEqual(new Set([victim]));
  expect(driver.view.usage.inputTokens).toBeGreaterThanOrEqual(250);
}, 120_000);

test("a restarted coordinator joins jobs that are running or have finished, and counts each once", async () => {
  const { p, remote, launch, worker, executor, hold, letGo, starts } = team();
  const [database] = await Promise.all([newDatabase(), worker("one")]);
  const input = { plan: planFor([writing("quick"), writing("slow")]) };
  for (const id of ["quick", "slow"]) hold(id);
  const first = launch("coordinator.mjs", { database: database.url, input }, { cwd: p.cwd, env: p.env });
  await first.until(() => starts().length === 2);
  await first.stop("SIGKILL");
  const parcels = () => p.git("ls-remote", "../trees").split("\n").length;
  const before = parcels();
  letGo("quick");
  await eventually(() => expect(parcels()).toBe(before + 1));

  const store = storeWithTrees(await database.open(), { ...p, remote });
  const onEvent = ({ type, task }) => type === "agent-finished" && task === "quick" && letGo("slow");
  const driver = slimRun(p, { store, executor: await executor(), onEvent });
  await driver.resume();
  expect((await driver.commit()).status).toBe("done");
  expect(starts()).toHaveLength(2);
  const calls = (await readEvents(store, "run")).flatMap(({ calls = [] }) => calls.map(({ role }) => role));
  expect(calls).toEqual(["document-reviewer", "implementer", "implementer", "auditor"]);
  expect(await remote.runs(p)).toEqual([]);
});

test("stopping a run, or a worker, ends the agent's processes, and the job can be done again", async () => {
  const { p, worker, executor, hold, letGo, starts } = team();
  const first = await worker("one");
  const stop = new AbortController();
  const input = { plan: planFor([writing("slow")]) };
  hold("slow");
  const driver = slimRun(p, { input, executor: await executor(), signal: stop.signal });
  const driving = driver.approved();
  await eventually(() => expect(starts()).toHaveLength(1));
  expect(isAlive(starts()[0].pid)).toBe(true);
  stop.abort();
  await driving;
  expect(isAlive(starts()[0].pid)).toBe(false);
  expect(driver.view.usage.calls).toBe(2);

  const again = { signal: undefined };
  await driver.resume(again);
  const resuming = driver.answer("interrupted", "continue", "", again);
  await eventually(() => expect(starts()).toHaveLength(2));
  expect(await first.stop("SIGTERM")).toBe(0);
  expect([isAlive(starts()[1].pid), first.output()]).toEqual([false, "ready\n"]);
  letGo("slow");
  await Promise.all([worker("two"), resuming]);
  driver.card("commit");
  // The document's review, two stopped turns, the finished one, and the audit.
  expect(driver.view.usage.calls).toBe(5);
});
