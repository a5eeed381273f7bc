import { expect, test } from "vitest";
import { anthropicModel, write } from "./anthropic-model.js";
import { BIN, commandLine, node } from "./command-line.js";
import { driveCommand } from "./drive.js";
import { project } from "./project.js";
import { planOf, task } from "./slim-task.js";
import { ACCEPT, agreeable, rejecting } from "./task-review.js";

test("each kind of card is answered in a new process, and no call is made twice", async () => {
  const p = project();
  const question = { text: "哪个文件？", options: ["a.txt", "b.txt"] };
  const r = await driveCommand(p, {
    model: {
      ...agreeable,
      coordinator: [
        { output: { summary: "改进", question } },
        { output: { summary: "改进 a.txt" } },
        { output: planOf([task("one", ["a.txt"], { checks: ["grep -q one a.txt"] })]) },
      ],
      "coordinator:one": agreeable.coordinator,
      reviewer: [ACCEPT],
      "reviewer:one": [rejecting("一"), rejecting("二"), rejecting("三")],
    },
  });
  await r.start("run", "task-review", "改进", "--lang", "zh-CN", "--feedback", "不对", "--feedback", "漏了");
  await r.through("question option-1", "design approve", "review-limit overrule", "confirmation confirm");
  const { exit, result } = await r.commit();
  expect([exit, p.committed(), r.calls("implementer").length]).toEqual([0, ["a.txt"], 3]);
  expect(p.read(result.log).match(/`one` · 审查者 · 驳回/g)).toHaveLength(3);
});

test("every role's schema can be sent to the Messages API", async () => {
  const p = project();
  const problem = { aspect: "format", problem: "Too short", fix: "Add more" };
  // One answer for each role has to fit all of that role's schemas.
  const ballot = { agree: true, reason: "It is fine" };
  const model = await anthropicModel({
    coordinator: { output: { summary: "Improve", ...planOf(), ...ballot } },
    reviewer: ACCEPT,
    "reviewer:one": { output: { problems: [problem], ...ballot } },
    executor: { output: { makesSense: true, disputes: true, ...ballot } },
    implementer: { calls: [write("a.txt", "one\n")] },
    auditor: { output: { pass: true, issues: [] } },
  });
  const view = await commandLine(p, { env: model.env }).gatewright(
    "run",
    "task-review",
    "Improve",
    "--agent",
    "anthropic",
  );
  expect(view.cards).toMatchObject([{ kind: "commit" }]);
  expect(p.sh("cat _logs/*").match(/· ballot/g)).toHaveLength(3);
});

test("the demo runs to its end", async () => {
  const { status, stdout, stderr } = await node(project(), [BIN, "demo", "task-review"]).ended;
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining("ballot")]);
});

test.each([
  [[], "Give a task"],
  [["Do it", "--concurrency", "0"], "--concurrency"],
  [["Do it", "--worktree"], "takes no --worktree"],
])("run task-review %j is wrong usage", async (args, message) => {
  const { exit, error } = await commandLine(project()).gatewright("run", "task-review", ...args);
  expect([exit, error.message]).toEqual([2, expect.stringContaining(message)]);
});
