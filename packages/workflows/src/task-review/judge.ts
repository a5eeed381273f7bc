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
  vote,
  type Worked,
  workspaceOf,
} from "../blocks/index.js";
import { prose } from "../text/index.js";
import { bullets, type Entry, hear, record } from "./log.js";
import { problemsOf, spelledOut } from "./plan.js";
import { ballotPrompt, type Output, outputReviewPrompt, replyPrompt, type Situation } from "./prompts.js";
import type { Planned } from "./state.js";
import { wordsFor } from "./words.js";

/** An executor's work, with what the reviewer was shown of it. */
export type Reviewed = Worked & { output?: Output };

const verdictSchema = z.object({
  problems: problemsOf(["completeness", "accuracy", "format"]),
  question: questionSchema.nullish().describe("Only if the output can't be judged without the user"),
});

const replySchema = z.object({ dispute: z.string().nullish().describe("Only if every problem is mistaken: why") });

interface Hearing {
  from: string;
  /** A person has ruled on this subtask. */
  guided: boolean;
  situation(steps: Steps): Promise<Situation & Planned>;
}

/** Judges one output. A rejection that the executor disputes goes to a vote, unless a command or a person is behind it. */
export async function judgeOutput(
  steps: Steps,
  draft: Reviewed,
  { from, guided, situation }: Hearing,
): Promise<{ issues: string[]; draft: Reviewed } | { stop: Aborted }> {
  let now = await situation(steps);
  const { tree, summary } = draft;
  const subtask = now.current?.id;
  const workspace = workspaceOf(now);
  const { language } = workspace;
  const evidence = await verify(steps.scope("checks"), tree, { ...workspace, checks: now.current?.checks ?? [] });
  const output = {
    summary,
    diff: await gitStep(steps, "diff", (repo) => previewDiff(repo, { from, to: tree })),
    checks: evidence.results.map(({ command, exitCode, log }) => ({ command, exitCode, log: log.slice(-2000) })),
  };
  const judged = async (issues: string[], role: Entry["role"] = "reviewer") => {
    const event = issues.length > 0 ? "rejected" : "approved";
    await record(steps, "judged", now, { role, event, subtask, body: bullets(issues) });
    return { issues, draft: { ...draft, output } };
  };
  if (draft.failed) return judged([summary], "executor");

  const review = (key: string, mayAsk: boolean) => {
    const prompt = outputReviewPrompt(now, output, mayAsk);
    const schema = verdictSchema.refine(({ question }) => mayAsk || !question, "The user has answered. Now judge it");
    const call = { role: "reviewer", tier: "strong", task: subtask, tree, prompt, output: schema } as const;
    return consult(steps.scope(key), workspace, call);
  };
  let verdict = await review("reviewer", true);
  const question = verdict.status === "done" && verdict.output.question;
  if (question) {
    const at = steps.scope("question");
    const asked = await askQuestion(at, question, { language });
    if (asked.status !== "done") return { stop: asked };
    await hear(at, now, asked.decision, subtask);
    now = await situation(at);
    verdict = await review("reviewer-again", false);
  }
  if (verdict.status !== "done") return { stop: verdict };
  const rejection = await judged([...evidence.problems, ...spelledOut(verdict.output.problems)]);
  const { issues } = rejection;
  if (issues.length === 0 || evidence.problems.length > 0 || guided || question) return rejection;

  const call = { role: "executor", task: subtask, tree, prompt: replyPrompt(now, output, issues), output: replySchema };
  const reply = await consult(steps.scope("reply"), workspace, call);
  if (reply.status !== "done") return { stop: reply };
  const dispute = reply.output.dispute?.trim();
  if (!dispute) return rejection;
  await record(steps, "disputed", now, { role: "executor", event: "dispute", subtask, body: prose(dispute) });

  const voters = (["coordinator", "reviewer", "executor"] as const).map((role) => ({
    ...{ role, task: subtask, tree, tier: role === "executor" ? ("standard" as const) : ("strong" as const) },
    prompt: ballotPrompt(now, role, output, { reviewer: issues, executor: dispute }),
  }));
  const voted = await vote(steps.scope("vote"), workspace, voters);
  if (voted.status !== "done") return { stop: voted };
  // The log is in every voter's folder, so no ballot goes into it before all are cast.
  const { team } = wordsFor(language);
  const ballots = voted.ballots.map(({ role, agree, reason }) => ({
    ...{ role: role as Entry["role"], event: "ballot" as const, subtask },
    body: `**${agree ? team.agrees : team.disagrees}**: ${prose(reason)}`,
  }));
  await record(steps, "voted", now, ...ballots);
  return voted.carried ? { ...rejection, issues: [] } : rejection;
}
