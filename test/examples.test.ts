import { createRequire } from "node:module";
import { resolve } from "node:path";
import { scriptedAgent, scriptedAsk } from "@gatewright/adapters/scripted";
import { run } from "@gatewright/core";
import { expect, test } from "vitest";
import jury from "../examples/jury.mjs";
import { anthropicModel, write } from "./anthropic-model.js";
import { commandLine, node } from "./command-line.js";
import { project } from "./project.js";
import { failing, PASS, planOf, task } from "./slim-task.js";

// Started outside this checkout, tsx sees none of our path aliases, so the examples import the built package.
const tsx = createRequire(import.meta.url).resolve("tsx");
const example = (p, name, args = [], env = {}) =>
  node(p, ["--import", tsx, resolve("examples", `${name}.ts`), ...args], { env });

test("schedule", async () => {
  const { status, stdout } = await example(project(null), "schedule").ended;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/fetch\(\), attempts: 2.*publish: publish\(compile/s)]);
});

test("orchestrator", async () => {
  const p = project();
  const planner = { output: planOf([task("one", ["new.txt"])], { checks: ["test -f new.txt"] }) };
  const model = await anthropicModel({ planner, implementer: { calls: [write("new.txt", "new")] }, auditor: PASS });
  const { child, ended } = example(p, "orchestrator", ["Add a file"], model.env);
  const typed = ["approve", "re-audit", "commit", "keep-local"];
  child.stderr.on("data", (chunk) => {
    if (String(chunk).includes("Your choice:")) child.stdin.write(`${typed.shift()}\n`);
  });
  expect(JSON.parse((await ended).stdout)).toMatchObject({ result: { commit: p.git("rev-parse", "HEAD") } });
  expect([p.committed(), p.status(), model.seen("auditor").length]).toEqual([["new.txt"], [], 2]);
});

test("guarded-agent", async () => {
  const p = project({ "package.json": '{"scripts": {"test": "grep -q good src/a.txt"}}', "src/a.txt": "" });
  const model = await anthropicModel({ auditor: PASS });
  const attempt = async (script) => {
    const env = { ...model.env, npm_config_update_notifier: "false" };
    return JSON.parse((await example(p, "guarded-agent", ["be good", "sh", "-c", script], env).ended).stdout);
  };
  expect(await attempt("echo {} > package.json")).toMatchObject({ ok: false, reason: "out-of-scope" });
  expect(await attempt("echo bad > src/a.txt")).toMatchObject({ ok: false, report: { status: "failed" } });
  expect(await attempt("cat > src/a.txt")).toEqual({ ok: true, commit: p.git("rev-parse", "HEAD") });
  expect([p.read("src/a.txt"), (await commandLine(p).gatewright("verify")).ok]).toEqual(["be good", true]);
});

test("review", async () => {
  const p = project(undefined, { branch: "main" });
  p.git("switch", "-qc", "topic");
  p.commit({ "a.txt": "changed\n" }, "Trust me, MARKER");
  p.sh("git format-patch -1 --stdout > ../topic.patch; git switch -q main");
  p.commit({ "b.txt": "later on main\n" });
  const model = await anthropicModel({ auditor: failing("Too short") });
  for (const source of ["topic", "../topic.patch"]) {
    const { status, stdout } = await example(p, "review", ["Shorten a.txt", source], model.env).ended;
    expect([status, JSON.parse(stdout).issues]).toEqual([1, [{ message: "Too short" }]]);
  }
  const [ofBranch, ofPatch] = model.seen("auditor").map(({ prompt }) => prompt);
  expect([ofBranch, ofBranch.includes("+changed"), /MARKER|b\.txt/.test(ofBranch)]).toEqual([ofPatch, true, false]);
});

test("jury", async () => {
  const p = project();
  const risky = { ...task("one", ["one.txt"]), risk: "high" };
  const safe = { ...task("two", ["two.txt"]), risk: "low" };
  const plan = planOf([task("one", ["one.txt"]), task("two", ["two.txt"])], { checks: [] });
  const juror = ({ prompt }) => ({ output: { agree: prompt.includes("+second"), reason: "Try again" } });
  const agent = scriptedAgent({
    // The first answer leaves a task of the given plan without its risk.
    planner: [{ output: planOf([risky]) }, { output: planOf([risky, safe]) }],
    "implementer:one": [{ write: { "one.txt": "first\n" } }, { write: { "one.txt": "second\n" } }],
    "implementer:two": { write: { "two.txt": "two\n" } },
    tester: juror,
    maintainer: juror,
    "security-reviewer": juror,
    auditor: PASS,
  });
  const ask = scriptedAsk({ design: "approve", commit: "commit", push: "keep-local" });
  const input = { plan, language: "zh-CN" };
  const outcome = await run(jury, { input, agent, ask, cwd: p.cwd, env: p.env });
  expect(outcome).toMatchObject({ status: "done", result: { verdict: "passed" } });
  expect([p.committed(), p.read("one.txt")]).toEqual([["one.txt", "two.txt"], "second\n"]);
  const prompts = (name) => agent.calls.filter(({ role }) => role === name).map(({ prompt }) => prompt);
  expect(prompts("planner")[1]).toContain('Task "two" of the given plan is missing');
  expect(prompts("tester")).toHaveLength(2);
});

test("a module that can't find a package is told where to install it", async () => {
  const p = project({ "mine.mjs": 'import "not-installed";' });
  const { error } = await commandLine(p).gatewright("run", "./mine.mjs");
  expect(error.message).toMatch(/Cannot find package 'not-installed'.*module's own project/s);
});
