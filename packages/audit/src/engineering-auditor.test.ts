import { memorySteps } from "@gatewright/core";
import { describe, expect, test } from "vitest";
import { addition, githubToken, scratch } from "./fixtures.test-support.js";
import { blindContext, engineeringAuditor, judgeCheck, runChecks } from "./index.js";

const judge = async (options, lines = ["a()"]) =>
  engineeringAuditor(options).audit(await blindContext({ diff: addition("a.js", lines), task: "t" }), memorySteps());

describe("runChecks", () => {
  test("runs every command in order, without credentials, and cleans the log", async () => {
    const { folder } = scratch();
    const env = { PATH: process.env.PATH, ANTHROPIC_API_KEY: "made-up", TOKEN: githubToken };
    const first = String.raw`printf "\033[31m$CI\033[0m [$ANTHROPIC_API_KEY] $PWD/a.js $PWD-2 $TOKEN" >&2; touch made; exit 3`;
    expect(await runChecks([first, "ls"], { folder, env })).toMatchObject([
      { exitCode: 3, timedOut: false, log: `true [] ./a.js ${folder}-2 [masked secret]` },
      { exitCode: 0, log: "made\n" },
    ]);
  });

  test("bounds logs and time", async () => {
    const { folder } = scratch();
    const [{ log }] = await runChecks(["seq 500000"], { folder });
    expect(log.length).toBeLessThan(33_000);
    expect(log).toMatch(/^1\n2\n.*left out.*500000\n$/s);
    expect(await runChecks(["sleep 60"], { folder, timeoutMs: 20 })).toMatchObject([{ timedOut: true }]);
  });

  test("reads only the JUnit reports that this command wrote, and none if one is damaged", async () => {
    const { folder, write } = scratch();
    const report = `<?xml version="1.0" encoding="ISO-8859-1"?><testsuite name="s"><testcase name="ok"><skipped/></testcase>
      <testcase classname="c" name="a &amp; b"><error message="${"x".repeat(70_000)}"/></testcase></testsuite>`;
    write({ report, "stale.xml": report, "node_modules/keep": "", "build/keep": "" });
    const commands = [
      "cp report build/a.xml; cp report node_modules/a.xml; echo '<coverage/>' > c.xml",
      "true",
      "cp report build/a.xml; head -c 120 report > cut.xml",
      "echo '> npm banner <testsuites/>' > none.xml",
    ];
    const results = await runChecks(commands, { folder });
    expect(results.map(({ failedTests }) => failedTests)).toEqual([["s > c > a & b"], undefined, undefined, []]);
  });
});

describe("the engineering auditor", () => {
  test("with two tests failing on HEAD, a third still blocks", async () => {
    const { folder, write } = scratch();
    const checks = ["node --test --test-reporter=junit --test-reporter-destination=junit.xml"];
    const failing = (...names) => {
      const tests = names.map((name) => `require("node:test")("${name}", () => { throw 1 });`);
      write({ "a.test.js": tests.join("\n") });
    };
    failing("one", "two");
    const known = await runChecks(checks, { folder });
    expect(await judge({ checks, folder, known })).toMatchObject({ status: "passed", checks: [{ known: true }] });
    failing("one", "two", "three");
    const { status, issues } = await judge({ checks, folder, known });
    expect(status).toBe("failed");
    expect(issues[0].message).toMatch(/```text\n.*three\n```/);
  });

  test("a failed command is an issue with its exit code and log", async () => {
    const { issues } = await judge({ checks: ["true", "seq 9000; exit 2"], folder: scratch().folder });
    expect(issues).toHaveLength(1);
    expect(issues[0].message).toMatch(/^The check "seq 9000; exit 2" failed with exit code 2.*8999\n9000\n```$/s);
  });

  test("no checks is not a pass, lost results are not either, and a secret can't be waived", async () => {
    const run = async () => [];
    expect((await judge({ checks: [], run })).status).toBe("no-checks");
    expect((await judge({ checks: ["test"], run })).status).toBe("incomplete");
    const issues = [{ file: "a.js", line: 1, waivable: false }];
    expect(await judge({ checks: [], run }, [githubToken])).toMatchObject({ status: "failed", issues });
  });
});

test.each([
  [{ exitCode: 0 }, {}, { status: "passed" }],
  [{}, {}, { status: "known" }],
  [{ failedTests: ["a"] }, {}, { status: "known" }],
  [{ failedTests: ["a"] }, { failedTests: ["a", "b"] }, { status: "known" }],
  [{ failedTests: ["a", "a", "b"] }, { failedTests: ["a"] }, { status: "failed", newFailures: ["a", "b"] }],
  [{}, { failedTests: ["a"] }, { status: "failed", newFailures: [] }],
  [{ timedOut: true, exitCode: 0 }, {}, { status: "failed", newFailures: [] }],
  [{}, { command: "other" }, { status: "failed", newFailures: [] }],
  [{}, { exitCode: 0 }, { status: "failed", newFailures: [] }],
])("judgeCheck of %j, knowing %j", (now, before, judgement) => {
  const failed = { command: "test", exitCode: 1, timedOut: false, ms: 1, log: "" };
  expect(judgeCheck({ ...failed, ...now }, [{ ...failed, ...before }])).toEqual(judgement);
});
