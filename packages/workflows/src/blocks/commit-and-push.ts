import type { Steps } from "@gatewright/core";
import { releaseOwner } from "@gatewright/git-guard";
import { messagesFor } from "../text/language.js";
import type { Audited } from "./audit-and-fix.js";
import { type CommitOptions, type Committed, commitChange, type Unaudited } from "./commit-change.js";
import { offerPush, type Pushed, type PushOptions } from "./offer-push.js";
import { CLAIMS, firstClaim } from "./one-at-a-time.js";
import type { Aborted, Exported } from "./stop.js";
import { gitStep } from "./workspace.js";

/** How the commit and push cards ended. */
export type CommitOutcome = (Committed & Pushed) | { status: "applied" } | Unaudited | Exported | Aborted;

export interface LandingOptions extends CommitOptions, Omit<PushOptions, "policy"> {
  /** Runs once the change is committed or applied. The push card, which may never be answered, comes after it. */
  onLanded?(steps: Steps): Promise<void>;
}

/** Takes an audited candidate through the `commit` card and then, as a separate decision, the `push` card. */
export async function commitAndPush(steps: Steps, audited: Audited, options: LandingOptions): Promise<CommitOutcome> {
  const outcome = await commitChange(steps.scope("commit"), audited, options);
  if (outcome.status === "committed" || outcome.status === "applied") await options.onLanded?.(steps.scope("landed"));
  if (outcome.status !== "committed") return outcome;
  return {
    ...outcome,
    ...(await offerPush(steps.scope("push"), outcome, { ...options, policy: options.branch.policy })),
  };
}

/**
 * Frees the run's pinned snapshots and folders. Call it last, and only when the work has landed or been handed over.
 * In a workflow that another has called it does nothing, since the caller may still need them.
 */
export async function releaseWork(steps: Steps, { language }: { language?: string } = {}): Promise<void> {
  const { failed, claimed } = await gitStep(steps, "release", async (repo, { called, memos }) =>
    called ? { failed: [], claimed: false } : { ...(await releaseOwner(repo)), claimed: Boolean(firstClaim(memos)) },
  );
  // A call that threw or was stopped has left its claim behind.
  if (claimed) await steps.forget("release-claims", CLAIMS);
  for (const { path, reason } of failed) {
    steps.note(path, { kind: "warning", text: messagesFor(language).progress.notRemoved(path, reason) });
  }
}
