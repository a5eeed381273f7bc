import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { consult, gitStep, type Performed, previewDiff, verify, type Worked, workspaceOf } from "../blocks/index.js";
import { blocks, code, text } from "../text/index.js";
import { addProgress } from "./plan-files.js";
import type { Phase } from "./plan-schema.js";
import type { Planned } from "./state.js";
import { unmetTests } from "./test-first.js";
import { wordsFor } from "./words.js";
import { codeReviewPrompt, diagnosisPrompt } from "./work-prompts.js";

export type Halt = Exclude<Performed, { status: "done" }>;

type Inspected = { issues: string[] } | { stop: Halt };

/** A phase, with the tree that it started from and what an implementer has made of it. */
type Attempt = Worked & { phase: Phase; from: string };

/** What is wrong with a phase's work. Issues are fixed in place, and a wrong assumption stops the plan. */
export async function inspect(steps: Steps, state: Planned, attempt: Attempt): Promise<Inspected> {
  const problems = attempt.failed
    ? [attempt.summary]
    : [
        ...(await unmetEdits(steps.scope("edits"), state, attempt)),
        ...(await unmetTests(steps.scope("tests"), state, attempt)),
      ];
  if (problems.length > 0) return diagnose(steps, state, attempt, problems);
  return state.options.review ? reviewCode(steps, state, attempt) : { issues: [] };
}

/** Runs the commands of a precise phase, and holds each to what it was expected to print. */
async function unmetEdits(steps: Steps, state: Planned, { phase: { edits }, tree }: Attempt): Promise<string[]> {
  const checks = [...new Set(edits.map(({ command }) => command))];
  const { problems, results } = await verify(steps, tree, { ...workspaceOf(state), checks });
  if (problems.length > 0) return problems;
  const { unexpected } = wordsFor(state.settings.language).flow.execute;
  return edits.flatMap(({ command, expected }) => {
    const log = results.find((result) => result.command === command)?.log ?? "";
    if (log.includes(expected)) return [];
    return blocks(unexpected(JSON.stringify(command), JSON.stringify(expected)), log.slice(-2000));
  });
}

const diagnosisSchema = z.object({ cause: z.enum(["slip", "wrong-assumption"]), analysis: z.string().min(1) });

async function diagnose(
  steps: Steps,
  state: Planned,
  { phase, tree }: Attempt,
  problems: string[],
): Promise<Inspected> {
  const { execute: words } = wordsFor(state.settings.language).flow;
  const inBrief = text(problems.join(" ").slice(0, 500));
  await addProgress(steps, "problem", state, `- ${words.problem(code(phase.id), inBrief)}\n`);
  const diagnosis = await consult(steps.scope("analyst"), workspaceOf(state), {
    role: "analyst",
    task: phase.id,
    tier: "strong",
    tree,
    prompt: diagnosisPrompt(state, phase, problems),
    output: diagnosisSchema,
  });
  if (diagnosis.status !== "done") return { stop: diagnosis };
  const { cause, analysis } = diagnosis.output;
  if (cause === "wrong-assumption") return { stop: { status: "replan", reason: analysis } };
  await addProgress(steps, "slip", state, `- ${words.slip(code(phase.id))}\n`);
  return { issues: [...problems, analysis] };
}

/** `problems` is required, since a reviewer that says nothing has passed nothing. */
const codeReviewSchema = z.object({ problems: z.array(z.string().min(1)).describe("Empty if there are none") });

async function reviewCode(steps: Steps, state: Planned, { phase, from, tree }: Attempt): Promise<Inspected> {
  const diff = await gitStep(steps, "diff", (repo) => previewDiff(repo, { from, to: tree }));
  const review = await consult(steps.scope("reviewer"), workspaceOf(state), {
    role: "reviewer",
    task: phase.id,
    tier: "strong",
    tree,
    prompt: codeReviewPrompt(state, phase, diff),
    output: codeReviewSchema,
  });
  return review.status === "done" ? { issues: review.output.problems } : { stop: review };
}
