import { changeDigest, judgeCheck } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import {
  type Candidate,
  changesBetween,
  moveCandidate,
  operationInProgress,
  type Repository,
  readHead,
} from "@gatewright/git-guard";
import type { Blockage } from "../cards/commit.js";
import { checkJob } from "../jobs.js";
import type { AuditState } from "./audit-state.js";
import type { CommitOptions } from "./commit-change.js";
import { ensureBranch } from "./ensure-branch.js";
import { gitStep, placeOf } from "./workspace.js";

/** `switched` means that the user changed branch in the middle of this, so it has to be done again. */
type Followed =
  | { status: "audited"; candidate: Candidate }
  | { status: "unaudited"; candidate: Candidate }
  | { status: "blocked"; blockage: Blockage }
  | { status: "switched" }
  | { status: "aborted" };

/**
 * Sets an audited candidate on the branch and HEAD that the checkout has now. Its audit still stands if its diff is the
 * same, and its checks pass on the new HEAD as well.
 */
export async function followCheckout(steps: Steps, state: AuditState, options: CommitOptions): Promise<Followed> {
  const detail = await gitStep(steps, "operation", operationInProgress);
  if (detail) return { status: "blocked", blockage: { reason: "refused", detail } };
  const onBranch = await ensureBranch(steps.scope("branch"), { ...options.branch, language: options.language });
  if (onBranch.status !== "done") return onBranch;

  const moved = await gitStep(steps, "head", (repo) => followHead(repo, state.candidate));
  if (!moved.ok) return { status: "blocked", blockage: { reason: "conflict", paths: moved.conflicts } };
  const { candidate } = moved;
  if (candidate.head.branch !== onBranch.branch) return { status: "switched" };
  if (!moved.sameDiff) return { status: "unaudited", candidate };

  const { checks, known } = state;
  if (candidate.tree === state.candidate.tree || checks.length === 0) return { status: "audited", candidate };
  const input = { ...placeOf(options, candidate.tree), checks, timeoutMs: options.checkTimeoutMs };
  const results = await steps.job("checks", checkJob, input);
  const broken = results.some((result) => judgeCheck(result, known).status === "failed");
  return broken ? { status: "unaudited", candidate } : { status: "audited", candidate };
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
