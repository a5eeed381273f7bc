import { expect, test } from "vitest";
import { testsProblem } from "./test-first.js";

const testsIn = (...files) => ({ tests: { files, command: "npm test" } });

test.each([
  [testsIn("test/"), false],
  [testsIn("test/a.test.js"), false],
  [{ untested: "It is a refactor" }, false],
  [{ coding: false }, false],
  [{ untested: " " }, expect.stringContaining("needs its")],
  [testsIn("spec/a.js"), expect.stringContaining("outside its files")],
  [testsIn("a.js", "test/"), expect.stringContaining("can't fail")],
])("under --tdd, a phase with %j has the problem %s", (more, problem) => {
  expect(testsProblem({ files: ["a.js", "test/"], coding: true, ...more }, true)).toEqual(problem);
});
