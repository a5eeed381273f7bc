import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scriptedAsk } from "@gatewright/adapters/scripted";
import { localExecutor } from "@gatewright/core";
import { expect, test } from "vitest";
import { lines } from "../../../../test/project.js";
import { writeFiles } from "../../../../test/scratch.js";
import { codeIn, planOf, readyProject, slimRun, task } from "../../../../test/slim-task.js";
import { deferred } from "../../../core/src/one-phase.fixture.js";
import { jobHandlers } from "../index.js";

const ownFile = ({ task }) => ({ write: { [`${task}.txt`]: task } });
const own = (id, dependsOn = []) => task(id, [`${id}.txt`], { dependsOn });
const untilStopped = ({ signal }) => sleep(60_000, {}, { signal });
const recover = (p, reason) => p.sh(reason.match(/git diff-tree .*/g).join("\n"));

test.each(["layers", "eager"])("with %s, a task starts from its ancestors' work and no other", async (schedule) => {
  const p = readyProject();
  const seen = {};
  const implementer = (request) => {
    seen[request.task] = readdirSync(request.folder)
      .filter((name) => /^t\d/.test(name))
      .join();
    return ownFile(request);
  };
  const plan = planOf([own("t1"), own("t2"), own("t3", ["t1"]), own("t4", ["t3"]), own("t5", ["t2", "t3"])]);
  const sent = [];
  const executor = (job, step) =>
    localExecutor(jobHandlers)(JSON.parse(sent[sent.push(JSON.stringify(job)) - 1]), step);
  const run = await slimRun(p, {
    input: { plan, schedule, concurrency: 1 },
    model: { implementer },
    executor,
  }).approved();
  await run.commit();
  expect(seen).toEqual({ t1: "", t2: "", t3: "t1.txt", t4: "t1.txt,t3.txt", t5: "t1.txt,t2.txt,t3.txt" });
  expect(codeIn(p)).toHaveLength(5);
  expect(sent.join()).not.toContain(p.scratch);
});

const straying = { "implementer:stray": { write: { "stray.txt": "ok", "b.txt": "strayed" } }, implementer: ownFile };

test("a task that waits on a card holds up its dependants and no others", async () => {
  const plan = planOf([own("stray"), own("free"), own("after", ["stray"]), own("later", ["free"])]);
  const input = { plan, schedule: "eager", concurrency: 1 };
  const run = await slimRun(readyProject(), { input, model: straying }).approved();
  expect(run.offered("scope-violation")).toEqual(["discard-extra", "widen", "rollback", "abort"]);
  expect(
    run
      .calls("implementer")
      .map(({ task }) => task)
      .sort(),
  ).toEqual(["free", "later", "stray"]);
});

test("widening goes through the design card and pays for no task again, whatever was decided before", async () => {
  const p = readyProject();
  const plan = planOf([own("first"), own("second", ["first"]), own("stray", ["second"])]);
  const model = { ...straying, "implementer:first": { write: { "first.txt": "ok", "junk.txt": "junk" } } };
  const run = await slimRun(p, { input: { plan }, model }).approved();
  await run.answer("scope-violation", "discard-extra");
  await run.answer("scope-violation", "widen");
  expect(run.card("design").subject.plan.tasks[2].files).toEqual(["stray.txt", "b.txt"]);
  await run.answer("design", "approve");
  await run.commit();
  expect([codeIn(p), run.calls("implementer").length]).toEqual([["b.txt", "first.txt", "second.txt", "stray.txt"], 3]);
});

test("widening lets calls in flight finish, and keeps what they made", async () => {
  const slow = async (request) => sleep(500).then(() => ownFile(request));
  const ask = scriptedAsk({ "scope-violation": "widen" });
  const input = { plan: planOf([own("stray"), own("slow")]) };
  const run = await slimRun(readyProject(), { input, model: { ...straying, implementer: slow }, ask }).approved();
  await run.answer("design", "approve");
  expect([run.card("commit").kind, run.calls("implementer").length]).toEqual(["commit", 2]);
});

test("widening does not wait for a task that the budget has stopped", async () => {
  const input = { plan: planOf([own("stray"), own("x"), own("y"), own("z")]), concurrency: 1 };
  const run = await slimRun(readyProject(), {
    input,
    model: { ...straying, implementer: ownFile },
    budget: { calls: 2 },
  }).approved();
  expect(run.view.cards.map(({ kind }) => kind)).toContain("budget");
  await run.answer("scope-violation", "widen");
  expect(run.view.cards.map(({ kind }) => kind)).toEqual(["design"]);
});

test("widening keeps every other task's answers, questions and paid turns", async () => {
  const p = readyProject();
  const asking = {
    write: { "asks.txt": "half" },
    output: { status: "needs-decision", summary: "Which?", options: ["This"] },
  };
  const model = { ...straying, "implementer:also": { write: { "a.txt": "x" } }, "implementer:asks": [asking, {}] };
  const run = await slimRun(p, { input: { plan: planOf([own("stray"), own("also"), own("asks")]) }, model }).approved();
  for (const card of run.view.cards.filter(({ kind }) => kind === "scope-violation")) await run.record(card, "widen");
  await run.resume();
  await run.answer("design", "approve");
  await run.answer("needs-decision", "option-1");
  await run.commit();
  expect([codeIn(p), run.calls("implementer").length]).toEqual([["a.txt", "asks.txt", "b.txt", "stray.txt"], 4]);
});

test("an abort outranks the answers around it, and nothing more is paid for", async () => {
  const model = { ...straying, "implementer:failing": { fail: "crash" }, "implementer:idle": {} };
  const run = await slimRun(readyProject(), {
    input: { plan: planOf([own("failing"), own("stray"), own("idle")]) },
    model,
  }).approved();
  const cardOf = (task) => run.view.cards.find(({ subject }) => subject.task === task);
  for (const [task, option] of [
    ["failing", "retry"],
    ["stray", "widen"],
    ["idle", "abort"],
  ])
    await run.record(cardOf(task), option);
  expect([(await run.resume()).status, run.calls("implementer").length]).toEqual(["aborted", 3]);
});

test("an abort does not wait for its task's turn behind a running agent", async () => {
  const slowStarted = deferred();
  const slow = (request) => slowStarted.resolve() ?? untilStopped(request);
  const ask = scriptedAsk({ "scope-violation": () => slowStarted.promise.then(() => "abort") });
  const input = { plan: planOf([own("stray"), own("slow")]), concurrency: 1 };
  const run = await slimRun(readyProject(), { input, model: { ...straying, implementer: slow }, ask }).approved();
  expect(run.view.status).toBe("aborted");
});

test("a task is done again if the approach changes, or after a rollback by whatever road", async () => {
  const planner = (approach) => ({ output: planOf([own("ok"), own("stray", ["ok"])], { approach }) });
  const run = await slimRun(readyProject(), {
    input: { plan: planOf([own("ok"), own("stray", ["ok"])]) },
    model: { ...straying, planner: planner("Another way") },
  }).approved();
  await run.answer("scope-violation", "rollback");
  await run.answer("design", "clarify");
  await run.answer("requirements", "approve");
  await run.answer("design", "approve");
  expect(run.calls("implementer")).toHaveLength(4);
  await run.answer("scope-violation", "widen");
  await run.answer("design", "revise", "Do it another way");
  await run.answer("design", "approve");
  expect(run.calls("implementer")).toHaveLength(6);
});

test("what an agent wrote that git ignores is named on the cards", async () => {
  const p = readyProject({ ".gitignore": ".claude/\nbuild\n" });
  const implementer = [
    { write: { "src/build/plan.js": "x" } },
    { write: { "src/a.js": "x", "src/build/plan.js": "x" } },
  ];
  const plan = planOf([task("one", ["src/a.js", "src/build/plan.js"])]);
  const run = await slimRun(p, { input: { plan }, model: { implementer } }).approved();
  expect(run.card("agent-failed").body).toContain("src/build/");
  await run.answer("agent-failed", "retry");
  expect(run.card("commit").subject.ignored).toEqual(["src/build/"]);
});

test("an untouchable path can't be widened into the scope", async () => {
  const plan = planOf([own("stray")], { untouchable: ["b.*"] });
  const run = await slimRun(readyProject(), { input: { plan }, model: straying }).approved();
  expect(run.offered("scope-violation")).not.toContain("widen");
});

test("rollback drops the run's changes and nothing of the user's", async () => {
  const p = readyProject();
  const model = { "implementer:stray": [straying["implementer:stray"], ownFile], implementer: ownFile };
  const run = await slimRun(p, { input: { plan: planOf([own("ok"), own("stray", ["ok"])]) }, model }).approved();
  p.commit({ "hand.txt": "by hand" });
  await run.answer("scope-violation", "rollback");
  await run.answer("design", "approve");
  await run.commit();
  expect([codeIn(p), codeIn(p, "HEAD~"), run.calls("implementer").length]).toEqual([
    ["ok.txt", "stray.txt"],
    ["hand.txt"],
    4,
  ]);
});

test("abort keeps the work, and its commands bring it back", async () => {
  const p = readyProject();
  const run = await slimRun(p, {
    input: { plan: planOf([own("ok"), own("stray", ["ok"])]) },
    model: straying,
  }).approved();
  const { reason } = await run.answer("scope-violation", "abort");
  expect(p.status()).toEqual([]);
  p.git("gc", "-q", "--prune=now");
  recover(p, reason);
  expect(p.status()).toEqual([" M b.txt", "?? ok.txt", "?? stray.txt"]);
});

test.each([
  ["crash", { fail: "crash", write: { "half.txt": "half" } }],
  ["reported", { output: { status: "failed", summary: "No idea." } }],
  ["timeout", untilStopped],
  ["crash", ({ folder }) => rmSync(folder, { recursive: true }) ?? {}],
  ["crash", { write: { ".GIT/x": "git refuses this name" } }],
  ["empty", {}],
])("after a failure (%s), a retry reruns only that task, from its start", async (failure, first) => {
  const p = readyProject({
    "gatewright.config.json": JSON.stringify({ taskTimeoutSeconds: failure === "timeout" ? 1.5 : 60 }),
  });
  const model = { "implementer:bad": [first, ownFile], implementer: ownFile };
  const run = await slimRun(p, { input: { plan: planOf([own("good"), own("bad")]) }, model }).approved();
  expect(run.card("agent-failed").subject).toMatchObject({ task: "bad", failure });
  expect(run.offered("agent-failed").includes("accept")).toBe(failure === "empty");
  await run.answer("agent-failed", "retry");
  await run.commit();
  expect([codeIn(p), run.calls("implementer").length]).toEqual([["bad.txt", "good.txt"], 3]);
});

test("an empty task can be accepted, and the auditor is told what was left unchanged", async () => {
  const model = { "implementer:idle": {}, implementer: ownFile };
  const run = await slimRun(readyProject(), {
    input: { plan: planOf([own("idle"), own("busy", ["idle"])]) },
    model,
  }).approved();
  await run.answer("agent-failed", "accept");
  expect(run.card("commit").body).toContain("idle.txt");
  expect(run.calls("auditor")[0].prompt).toMatch(/left unchanged.*idle\.txt/s);
});

test("a decision is asked in the agent's words, and the work goes on from where it stopped", async () => {
  const p = readyProject();
  const stuck = {
    write: { "a.txt": "half" },
    output: { status: "needs-decision", summary: "Tabs?", options: ["abort", "Spaces"] },
  };
  const run = await slimRun(p, { model: { implementer: [stuck, {}] } }).approved();
  expect(run.offered("needs-decision")).toEqual(["option-1", "option-2", "other", "abort"]);
  await run.answer("needs-decision", "option-2");
  await run.commit();
  expect([p.read("a.txt"), run.calls("implementer")[1].prompt]).toEqual(["half", expect.stringContaining("Spaces")]);
});

test("a spent quota starts no more calls, and pauses on one card for all tasks", async () => {
  const model = { implementer: [{ fail: "quota" }, ownFile, ownFile, ownFile] };
  const input = { plan: planOf([own("x"), own("y"), own("z")]) };
  const run = await slimRun(readyProject(), { input, model, limit: 1 }).approved();
  expect([run.view.cards.length, run.calls("implementer").length]).toEqual([1, 1]);
  await run.answer("agent-failed", "retry");
  expect(run.card("commit").subject.files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["x.txt", "y.txt", "z.txt"]),
  );
});

test("a setup that fails is shown with its log, and no agent is paid", async () => {
  const plan = planOf(undefined, { setup: "echo no registry; false" });
  const run = await slimRun(readyProject(), { input: { plan } }).approved();
  expect([run.card("agent-failed").body, run.calls("implementer")]).toEqual([
    expect.stringContaining("no registry"),
    [],
  ]);
});

test("a task that adds a package brings its lock file, and dependants and checks have the package", async () => {
  const p = readyProject({ "package.json": "{}", "package-lock.json": "none", ".gitignore": ".claude/\ndeps/\n" });
  const commands = {
    setup: "mkdir deps; cp package-lock.json deps/installed",
    checks: ["grep -q left-pad deps/installed"],
  };
  const plan = planOf([task("add", ["package.json", "migrations/", "b.txt"]), own("use", ["add"])], commands);
  const model = {
    "implementer:add": {
      write: { "package.json": "{ }", "package-lock.json": "left-pad", "migrations/17_x.sql": "", "b.txt": null },
    },
    "implementer:use": ({ folder }) => ({ write: { "use.txt": p.sh("cat deps/installed", folder) } }),
  };
  await (await slimRun(p, { input: { plan }, model }).approved()).commit();
  expect(codeIn(p)).toEqual(["b.txt", "migrations/17_x.sql", "package-lock.json", "package.json", "use.txt"]);
  expect([p.read("use.txt"), existsSync(join(p.cwd, "deps"))]).toEqual(["left-pad", false]);
});

test.each(["continue", "rollback", "abort"])("an interruption stops agents and opens a card, to %s", async (option) => {
  const p = readyProject();
  const stop = new AbortController();
  const hanging = (request) =>
    writeFiles(request.folder, { "half.txt": "half" }) ?? stop.abort() ?? untilStopped(request);
  const model = { "implementer:second": [hanging, ownFile], implementer: ownFile };
  const run = await slimRun(p, { input: { plan: planOf([own("first"), own("second", ["first"])]) }, model }).start();
  await run.answer("requirements", "approve");
  expect((await run.answer("design", "approve", "", { signal: stop.signal })).status).toBe("interrupted");

  expect(p.sh("git grep -l half $(git for-each-ref --format='%(objectname)' refs/gatewright)")).toContain("half.txt");

  const view = await run.answer("interrupted", option);
  expect(view.phase).toBe({ continue: "commit", rollback: "design", abort: "execute" }[option]);
  expect(run.calls("implementer")).toHaveLength(option === "continue" ? 3 : 2);
  if (option === "abort") recover(p, view.reason);
  expect([p.read("first.txt"), p.read("a.txt")]).toEqual([option === "abort" ? "first" : undefined, lines()]);
});
