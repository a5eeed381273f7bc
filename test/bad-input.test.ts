import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, commandLine, node, shellPlan } from "./command-line.js";
import { writeFiles } from "./scratch.js";
import { planOf, readyProject, task } from "./slim-task.js";

const slim = ["run", "slim-task", "Do it"];
const agent = ["--agent", "command:true"];
const inMerge = (p) => p.sh("git rev-parse HEAD > .git/MERGE_HEAD");

test.each([
  [2, "usage", /Give a command/, []],
  [2, "usage", /no command "launch"/, ["launch"]],
  [2, "usage", /--plna/, [...slim, "--plna", "x"]],
  [2, "usage", /no workflow "slim"/, ["run", "slim", "Do it"]],
  [2, "usage", /Give a task/, ["run", "slim-task", " "]],
  [2, "usage", /in quotes/, [...slim, "now"]],
  [2, "usage", /--concurrency/, [...slim, "--concurrency", "0"]],
  [2, "usage", /--lang/, [...slim, "--lang", "english!"]],
  [2, "usage", /no agent "gpt"/, [...slim, "--agent", "gpt"]],
  [2, "usage", /credential/, [...slim, "--agent", "command:API_KEY=hunter2 agent"]],
  [2, "usage", /takes no --plan/, ["status", "--plan", "x"]],
  [1, "no-credentials", /ANTHROPIC_API_KEY/, slim],
  [1, "operation-in-progress", /git merge --abort/, slim, inMerge],
  [1, "invalid-branch", /"nowhere"/, [...slim, ...agent, "--from", "nowhere"]],
  [1, "invalid-plan", /a"? → "?b"? → "?a/, [...slim, ...agent, "--plan", "../cycle.json"]],
  [1, "invalid-plan", /missing.json/, ["plan", "missing.json"]],
  [1, "unknown-run", /"nope"/, ["resume", "nope"]],
  [1, "unknown-run", /"..\/config"/, ["discard", "../config"]],
  [1, "unknown-run", /"nope"/, ["answer", "nope", "card", "approve"]],
])("exit %i, %s, %s", async (exit, code, message, args, arrange = undefined) => {
  const p = readyProject();
  const cycle = planOf([task("a", ["a"], { dependsOn: ["b"] }), task("b", ["b"], { dependsOn: ["a"] })]);
  writeFiles(p.scratch, { "cycle.json": JSON.stringify(cycle) });
  arrange?.(p);
  const everything = () => p.sh("find . -type f | sort | xargs cksum");
  const before = everything();
  expect(await commandLine(p).gatewright(...args)).toEqual({
    exit,
    error: { code, message: expect.stringMatching(message) },
  });
  expect([everything(), existsSync(p.env.GATEWRIGHT_HOME)]).toEqual([before, false]);
});

test("outside a repository there is one line on standard error, and nothing else", async () => {
  const p = readyProject();
  const ended = await node(p, [BIN, ...slim], { cwd: p.env.HOME }).ended;
  expect(ended).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^gatewright: .* not inside a git repository.*\n$/),
  });
});

test("a wrong answer, or one that would need a missing key, is refused and changes nothing", async () => {
  const p = readyProject();
  const { gatewright, answer } = commandLine(p);
  const view = await gatewright("run", "slim-task", ...shellPlan(p, planOf()).flags);
  const stored = () => p.sh("find .git/gatewright -type f | sort | xargs cksum");
  const before = stored();
  const refusals = await Promise.all([
    gatewright("answer", view.run, "design-0000", "approve"),
    answer(view, "yes"),
    answer(view, ""),
    answer(view, "clarify"),
    answer(view, "approve", "--agent", "anthropic"),
  ]);
  const codes = ["unknown-card", "unknown-option", "unknown-option", "text-required", "no-credentials"];
  expect([refusals.map(({ exit, error }) => [exit, error.code]), stored()]).toEqual([
    codes.map((code) => [1, code]),
    before,
  ]);

  await answer(view, "approve");
  expect(await answer(view, "approve")).toMatchObject({ exit: 1, error: { code: "stale-card" } });
});

test("plan prints a plan with its layers, outside a repository too", async () => {
  const p = readyProject();
  writeFiles(p.scratch, { "plan.json": '\ufeff{"tasks": [{"id": 1},\r\n {"id": "b", "dependsOn": [1]}]}' });
  const { status, stdout } = await node(p, [BIN, "plan", join(p.scratch, "plan.json"), "--format", "json"], {
    cwd: p.env.HOME,
  }).ended;
  const tasks = [
    { id: "1", dependsOn: [] },
    { id: "b", dependsOn: ["1"] },
  ];
  expect([status, JSON.parse(stdout)]).toEqual([0, { tasks, layers: [["1"], ["b"]] }]);
});
