import fc from "fast-check";
import { expect, test } from "vitest";
import { BRANCH_PATTERN, commitMessage, slugOf, typeOf } from "./naming.js";

const anyText = fc.string({ unit: "binary", maxLength: 200 });
const subjectFor = (goal, branch = null, breaking = []) =>
  commitMessage({ goal, tasks: [] }, { branch, breaking }).split("\n")[0];

test("any task gives a name for a conforming branch, with no secret in it", async () => {
  const branchFor = async (task) => `${typeOf(task)}/${await slugOf(task)}`;
  const tasks = ["Fix the café's A/B test", "修复 login 报错", `Use ghp_${"a1B2".repeat(9)} there`];
  expect(await Promise.all(tasks.map(branchFor))).toEqual(["fix/fix-cafes-b-test", "fix/login", "feat/use-there"]);
  await fc.assert(
    fc.asyncProperty(anyText, async (task) => new RegExp(BRANCH_PATTERN).test(await branchFor(task))),
    { seed: 1 },
  );
});

test("a message is a Conventional Commit, whatever the goal", () => {
  expect(subjectFor("Retry failed requests.", "perf/retry")).toBe("perf: retry failed requests");
  expect(subjectFor("HTTP/2 everywhere", null, ["No more HTTP/1"])).toBe("feat!: HTTP/2 everywhere");
  expect(subjectFor("fix(api): stop the leak", "feat/x")).toBe("fix(api): stop the leak");
  expect(subjectFor("x".repeat(100))).toBe(`feat: ${"x".repeat(100)}`);
  const check = (goal) => /^[a-z]+: \S.{0,70}$/u.test(subjectFor(`x${goal}`));
  fc.assert(fc.property(anyText, check), { seed: 1 });
});
