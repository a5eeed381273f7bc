import { memorySteps } from "@gatewright/core";
import { describe, expect, test } from "vitest";
import { addition, githubToken, repository } from "./fixtures.test-support.js";
import { audit, auditReportSchema, blindContext, panel, scopeAuditor } from "./index.js";

const context = await blindContext({ diff: addition("a.js", ["a()"]), task: "t" });
const says = (verdict) => ({
  dimension: "d",
  audit: (_, steps) => steps.step("same-key", () => verdict && { dimension: "d", issues: [], notes: [], ...verdict }),
});
const failedCheck = { command: "test", exitCode: 1, timedOut: false, ms: 1, log: "" };
const voters = {
  pass: says({ status: "passed" }),
  fail: says({ status: "failed", issues: [{ message: "Wrong" }] }),
  idle: says({ status: "no-checks" }),
  silent: says(undefined),
  malformed: says({ status: "ok" }),
  mute: says({ status: "failed" }),
  torn: says({ status: "passed", issues: [{ message: "Wrong" }] }),
  veto: says({ status: "failed", issues: [{ message: "Secret", waivable: false }] }),
  command: says({ status: "passed", checks: [failedCheck] }),
  known: says({ status: "passed", checks: [{ ...failedCheck, known: true }] }),
};

test.each([
  ["pass pass", "passed", "passed"],
  ["pass idle known", "passed", "passed"],
  ["pass pass fail", "failed", "passed"],
  ["pass fail idle", "failed", "failed"],
  ["pass torn", "failed", "failed"],
  ["pass pass veto", "failed", "failed"],
  ["pass pass command", "failed", "failed"],
  ["pass pass silent", "incomplete", "incomplete"],
  ["pass fail malformed", "incomplete", "incomplete"],
  ["pass pass mute", "incomplete", "incomplete"],
  ["idle", "incomplete", "incomplete"],
  ["", "incomplete", "incomplete"],
])("[%s] is %s when all must pass, and %s by majority", async (names, all, majority) => {
  const auditors = (names.match(/\w+/g) ?? []).map((name) => voters[name]);
  for (const [policy, status] of Object.entries({ all, majority })) {
    const report = await audit(memorySteps(), context, auditors, { policy });
    expect(report.status).toBe(status);
    expect(auditReportSchema.parse(JSON.parse(JSON.stringify(report)))).toStrictEqual(report);
  }
});

test("a panel notes what it outvoted, and its veto holds outside it", async () => {
  const { pass, fail, command } = voters;
  const policy = { policy: "majority" };
  const report = await audit(memorySteps(), context, [panel("style", [pass, pass, fail], policy)]);
  expect(report).toMatchObject({ status: "passed", issues: [] });
  expect(report.verdicts).toMatchObject([{ dimension: "style", notes: ["d 3 (failed): Outvoted: Wrong"] }]);
  const vetoed = await audit(memorySteps(), context, [pass, pass, panel("p", [pass, pass, command], policy)], policy);
  expect(vetoed.status).toBe("failed");
});

test("auditors run at once, and their issues are ordered and masked", async () => {
  const waiting = [];
  const meets = (issue) => ({
    dimension: "d",
    async audit() {
      await new Promise((go) => waiting.push(go) === 2 && waiting.map((release) => release()));
      return { dimension: "d", status: "failed", issues: [issue], notes: [] };
    },
  });
  const auditors = [meets({ message: "small", severity: "minor" }), meets({ message: githubToken })];
  const report = await audit(memorySteps(), context, auditors);
  expect(report.issues.map(({ message }) => message)).toEqual(["[masked secret]", "small"]);
});

test("broken infrastructure is thrown, not judged", async () => {
  const broken = {
    dimension: "d",
    audit: (_, steps) => steps.step("io", () => Promise.reject(new Error("Disk full"))),
  };
  await expect(audit(memorySteps(), context, [voters.pass, panel("p", [broken])])).rejects.toThrow("Disk full");
});

describe("the scope auditor", () => {
  const judge = async (diff, scope) => scopeAuditor().audit(await blindContext({ diff, task: "t", scope }));

  test("holds both sides of a rename to the scope, and notes what was left", async () => {
    const repo = repository({ "lib/a.js": "a()\n" });
    repo.commit({ "lib/a.js": null, "src/a.js": "a()\n", "app/[id]/p.tsx": "1", "app/i/p.tsx": "2" });
    const verdict = await judge(repo.lastDiff(), { allow: ["src/", "app/[id]/p.tsx", "test/"] });
    expect(verdict).toMatchObject({ status: "failed", notes: ['"test/" was planned, but is unchanged.'] });
    expect(verdict.issues).toMatchObject(["app/i/p.tsx", "lib/a.js"].map((file) => ({ file, waivable: false })));
  });

  test("is not fooled by a path that climbs, and passes nothing without a scope", async () => {
    expect((await judge(addition("src/x", ["x"]), { allow: ["src/"] })).status).toBe("passed");
    expect((await judge(addition("src/../x", ["x"]), { allow: ["src/"] })).status).toBe("failed");
    expect((await judge(addition("x", ["x"]))).status).toBe("no-checks");
  });
});
