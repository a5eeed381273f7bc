import { expect, test } from "vitest";
import { lines } from "../../../../test/project.js";
import { readyProject, slimRun } from "../../../../test/slim-task.js";

const CRASH = { fail: "crash" };

/** Runs the commands that an abort gives, and returns what a.txt then holds. */
function recovered(p, { reason }) {
  p.sh(reason.match(/git diff-tree.*/g)?.join("\n") ?? "");
  return p.read("a.txt");
}

test.each([
  ["a failed planner", ["agent-failed abort"], { planner: CRASH }],
  ["the requirements", ["design clarify", "requirements abort"], {}],
])("stopping at %s, after going back from finished work, says how to get that work", async (_, answers, model) => {
  const p = readyProject();
  const planner = { output: { tasks: [{ id: "one", objective: "Do one", files: ["a.txt"] }] } };
  const r = await slimRun(p, { input: { interactive: true }, model: { planner, ...model } }).start();
  await r.through("setup-checkpoint continue", "requirements approve", "design approve");
  await r.through("document-checkpoint continue", "execute-checkpoint go-back Think again", ...answers);
  expect(recovered(p, r.view)).toBe(lines({ 20: "task" }));
});

test("a card that a policy retries without end stops the run, which says how to get the work", async () => {
  const p = readyProject();
  p.hook(".git/hooks/commit-msg", "exit 1");
  const r = await slimRun(p).approved();
  const ask = ({ kind }) => ({ option: kind === "commit" ? "commit" : "retry", by: { kind: "policy" } });
  expect((await r.resume({ ask })).reason).toContain("25 times");
  expect(recovered(p, r.view)).toBe(lines({ 20: "task" }));
});
