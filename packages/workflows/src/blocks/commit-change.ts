import { changeDigest, maskSecrets, stripReceipt } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import {
  type Candidate,
  changesBetween,
  land,
  moveCandidate,
  planLanding,
  type Repository,
  readEditFolder,
  readHead,
  runMessageHooks,
} from "@gatewright/git-guard";
import { type Blockage, commitCard, short } from "../cards/commit.js";
import { messagesFor } from "../text/language.js";
import type { Audited, Intervention } from "./audit-and-fix.js";
import { type AuditState, workOf } from "./audit-state.js";
import { type Commitment, describeCommit } from "./describe-commit.js";
import { type BranchOptions, ensureBranch } from "./ensure-branch.js";
import { type Aborted, aborted, type Exported, persist } from "./stop.js";
import { unblock } from "./unblock.js";
import { gitStep, type Workspace } from "./workspace.js";

export interface CommitOptions extends Workspace, Commitment {
  message: string;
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
  const { newBranch, language } = options;
  const say = messagesFor(language);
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

    if (newBranch === undefined) {
      const onBranch = await ensureBranch(attempt.scope("branch"), { ...options.branch, language });
      if (onBranch.status !== "done") return { done: aborted(say, workOf(candidate)) };
      const moved = await gitStep(attempt, "head", (repo) => followHead(repo, candidate));
      if (!moved.ok) return blocked({ reason: "conflict", paths: moved.conflicts });
      // The user may have switched again in the instant since the branch was checked.
      if (moved.candidate.head.branch !== onBranch.branch) return { again: given };
      candidate = moved.candidate;
      if (!moved.sameDiff) return reAudit(candidate.tree);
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
    const landed = await landApproved(attempt, approved, options);
    if (!landed.ok) return landed.reason === "head-moved" ? { again: { candidate, message } } : blocked(landed);
    const { progress } = say;
    const line = landed.commit ? progress.committed(short(landed.commit), branch) : progress.applied;
    attempt.note("landed", { kind: "landed", text: line, data: { commit: landed.commit, branch } });
    const warnings = [...landed.backups.map(progress.backedUp), ...landed.unsynced.map(progress.unsynced)];
    for (const [index, text] of warnings.entries()) attempt.note(`warning-${index}`, { kind: "warning", text });
    if (!landed.commit) return { done: { status: "applied" } };
    return { done: { status: "committed", commit: landed.commit, branch, message: commit.message } };
  });
}

/** The candidate on the checkout's present HEAD, and whether its diff is still the one that was audited. */
async function followHead(repo: Repository, candidate: Candidate) {
  const moved = await moveCandidate(repo, candidate, await readHead(repo));
  if (!moved.ok) return moved;
  const diffOf = async ({ head, tree }: Candidate) =>
    changeDigest(await changesBetween(repo, { from: head.tree, to: tree }));
  const unmoved = moved.candidate.head.tree === candidate.head.tree;
  return { ...moved, sameDiff: unmoved || (await diffOf(candidate)) === (await diffOf(moved.candidate)) };
}

/** Three steps, so that the plan is in the journal before the first write and a resume finishes that same plan. */
async function landApproved(
  steps: Steps,
  { candidate, receipt, message: typed }: { candidate: Candidate; receipt: string; message?: string },
  { newBranch, setup, copy }: CommitOptions,
) {
  let message = typed;
  if (typed !== undefined) {
    const head = { ...candidate.head, branch: newBranch ?? candidate.head.branch };
    const hooked = await gitStep(steps, "message-hooks", (repo, { signal }) =>
      runMessageHooks(repo, { head, tree: candidate.tree, message: typed, setup, copy, signal }),
    );
    if (!hooked.ok) return { ...hooked, reason: "hook" as const };
    message = stripReceipt(hooked.message);
  }
  const planned = await gitStep(steps, "plan-landing", (repo, step) => {
    const ownPaths = step.artifacts().flatMap(({ path, to }) => (to.includes("checkout") ? path : []));
    return planLanding(repo, { candidate, message, trailer: receipt, newBranch, ownPaths });
  });
  if (!planned.ok) return planned;
  const landed = await gitStep(steps, "land", (repo) => land(repo, planned.landing));
  return landed.ok ? { ...landed, commit: planned.landing.commit, backups: planned.landing.backups } : landed;
}
