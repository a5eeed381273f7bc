import type { Steps } from "@gatewright/core";
import { messagesFor } from "../text/language.js";
import { auditAndFix, type Intervention } from "./audit-and-fix.js";
import { type AuditOptions, unaudited } from "./audit-state.js";
import { type CommitOutcome, commitAndPush, releaseWork } from "./commit-and-push.js";
import type { CommitOptions, Unaudited } from "./commit-change.js";
import type { PushOptions } from "./offer-push.js";
import { persist, type Stop } from "./stop.js";
import { type CandidateOptions, makeCandidate } from "./unblock.js";

export interface DeliverOptions extends CandidateOptions, AuditOptions, CommitOptions, Omit<PushOptions, "policy"> {
  checks?: string[];
}

/** `committed` and `applied` mean that the work has landed. The rest are the person's ways out. */
export type Delivered = Exclude<CommitOutcome, Unaudited> | Stop;

/**
 * Everything after the work itself, for a workflow that wants it as one step: sets the tree on HEAD, audits and fixes
 * it, asks to commit and to push, and then frees the run's snapshots. It audits again whenever a person's edit or a new
 * HEAD calls for that.
 */
export async function deliver(steps: Steps, work: string, options: DeliverOptions): Promise<Delivered> {
  const made = await makeCandidate(steps.scope("candidate"), work, options);
  if (made.status !== "done") return made;

  const intervention = undefined as Intervention | undefined;
  const first = { state: unaudited(made.candidate, options.checks), message: options.message, intervention };
  const say = messagesFor(options.language);
  const outcome = await persist<typeof first, Delivered>(steps.scope("tries"), say, first, async (attempt, given) => {
    const { state, ...since } = given;
    const audited = await auditAndFix(attempt.scope("audit"), state, { ...options, ...since });
    if (audited.status !== "done") return { done: audited };
    const landed = await commitAndPush(attempt.scope("land"), audited, { ...options, ...since, work });
    return landed.status === "re-audit" ? { again: landed } : { done: landed };
  });
  if (outcome.status === "committed" || outcome.status === "applied") await releaseWork(steps, options);
  return outcome;
}
