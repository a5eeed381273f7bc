import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { anthropicAgent } from "@gatewright/adapters/anthropic";
import { expect, test } from "vitest";
import { anthropicModel, write } from "./anthropic-model.js";
import { BIN, commandLine, node } from "./command-line.js";
import { driveCommand } from "./drive.js";
import { flowProject, flowRun, MODEL, marked, phase, planned, TASK, THOUGHTS } from "./flow.js";

const EDIT = { path: "a.txt", where: "line 1", change: "Say finished", command: "cat a.txt", expected: "finished" };
const STEP = { kind: "test", minutes: 2, action: "Check it", path: "a.txt", code: "finished" };
const SKILLS = { ".claude/skills/ink/SKILL.md": "Ink", ".claude/skills/paper/SKILL.md": "Paper" };

const THOROUGH = {
  ...MODEL,
  explorer: {
    output: {
      findings: "Two files.",
      unknowns: ["ink", "paper", "size"],
      questions: [{ text: "Ink?", options: ["Red", "Green", "Blue"], recommended: 1 }],
    },
  },
  thinker: { output: { ...THOUGHTS, skills: Object.keys(SKILLS) } },
  panelist: { output: { position: "Go on" } },
  moderator: { output: { synthesis: "All agree" } },
  planner: planned([phase("a", { edits: [EDIT] })]),
  "plan-reviewer": { output: { verdict: "APPROVED_WITH_NOTES", notes: [{ aspect: "security", note: "Take care" }] } },
  refiner: { output: { steps: [STEP] } },
  reviewer: { output: { problems: [] } },
};

test("every kind of card is answered in a new process, in Chinese, and no call is made twice", async () => {
  const p = flowProject({ checks: [] }, SKILLS);
  const run = await driveCommand(p, { model: THOROUGH });
  await run.start("run", "flow", TASK, "--deep", "--plan-review", "--lang", "zh-CN");
  expect(run.view).toMatchObject({ exit: 3, cards: [{ title: "按这些阶段处理此任务吗？" }] });
  await run.through("stages continue", "prompt use-rewrite", "question option-1", "stage continue");
  await run.through("skills use-all", "panel continue", "stage continue");
  writeFileSync(run.card("plan").subject.file, "tasks: [");
  await run.through("plan approve", "plan-invalid drop-edits", "plan approve", "plan-review apply-notes");
  await run.through("stage continue", "stage continue", "stage-failed deliver");
  expect(await run.commit()).toMatchObject({ exit: 0, result: { verified: false, verdict: "passed" } });
  expect(p.committed()).toEqual(["a.txt"]);
  expect(p.read(".plan/findings.md")).toMatch(/阶段 1.5.*阶段 2.*阶段 3.5.*安全: Take care/s);
  const roles = run.agent.calls.map(({ role }) => role).filter((role) => role !== "panelist");
  expect(roles.join(" ")).toBe("rewriter explorer thinker moderator planner scorer plan-reviewer implementer auditor");
}, 180_000);

test("a plan that keeps scoring too low is ruled on in a new process", async () => {
  const run = await driveCommand(flowProject(), {
    model: { ...MODEL, scorer: [7, 7, 7, 8].map((mark) => marked(mark)) },
  });
  await run.start("run", "flow", TASK, "--no-prompt");
  await run.through("stages continue", "review-limit guide Keep it small");
  expect([run.card("plan").subject.score.total, run.calls("scorer").length]).toEqual([8, 4]);
});

test("specialists in the config are played by their own command agents", async () => {
  const p = flowProject();
  const [script, log] = [join(p.scratch, "agent.cjs"), join(p.scratch, "calls")];
  const planner = planned([phase("a", { specialist: "paper" }), phase("b"), phase("c")]);
  writeFileSync(
    script,
    `const fs = require("node:fs");
    const { role, task } = JSON.parse(fs.readFileSync(0, "utf8"));
    fs.appendFileSync(${JSON.stringify(log)}, process.argv[2] + " " + (task ?? role) + "\\n");
    if (task) fs.writeFileSync(task + ".txt", "finished");
    const replies = ${JSON.stringify({ ...MODEL, planner })};
    console.log(JSON.stringify(replies[role] ?? { output: { status: "done", summary: "" } }));`,
  );
  const agent = (name) => `command:"${process.execPath}" "${script}" ${name}`;
  const specialists = {
    ink: { description: "Knows ink", agent: agent("inker") },
    paper: { description: "Knows paper", agent: agent("papermaker") },
  };
  p.commit({ "gatewright.config.json": JSON.stringify({ agents: { default: agent("anyone") }, specialists }) });
  const { gatewright, answer } = commandLine(p);

  const unknown = await gatewright("run", "flow", TASK, "--agents", "ink,glue");
  expect(unknown).toMatchObject({
    exit: 2,
    error: { message: 'There is no specialist "glue". Choose from ink, paper.' },
  });
  const started = await gatewright("run", "flow", TASK, "--no-prompt", "--agents", "paper, ink,");
  expect((await answer(await answer(started, "continue"), "approve")).cards[0].subject.stage).toBe("4");
  const calls = readFileSync(log, "utf8").trim().split("\n").sort();
  expect(calls).toEqual([
    "anyone explorer",
    "anyone planner",
    "anyone scorer",
    "inker b",
    "papermaker a",
    "papermaker c",
  ]);
});

test.each([
  [[TASK, "--quick", "--deep"], "--quick contradicts --deep"],
  [[TASK, "--iterate", "0x10"], "--iterate is not valid. Give a whole number from 1 to 100."],
  [[TASK, "--plan-dir", "../out"], "--plan-dir is not valid"],
  [[], "Give a task, a plan or both"],
])("%j is a usage error", async (args, message) => {
  const { exit, error } = await commandLine(flowProject()).gatewright("run", "flow", ...args);
  expect([exit, error.message]).toEqual([2, expect.stringContaining(message)]);
});

test("the Messages API takes every role's schema and thinking budget", async () => {
  const stuck = { output: { status: "failed", summary: "Stuck" } };
  const model = await anthropicModel({
    ...THOROUGH,
    planner: planned([
      phase("a", { edits: [EDIT] }),
      phase("b", { edits: [{ ...EDIT, path: "b.txt" }], coding: false, dependsOn: ["a"] }),
    ]),
    scorer: marked(8),
    summarizer: { output: { summary: "In short" } },
    "implementer:a": { calls: [write("a.txt", "finished\n")] },
    "implementer:b": stuck,
    analyst: { output: { cause: "slip", analysis: "Try again" } },
  });
  const agent = anthropicAgent({ env: model.env });
  const input = {
    noPrompt: false,
    deep: true,
    thinkHard: true,
    planReview: true,
    codePlan: true,
    review: true,
    compact: true,
  };
  const run = await flowRun({ p: flowProject({ contextTokens: 100 }), input, agent }, "prompt use-rewrite");
  await run.through("question enough", "stage continue", "panel continue", "stage continue", "plan approve");
  await run.through("plan-review continue", "stage continue", "review-limit abort");
  expect(model.rejected).toEqual([]);
  for (const role of [...Object.keys(THOROUGH), "summarizer", "analyst"])
    expect(model.seen(role), role).not.toEqual([]);
});

test("the demo ends with a commit", async () => {
  const { status, stdout, stderr } = await node(flowProject(), [BIN, "demo", "flow"]).ended;
  expect(status, stderr).toBe(0);
  expect(stdout + stderr).toContain("reverted: no better");
});
