import { maskSecrets, stripReceipt } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { readEditFolder } from "@gatewright/git-guard";
import { type Blockage, commitCard } from "../cards/commit.js";
import { messagesFor } from "../text/language.js";
import type { Audited, Intervention } from "./audit-and-fix.js";
import { type AuditState, workOf } from "./audit-state.js";
import { type Commitment, describeCommit } from "./describe-commit.js";
import { type BranchOptions, freeBranchName } from "./ensure-branch.js";
import { followCheckout } from "./follow-checkout.js";
import { landApproved } from "./land-approved.js";
import { type Aborted, aborted, type Exported, persist } from "./stop.js";
import { unblock } from "./unblock.js";
import { gitStep, type Workspace } from "./workspace.js";

export interface CommitOptions extends Workspace, Commitment {
  message: string;
  checkTimeoutMs?: number;
  branch: Omit<BranchOptions, "language">;
}

/** The approval is void, or was never given, and the candidate needs another audit before it can be offered again. */
export interface Unaudited {
  status: "re-audit";
  state: AuditState;
  intervention: Intervention;
  message: string;
}

export type Committed = { status: "committed"; commit: string; branch: string; message: string };
type Outcome = Committed | { status: "applied" } | Unaudited | Exported | Aborted;

/**
 * Shows the `commit` card, and lands exactly what it showed: the audited tree and the evidence files, on that branch
 * and that HEAD. If any of those has changed by the time of the answer, the answer is void.
 */
export function commitChange(steps: Steps, audited: Audited, options: CommitOptions): Promise<Outcome> {
  const say = messagesFor(options.language);
  const first = { candidate: audited.state.candidate, message: options.message };

  return persist<typeof first, Outcome>(steps, say, first, async (attempt, given) => {
    let { candidate, message } = given;
    const blocked = async (blockage: Blockage) => {
      const choice = await unblock(attempt, blockage, { say, work: workOf(candidate) });
      return "reason" in choice || "patch" in choice ? { done: choice } : { again: { candidate, message } };
    };
    const reAudit = (edited: string) => {
      const state = { ...audited.state, candidate };
      return { done: { status: "re-audit" as const, state, intervention: { edited }, message } };
    };

    let newBranch: string | undefined;
    if (options.newBranch === undefined) {
      const followed = await followCheckout(attempt, { ...audited.state, candidate }, options);
      if (followed.status === "blocked") return blocked(followed.blockage);
      if (followed.status === "aborted") return { done: aborted(say, workOf(candidate)) };
      if (followed.status === "switched") return { again: given };
      candidate = followed.candidate;
      if (followed.status === "unaudited") return reAudit(candidate.tree);
    } else {
      const wanted = options.newBranch;
      newBranch = await gitStep(attempt, "name", (repo) => freeBranchName(repo, wanted));
    }
    const branch = newBranch ?? candidate.head.branch ?? "";

    const commit = await gitStep(attempt, "describe", async (repo, step) => ({
      ...(await describeCommit(repo, step, { ...audited, state: { ...audited.state, candidate } }, options)),
      message: await maskSecrets(stripReceipt(message).trim()),
    }));
    if (commit.shown.files.length === 0) return { done: { status: "aborted", reason: say.stopped.nothingToCommit } };
    const subject = { branch, ...commit.shown, message: commit.message };
    const { option, text } = await attempt.gate(
      "card",
      commitCard(say, subject, audited.report, newBranch === undefined),
    );

    const edited = await gitStep(attempt, "hand-edits", (repo) => readEditFolder(repo, candidate.tree));
    if (option === "abort") {
      const { reason } = aborted(say, workOf({ ...candidate, tree: edited }));
      return { done: { status: "aborted", reason: `${reason}\n${say.stopped.byHand}` } };
    }
    if (option === "edit-message") message = text;
    if (option === "re-audit" || edited !== candidate.tree) return reAudit(edited);
    if (option === "edit-message") return { again: { candidate, message } };

    const approved = { ...commit, message: option === "commit" ? commit.message : undefined };
    const landed = await landApproved(attempt, { ...approved, branch }, { ...options, newBranch });
    if (!landed.ok) return landed.reason === "head-moved" ? { again: { candidate, message } } : blocked(landed);
    if (!landed.commit) return { done: { status: "applied" } };
    return { done: { status: "committed", commit: landed.commit, branch, message: commit.message } };
  });
}
