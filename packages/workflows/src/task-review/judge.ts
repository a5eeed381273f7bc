import type { Steps } from "@gatewright/core";
import { z } from "zod";
import {
  type Aborted,
  askQuestion,
  consult,
  gitStep,
  previewDiff,
  questionSchema,
  verify,
  type Worked,
  workspaceOf,
} from "../blocks/index.js";
import { bullets } from "../text/index.js";
import { hearDispute } from "./dispute.js";
import { type Assigned, situationOf } from "./hand-off.js";
import { hear, record } from "./log.js";
import { problemsOf, spelledOut } from "./problems.js";
import { type Output, outputReviewPrompt } from "./prompts.js";

const LOG_SHOWN = 2000;

const verdictSchema = z.object({
  problems: problemsOf(["completeness", "accuracy", "format"]),
  question: questionSchema.nullish().describe("Only if the output can't be judged without the user"),
});

const finalVerdictSchema = verdictSchema.refine(({ question }) => !question, "The user has answered. Now judge it");

/** What an executor said of its work, beside what it really changed. */
export async function outputOf(steps: Steps, { from }: Assigned, { tree, summary }: Worked): Promise<Output> {
  return { summary, diff: await gitStep(steps, "diff", (repo) => previewDiff(repo, { from, to: tree })) };
}

/** Judges one output. The executor may dispute a rejection, unless a command failed or a person has ruled on it. */
export async function judgeOutput(
  steps: Steps,
  assigned: Assigned,
  worked: Worked,
): Promise<{ issues: string[] } | { stop: Aborted }> {
  if (worked.failed) return { issues: [worked.summary] };
  const { task, state } = assigned;
  const { tree } = worked;
  const evidence = await verify(steps.scope("checks"), tree, { ...workspaceOf(state), checks: task.checks });
  const checks = evidence.results.map(({ command, exitCode, log }) => ({
    command,
    exitCode,
    log: log.slice(-LOG_SHOWN),
  }));
  const output = { ...(await outputOf(steps, assigned, worked)), checks };

  const reviewed = await askReviewer(steps.scope("reviewer"), assigned, { tree, output, mayAsk: true });
  if (reviewed.status !== "done") return { stop: reviewed };
  const issues = [...evidence.problems, ...reviewed.problems];
  const event = issues.length > 0 ? "rejected" : "approved";
  await record(steps, "judged", state, { role: "reviewer", event, subtask: task.id, body: bullets(issues) });

  const personHasRuled = state.heard.some(({ subtask }) => subtask === task.id);
  if (issues.length === 0 || evidence.problems.length > 0 || personHasRuled) return { issues };
  const heard = await hearDispute(steps.scope("dispute"), assigned, { tree, output, issues });
  return heard.status === "done" ? { issues: heard.overturned ? [] : issues } : { stop: heard };
}

/** The reviewer's problems, after at most one question to the user. */
async function askReviewer(
  steps: Steps,
  assigned: Assigned,
  { tree, output, mayAsk }: { tree: string; output: Output; mayAsk: boolean },
): Promise<{ status: "done"; problems: string[] } | Aborted> {
  const { task, state } = assigned;
  const verdict = await consult(steps.scope("verdict"), workspaceOf(state), {
    role: "reviewer",
    tier: "strong",
    task: task.id,
    tree,
    prompt: outputReviewPrompt(situationOf(assigned), output, mayAsk),
    output: mayAsk ? verdictSchema : finalVerdictSchema,
  });
  if (verdict.status !== "done") return verdict;
  const { question, problems } = verdict.output;
  if (!question) return { status: "done", problems: spelledOut(problems) };

  const asked = await askQuestion(steps, question, state.settings);
  if (asked.status !== "done") return asked;
  await hear(steps, state, { ...asked.decision, subtask: task.id });
  return askReviewer(steps.scope("again"), assigned, { tree, output, mayAsk: false });
}
