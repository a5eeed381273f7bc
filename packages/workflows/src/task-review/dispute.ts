import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { type Aborted, consult, vote, workspaceOf } from "../blocks/index.js";
import { prose } from "../text/index.js";
import { type Assigned, situationOf } from "./hand-off.js";
import { record } from "./log.js";
import { ballotPrompt, type Output, replyPrompt } from "./prompts.js";
import { wordsFor } from "./words.js";

const VOTERS = [
  { role: "coordinator", tier: "strong" },
  { role: "reviewer", tier: "strong" },
  { role: "executor", tier: "standard" },
] as const;

const replySchema = z
  .object({
    disputes: z.boolean().describe("True only if every problem is mistaken"),
    reason: z.string().trim().nullish().describe("If so, the evidence"),
  })
  .refine(({ disputes, reason }) => !disputes || reason, "Give the evidence");

interface Rejection {
  tree: string;
  output: Output;
  issues: string[];
}

/** Lets the executor answer a rejection. If it disagrees, the three roles vote, and two of them can overturn it. */
export async function hearDispute(
  steps: Steps,
  assigned: Assigned,
  { tree, output, issues }: Rejection,
): Promise<{ status: "done"; overturned: boolean } | Aborted> {
  const { state } = assigned;
  const subtask = assigned.task.id;
  const situation = situationOf(assigned);
  const workspace = workspaceOf(state);
  const reply = await consult(steps.scope("reply"), workspace, {
    role: "executor",
    task: subtask,
    tree,
    prompt: replyPrompt(situation, output, issues),
    output: replySchema,
  });
  if (reply.status !== "done") return reply;
  if (!reply.output.disputes) return { status: "done", overturned: false };
  const dispute = reply.output.reason ?? "";
  await record(steps, "disputed", state, { role: "executor", event: "dispute", subtask, body: prose(dispute) });

  const cases = { reviewer: issues, executor: dispute };
  const voters = VOTERS.map((voter) => ({
    ...voter,
    task: subtask,
    tree,
    prompt: ballotPrompt(situation, voter.role, output, cases),
  }));
  const voted = await vote(steps.scope("vote"), workspace, voters);
  if (voted.status !== "done") return voted;

  // The log is in every voter's folder, so no ballot goes into it before all are cast.
  const { team } = wordsFor(workspace.language);
  const entries = voted.ballots.map(({ role, agree, reason }) => ({
    role,
    event: "ballot" as const,
    subtask,
    body: `**${agree ? team.agrees : team.disagrees}**: ${prose(reason)}`,
  }));
  await record(steps, "voted", state, ...entries);
  return { status: "done", overturned: voted.carried };
}
