import type { Scope, Steps } from "@gatewright/core";
import { messagesFor } from "../text/language.js";
import type { Widen } from "./approve-design.js";
import { type Audited, auditAndFix, type Intervention } from "./audit-and-fix.js";
import { type AuditOptions, type AuditState, unaudited } from "./audit-state.js";
import { type CommitOutcome, commitAndPush, type LandingOptions, releaseWork } from "./commit-and-push.js";
import type { Unaudited } from "./commit-change.js";
import { type Aborted, type Exported, persist, type RolledBack } from "./stop.js";
import { type CandidateOptions, makeCandidate } from "./unblock.js";

export interface DeliverOptions
  extends CandidateOptions,
    AuditOptions,
    LandingOptions,
    Partial<Pick<AuditState, "checks" | "known" | "toFix">> {
  /** Gets a wider scope approved. By default, choosing `widen` on the card that lists the paths is enough. */
  widen?: Widen;
}

/** `committed` and `applied` mean that the work has landed. The rest are the person's ways out. */
export type Delivered =
  (Exclude<CommitOutcome, Unaudited | Aborted | Exported> & Pick<Audited, "verdict">) | Aborted | Exported | RolledBack;

/** What each audit starts from. */
type Attempt = Pick<DeliverOptions, "message"> & { state: AuditState; scope: Scope; intervention?: Intervention };

/**
 * Everything after the work itself, for a workflow that wants it as one step: sets the tree on HEAD, audits and fixes
 * it, asks to commit and to push, and then frees the run's snapshots. It audits again whenever a person's edit or a new
 * HEAD calls for that.
 */
export async function deliver(steps: Steps, work: string, options: DeliverOptions): Promise<Delivered> {
  const made = await makeCandidate(steps.scope("candidate"), work, options);
  if (made.status !== "done") return made;

  const { checks, known = [], toFix = [], message } = options;
  const state = { ...unaudited(made.candidate, checks), known, toFix };
  const first: Attempt = { state, message, scope: options.scope };
  const say = messagesFor(options.language);
  const outcome = await persist<Attempt, Delivered>(steps.scope("tries"), say, first, async (attempt, given) => {
    const { state, ...since } = given;
    const audited = await auditAndFix(attempt.scope("audit"), state, { ...options, ...since });
    if (audited.status === "widened") {
      const allow = [...given.scope.allow, ...audited.widenings.flatMap(({ paths }) => paths)];
      const wider = await options.widen?.(attempt.scope("widen"), audited);
      if (wider?.status === "aborted") return { done: wider };
      const scope = wider?.scope ?? { ...given.scope, allow };
      return { again: { ...given, state: audited.state, scope, intervention: undefined } };
    }
    if (audited.status !== "done") return { done: audited };
    const landed = await commitAndPush(attempt.scope("land"), audited, { ...options, ...since, work });
    if (landed.status === "re-audit") return { again: { ...landed, scope: given.scope } };
    if (landed.status === "aborted" || landed.status === "exported") return { done: landed };
    return { done: { ...landed, verdict: audited.verdict } };
  });
  if (outcome.status === "committed" || outcome.status === "applied") await releaseWork(steps, options);
  return outcome;
}
