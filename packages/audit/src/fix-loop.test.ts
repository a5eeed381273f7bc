import { memorySteps } from "@gatewright/core";
import { expect, test } from "vitest";
import { fixLoop, fixPrompt } from "./index.js";

async function play(statuses, options = {}) {
  const calls = [];
  const outcome = await fixLoop(memorySteps(), {
    subject: "t",
    audit: (steps, subject, round) =>
      steps.step("key", () => {
        calls.push(`audit ${round}`);
        const report = { status: statuses.shift() ?? "failed", verdicts: [], issues: [{ message: subject }] };
        return { report, subject: `${subject}h` };
      }),
    fix: (steps, subject, issues) =>
      steps.step("key", () => {
        calls.push(`fix ${issues.map(({ message }) => message)}`);
        return { subject: `${subject}f` };
      }),
    ...options,
  });
  return { ...outcome, calls };
}

test("three audits bring two fixes, each of the open issues only", async () => {
  const calls = ["audit 1", "fix t", "audit 2", "fix thf", "audit 3"];
  expect(await play([])).toMatchObject({ status: "exhausted", subject: "thfhfh", rounds: 3, calls });
});

test("it ends on a pass, and pays no fixer on an incomplete report", async () => {
  expect(await play(["failed", "passed"])).toMatchObject({ status: "passed", subject: "thfh", rounds: 2 });
  expect(await play(["incomplete"])).toMatchObject({ status: "incomplete", calls: ["audit 1"] });
});

test("a count can be carried on, even past the limit", async () => {
  expect(await play([], { firstRound: 2 })).toMatchObject({ rounds: 3, calls: ["audit 2", "fix t", "audit 3"] });
  expect(await play([], { firstRound: 4 })).toMatchObject({ status: "exhausted", calls: ["audit 4"] });
  await expect(play([], { limit: 0 })).rejects.toMatchObject({ code: "invalid-input" });
});

test("either callback can stop it", async () => {
  const stop = async () => ({ stop: "why" });
  expect(await play([], { audit: stop })).toMatchObject({ status: "stopped", stop: "why", subject: "t", rounds: 1 });
  expect(await play([], { fix: stop })).toMatchObject({ status: "stopped", stop: "why", subject: "th", rounds: 1 });
});

test("a fixer's prompt has the issues in order, fenced", () => {
  const issues = [
    { message: "later", severity: "minor" },
    { message: "```\nfirst", severity: "critical", file: "a.js", line: 2 },
  ];
  expect(fixPrompt({ issues, language: "de" })).toMatch(/````text\nIn "a.js", line 2:\n```\nfirst\n````.*later.*"de"/s);
});
