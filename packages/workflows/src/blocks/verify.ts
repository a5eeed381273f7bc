import { type CheckResult, checkIssue, checkResultSchema, judgeCheck } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { objectIdSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { checkJob } from "../jobs.js";
import { placeOf, type Workspace } from "./workspace.js";

/** Validates `Evidence`. */
export const evidenceSchema = z.object({
  tree: objectIdSchema,
  results: z.array(checkResultSchema),
  /** One for each command that failed, with the end of its log. */
  problems: z.array(z.string()),
  /** At least one command ran, and none failed. */
  verified: z.boolean(),
});

/** What commands said about one tree. */
export type Evidence = z.infer<typeof evidenceSchema>;

export interface VerifyOptions extends Workspace {
  checks: string[];
  /** Failures from before the work, which a person accepted. */
  known?: CheckResult[];
  checkTimeoutMs?: number;
}

/** Runs commands on a tree afresh, in a slot that no writing agent has used. With no commands, nothing is verified. */
export async function verify(steps: Steps, tree: string, options: VerifyOptions): Promise<Evidence> {
  const { checks, known, checkTimeoutMs: timeoutMs } = options;
  if (checks.length === 0) return { tree, results: [], problems: [], verified: false };
  const ran = await steps.job("checks", checkJob, { ...placeOf(options, tree), checks, timeoutMs });
  const evidence = judged(tree, ran, known);
  steps.note("finished", { kind: "checks-finished", text: "", data: { tree, checks: evidence.results } });
  return evidence;
}

/** Evidence from results that are already there, less the failures that are `known`. */
export function judged(tree: string, ran: readonly CheckResult[], known: readonly CheckResult[] = []): Evidence {
  const problems: string[] = [];
  const results = ran.map((result) => {
    const judgement = judgeCheck(result, known);
    if (judgement.status === "failed") problems.push(checkIssue(result, judgement.newFailures).message);
    return judgement.status === "known" ? { ...result, known: true as const } : result;
  });
  return { tree, results, problems, verified: results.length > 0 && problems.length === 0 };
}
