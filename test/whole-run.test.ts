import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { anthropicModel, write } from "./anthropic-model.js";
import { BIN, commandLine, node, shellPlan } from "./command-line.js";
import { checkoutAt, project } from "./project.js";
import { codeIn, PASS, planOf, readyProject, task } from "./slim-task.js";

const kinds = ({ cards }) => cards.map(({ kind }) => kind);

test("a plain-language task becomes an audited commit, through the real SDK and a new process for each card", async () => {
  const check = 'test -z "$ANTHROPIC_API_KEY" && { test ! -f greet.sh || sh greet.sh | grep -qx "Hello, world"; }';
  const p = project({ "README.md": "A project.\n" }, { branch: "main" });
  p.commit({ "gatewright.config.json": JSON.stringify({ checks: ["sh check.sh"] }), "check.sh": check });
  p.write({ "README.md": "A project, with my uncommitted edit.\n" });
  const model = await anthropicModel({
    clarifier: { calls: [{ name: "read", input: { path: "README.md" } }], output: { summary: "Greet the world" } },
    explorer: { output: { findings: "There is no script yet." } },
    planner: { output: planOf([task("name", ["name.txt"]), task("greet", ["greet.sh"], { dependsOn: ["name"] })]) },
    "document-reviewer": PASS,
    "implementer:name": { calls: [write("README.md", "Not mine to write"), write("name.txt", "world\n")] },
    "implementer:greet": { calls: [write("greet.sh", 'echo "Helo, $(cat name.txt)"\n')] },
    auditor: PASS,
    fixer: {
      calls: [write("greet.sh", 'echo "Hello, $(cat name.txt)"\n'), { name: "run", input: { command: "sh check.sh" } }],
    },
  });
  const { gatewright, answer } = commandLine(p, { env: model.env });

  let view = await gatewright("run", "slim-task", "Greet the world");
  const answers = {
    gitignore: "append",
    branch: "create",
    requirements: "approve",
    design: "approve",
    commit: "commit",
    push: "keep-local",
  };
  for (const [kind, option] of Object.entries(answers)) {
    expect([view.exit, view.status, kinds(view)]).toEqual([3, "waiting", [kind]]);
    view = await answer(view, option);
  }

  expect(view).toMatchObject({ exit: 0, status: "done", result: { commit: p.git("rev-parse", "feat/greet-world") } });
  expect(view.usage).toEqual({ calls: 9, inputTokens: 1500, outputTokens: 150, costUsd: null });
  expect([codeIn(p), p.status(), p.sh("sh greet.sh")]).toEqual([
    [".gitignore", "greet.sh", "name.txt"],
    [" M README.md"],
    "Hello, world\n",
  ]);
  expect([model.rejected, model.seen("clarifier")[1].results[0].text]).toEqual([
    [],
    expect.stringContaining("my uncommitted edit"),
  ]);
  expect(model.seen("implementer")[1].results[0].failed).toBe(true);
  expect(p.read(`.git/gatewright/${view.run}.jsonl`)).not.toContain(model.env.ANTHROPIC_API_KEY);
  expect(await gatewright("verify")).toMatchObject({ exit: 0, ok: true, verdict: "passed", checks: "passed" });
  expect(await gatewright("verify", "main")).toMatchObject({ exit: 1, ok: false });
});

test("the demo catches a stray write, repairs a real test failure and commits", async () => {
  const p = project(null);
  const { status, stdout } = await node(p, [BIN, "demo"], { env: { TMPDIR: p.scratch } }).ended;
  expect(stdout).toMatch(
    /Only the model and the answers are scripted.*outside the scope.*Layer 3\/3.*1\/3: .*engineering failed.*2\/3: .*engineering passed/s,
  );
  const demo = checkoutAt(/^Project: (.*)$/m.exec(stdout)[1], p);
  expect([status, demo.status(), codeIn(demo).length]).toEqual([0, [" M README.md"], 6]);
  expect(demo.sh("node --test --test-reporter=tap")).toContain("# pass 3");
});

/** A run at its design card, whose second task waits for a file that the test creates. */
async function heldRun() {
  const p = readyProject();
  const [began, release] = ["began", "release"].map((name) => join(p.scratch, name));
  const waiting = `touch ${began}; for i in $(seq 600); do test -f ${release} && break; sleep 0.05; done; echo two > b.txt`;
  const tasks = [
    task("one", ["a.txt"], { objective: "echo one > a.txt" }),
    task("two", ["b.txt"], { objective: waiting, dependsOn: ["one"] }),
  ];
  const { flags, calls } = shellPlan(p, planOf(tasks));
  const cli = commandLine(p);
  const design = await cli.answer(await cli.gatewright("run", "slim-task", ...flags), "approve");
  const driver = cli.start("answer", design.run, design.cards[0].id, "approve");
  await vi.waitFor(() => expect(existsSync(began)).toBe(true), 30_000);
  return { p, ...cli, calls, driver, run: design.run, release: () => writeFileSync(release, "") };
}

test("after SIGKILL, resume repeats only the call in flight, in another slot", async () => {
  const { p, gatewright, answer, calls, driver, run, release } = await heldRun();
  expect(await gatewright("resume", run)).toMatchObject({ exit: 3, status: "running" });
  expect(await gatewright("discard", run)).toMatchObject({ exit: 1, error: { code: "run-busy" } });
  driver.child.kill("SIGKILL");
  await driver.reply;
  expect(await gatewright("status", run)).toMatchObject({ exit: 0, status: "interrupted", phase: "execute" });

  release();
  const view = await gatewright("resume", run);
  const writers = () => p.sh(`ls ${p.env.GATEWRIGHT_HOME}/*/slots`).match(/write-/g);
  expect(writers()).toHaveLength(2);
  expect(await answer(await answer(view, "commit"), "keep-local")).toMatchObject({ exit: 0 });
  expect([calls(), p.status(), writers().length]).toEqual([
    ["document-reviewer", "one", "two", "two", "auditor"],
    [],
    1,
  ]);
  expect(await gatewright("clean")).toEqual({ exit: 0, removed: 2 });
});

test("SIGINT exits with 130 and a card", async () => {
  const { answer, driver, release } = await heldRun();
  driver.child.kill("SIGINT");
  const view = await driver.reply;
  expect([view.exit, view.status, kinds(view)]).toEqual([130, "interrupted", ["interrupted"]]);
  release();
  expect(kinds(await answer(view, "continue"))).toEqual(["commit"]);
});

test("cancel stops a live run and keeps its work, and discard leaves nothing", async () => {
  const { p, gatewright, driver, run } = await heldRun();
  const { reason } = await gatewright("cancel", run);
  expect(await driver.reply).toMatchObject({ exit: 1, status: "aborted", reason });
  p.sh(reason.match(/git diff-tree .*/)[0]);
  expect(p.read("a.txt")).toBe("one\n");

  expect(await gatewright("discard", run)).toMatchObject({ exit: 0 });
  expect([await gatewright("status"), p.git("for-each-ref", "refs/gatewright")]).toEqual([{ exit: 0, runs: [] }, ""]);
  expect(readdirSync(join(p.cwd, ".git/gatewright"))).toEqual([]);
});

test("a kill just after the branch moves leaves files and index in line, and only a resume may end the run", async () => {
  const p = readyProject();
  const pidFile = join(p.scratch, "pid");
  const git = p.sh("command -v git").trim();
  p.hook(
    "../bin/git",
    `${git} "$@" || exit; case "$*" in *"update-ref -m"*) kill -9 $(cat ${pidFile}); sleep 0.5;; esac`,
  );
  const { gatewright, answer, start } = commandLine(p, { env: { PATH: `${p.scratch}/bin:${p.env.PATH}` } });
  const { flags } = shellPlan(p, planOf([task("one", ["a.txt"], { objective: "echo one > a.txt" })]));
  const { run, cards } = await answer(
    await answer(await gatewright("run", "slim-task", ...flags), "approve"),
    "approve",
  );
  const driver = start("answer", run, cards[0].id, "commit");
  writeFileSync(pidFile, String(driver.child.pid));
  expect(await driver.reply).toEqual({ exit: null });

  await vi.waitFor(() => expect([p.status(), p.read("a.txt")]).toEqual([[], "one\n"]), 10_000);
  for (const command of ["cancel", "discard"]) expect((await gatewright(command, run)).error.code).toBe("run-busy");
  expect(kinds(await gatewright("resume", run))).toEqual(["push"]);
  expect((await gatewright("cancel", run)).reason).toContain(`Committed ${p.git("rev-parse", "HEAD")}`);
  expect([p.git("rev-list", "--count", "HEAD"), p.status()]).toEqual(["2", []]);
});

test("starting a task that has an unfinished run offers to resume it, restart or stop", async () => {
  const p = readyProject();
  const { gatewright, answer } = commandLine(p);
  const start = () => gatewright("run", "slim-task", ...shellPlan(p, planOf()).flags);
  const first = await start();
  expect(await answer(await start(), "abort")).toMatchObject({ exit: 1, status: "aborted" });
  expect(await answer(await start(), "resume")).toMatchObject({ run: first.run, cards: first.cards });
  const second = await answer(await start(), "restart");
  expect((await gatewright("status")).runs).toMatchObject([
    { run: second.run, status: "waiting" },
    { run: first.run, status: "aborted" },
  ]);
});

test("a module's default export runs as a workflow, and its text stays text in the terminal", async () => {
  const p = project();
  const url = (path) => JSON.stringify(pathToFileURL(resolve(path)).href);
  p.write({
    "echo.mjs": `import { defineWorkflow } from ${url("dist/lib/core.js")};
      import { z } from ${url("node_modules/zod/index.js")};
      const phases = { ask: { input: z.object({ task: z.string() }), next: [] } };
      export default defineWorkflow({ name: "echo", version: 1, start: "ask", output: z.string(), phases }).implement({
        ask: async (ctx, { task }) => ctx.done((await ctx.gate("echo", { title: task, options: ["say"] })).text),
      });`,
  });
  const { status, stdout } = await node(p, [BIN, "run", "echo.mjs", "\u001b[2JHi"]).ended;
  expect([status, stdout.includes("\u001b")]).toEqual([3, false]);
  const [, run, card] = /gatewright answer (\S+) (\S+) OPTION/.exec(stdout);
  const { gatewright } = commandLine(p);
  expect(await gatewright("answer", run, card, "say", "--text", "- a list")).toMatchObject({
    exit: 0,
    result: "- a list",
  });
});
