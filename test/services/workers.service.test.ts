import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readEvents } from "@gatewright/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, commandLine } from "../command-line.js";
import { planOf, task } from "../slim-task.js";
import { usePostgres } from "./database.js";
import { useTemporal } from "./queue.js";
import { background, freePort } from "./servers.js";

/* slim-task through the built command, with `gatewright worker` processes. */

const newDatabase = usePostgres();
const newQueue = useTemporal();

const AGENT = `command:sh ${resolve("test/services/agent.sh")}`;
const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });
const writing = (id, dependsOn = []) => task(id, [`out/${id}.txt`], { dependsOn });
const isAlive = (pid) => /^\s*[^Z\s]/.test(String(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout));

/** A checkout with an uncommitted edit, a plan, and the desk through which tests watch and hold agents. */
function team(tasks, variables = {}) {
  const { p, settings, remote, placeFor } = newQueue();
  const [desk, plan] = [join(p.scratch, "desk"), join(p.scratch, "plan.json")];
  mkdirSync(desk);
  writeFileSync(plan, JSON.stringify(planOf(tasks, { checks: ["test -d out"] })));
  const env = { DESK: desk, WORKER: "coordinator", GATEWRIGHT_TREES: settings.remote, ...variables };
  const command = commandLine(p, { env });
  const onWorkers = ["--temporal", settings.address, "--task-queue", settings.taskQueue];
  return {
    ...command,
    p,
    remote,
    onWorkers,
    hold: (id) => writeFileSync(join(desk, `hold-${id}`), ""),
    letGo: (id) => rmSync(join(desk, `hold-${id}`)),
    starts: (id) =>
      (existsSync(join(desk, "log")) ? readFileSync(join(desk, "log"), "utf8").trim().split("\n") : [])
        .map((line) => line.split(" "))
        .flatMap(([task, worker, pid]) => (id && id !== task ? [] : { task, worker, pid: Number(pid) })),
    /** Starts the run, and approves its design in a process that is left to do the work. */
    async build(...flags) {
      const first = await command.gatewright("run", "slim-task", "--plan", plan, ...flags);
      const { run, cards } = await command.answer(first, "approve");
      return { run, ...command.start("answer", run, cards[0].id, "approve") };
    },
    async worker(name) {
      const place = placeFor(name);
      const args = [BIN, "worker", ...onWorkers, "--agent", AGENT, "--concurrency", "3"];
      const child = background("node", args, { cwd: place.cwd, env: { ...place.env, ...env, WORKER: name } });
      onTestFinished(() => child.stop("SIGKILL").then(() => {}));
      await child.until(() => child.output().includes("Taking jobs"));
      return child;
    },
  };
}

test("24 tasks on three workers, one of them killed in mid-task, give the tree that a local run gives", async () => {
  const ids = Array.from({ length: 24 }, (_, n) => `t${n}`);
  const tasks = ids.map((id, n) => writing(id, n < 8 ? [] : [ids[n - 8], ids[n - 7]]));
  const flags = ["--agent", AGENT, "--concurrency", "9", "--schedule", "eager"];
  const outcomeOf = async ({ p, answer }, { reply }) => {
    const { status } = await answer(await reply, "commit");
    // The evidence beside the code holds times.
    return [status, p.git("ls-tree", "HEAD", "a.txt", "b.txt", "out"), p.git("ls-files", "out").split("\n").length];
  };

  const [local, remote] = [team(tasks, { GATEWRIGHT_TREES: "" }), team(tasks)];
  const names = ["one", "two", "three"];
  const workers = await Promise.all(names.map(remote.worker));
  remote.hold("t1");
  const building = await remote.build(...flags, ...remote.onWorkers);
  await eventually(() => expect(remote.starts("t1")).toHaveLength(1));
  const [{ worker: victim }] = remote.starts("t1");
  await workers[names.indexOf(victim)].stop("SIGKILL");
  remote.letGo("t1");

  // The local run fits into the half minute that it takes to give a silent worker up.
  const expected = await outcomeOf(local, await local.build(...flags));
  expect(await outcomeOf(remote, building)).toEqual(expected);
  expect(expected[2]).toBe(24);
  expect(remote.starts("t1").map(({ worker }) => worker === victim)).toEqual([true, false]);
  expect(new Set(remote.starts().map(({ worker }) => worker))).toEqual(new Set(names));
  // Only what the dead worker had in hand was done again.
  const again = remote.starts().filter(({ task }, at, all) => all.findLastIndex((start) => start.task === task) > at);
  expect(new Set(again.map(({ worker }) => worker))).toEqual(new Set([victim]));
  expect((await building.reply).usage.inputTokens).toBeGreaterThanOrEqual(260);
}, 180_000);

test("a repository that uses Git LFS is refused before a run is stored", async () => {
  const { p, gatewright, onWorkers } = team([]);
  p.commit({ ".gitattributes": "*.png filter=lfs\n" });
  const { error } = await gatewright("run", "slim-task", "Add a logo", "--agent", AGENT, ...onWorkers);
  expect([error.message, (await gatewright("status")).runs]).toEqual([expect.stringContaining("Git LFS"), []]);
});

test("a restarted coordinator joins jobs that are running or have finished, and counts each once", async () => {
  const database = await newDatabase();
  const t = team([writing("quick"), writing("slow")], { GATEWRIGHT_STORE: database.url });
  // The coordinator has no key for the roles that workers play.
  const agents = { default: AGENT, implementer: "anthropic", auditor: "anthropic" };
  t.p.commit({ "gatewright.config.json": JSON.stringify({ agents }) });
  for (const id of ["quick", "slow"]) t.hold(id);
  const [{ run, child, reply }] = await Promise.all([t.build(...t.onWorkers), t.worker("one")]);
  await eventually(() => expect(t.starts()).toHaveLength(2));
  child.kill("SIGKILL");
  await reply;
  const parcels = () => t.p.git("ls-remote", "../trees").split("\n").length;
  const before = parcels();
  t.letGo("quick");
  await eventually(() => expect(parcels()).toBe(before + 1));

  const second = t.start("resume", run);
  let progress = "";
  second.child.stderr.on("data", (chunk) => (progress += chunk));
  await eventually(() => expect(progress).toContain("▸ implementer · slow"));
  t.letGo("slow");
  // Landing needs no workers, so it does not matter that Temporal is not there.
  const nowhere = ["--temporal", `127.0.0.1:${await freePort()}`];
  const landed = await t.answer(await t.answer(await second.reply, "commit", ...nowhere), "keep-local", ...nowhere);
  expect([landed.status, t.starts().length, await t.remote.runs(t.p)]).toEqual(["done", 2, []]);
  const calls = (await readEvents(await database.open(), run)).flatMap(({ calls = [] }) => calls);
  expect(calls.map(({ role }) => role)).toEqual(["document-reviewer", "implementer", "implementer", "auditor"]);
}, 120_000);

test("stopping the coordinator or the worker, or cancelling a killed run, ends the agent's processes", async () => {
  const t = team([writing("slow")]);
  const agentNumber = async (count) => {
    await eventually(() => expect(t.starts()).toHaveLength(count));
    const { pid } = t.starts().at(-1);
    expect(isAlive(pid)).toBe(true);
    return pid;
  };
  t.hold("slow");
  const [first, worker] = await Promise.all([t.build("--agent", AGENT, ...t.onWorkers), t.worker("one")]);
  let pid = await agentNumber(1);
  first.child.kill("SIGINT");
  const stopped = await first.reply;
  expect([stopped.exit, stopped.usage.calls, isAlive(pid)]).toEqual([130, 2, false]);

  const { run, cards } = await t.gatewright("resume", first.run);
  const second = t.start("answer", run, cards[0].id, "continue");
  pid = await agentNumber(2);
  expect([await worker.stop("SIGTERM"), isAlive(pid)]).toEqual([0, false]);
  expect(worker.output()).not.toContain("gatewright:");

  await t.worker("two");
  pid = await agentNumber(3);
  second.child.kill("SIGKILL");
  await second.reply;
  expect((await t.gatewright("cancel", run)).status).toBe("aborted");
  await eventually(() => expect(isAlive(pid)).toBe(false));
}, 120_000);

test("a worker that starts deletes what a killed one has pinned in its clone, and nothing of a live one's", async () => {
  const t = team([writing("slow")]);
  const pins = () => t.p.git("-C", "../one", "for-each-ref", "refs/gatewright/");
  t.hold("slow");
  const [{ child, reply }, first] = await Promise.all([t.build("--agent", AGENT, ...t.onWorkers), t.worker("one")]);
  await eventually(() => expect(t.starts()).toHaveLength(1));
  const held = pins();
  await (await t.worker("one")).stop("SIGKILL");
  expect([pins(), held]).toEqual([held, expect.stringContaining("-job-")]);

  await first.stop("SIGKILL");
  t.letGo("slow");
  await t.worker("one");
  // By now the job may have been taken again, under another owner.
  expect(pins()).not.toContain(/[\w-]+-job-\w+/.exec(held)[0]);
  child.kill("SIGKILL");
  await reply;
}, 120_000);
