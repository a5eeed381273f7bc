import { GatewrightError } from "@gatewright/core";
import { entriesOf } from "./git.js";
import type { Repository } from "./repository.js";
import { readHead } from "./snapshot.js";
import { refsClash } from "./within.js";

/** Which branches work may be committed on. */
export interface BranchPolicy {
  /** A regular expression that the name must match. */
  pattern?: string;
  /** Branches that are never worked on, renamed or pushed. `main` and `master` by default. */
  protected?: readonly string[];
  /** Branches that may be worked on all the same, such as `main`. A protected one is still never pushed. */
  allow?: readonly string[];
}

/** Whether a policy keeps a branch from being worked on, renamed or pushed. */
export const isProtected = (branch: string, policy: BranchPolicy = {}) =>
  (policy.protected ?? ["main", "master"]).includes(branch);

/** Why work may not be committed on this branch, if there is a reason. */
export function branchProblem(branch: string | null, policy: BranchPolicy = {}) {
  if (branch === null) return "detached";
  if (policy.allow?.includes(branch)) return undefined;
  if (isProtected(branch, policy)) return "protected";
  return policy.pattern && !new RegExp(policy.pattern).test(branch) ? "pattern" : undefined;
}

/** Why a new branch can't have this name, if there is a reason. */
export async function newBranchProblem(repo: Repository, name: string, policy: BranchPolicy = {}) {
  const wellFormed = async () =>
    (await repo.git.run(["check-ref-format", `refs/heads/${name}`], { accept: "any" })).exitCode === 0;
  if (/^-|\0|^HEAD$/.test(name) || !(await wellFormed())) return "malformed";
  const clashes = (other: string) => refsClash(name, other);
  return branchProblem(name, policy) ?? ((await listBranches(repo)).some(clashes) ? "taken" : undefined);
}

/** The names of the local branches. */
export async function listBranches(repo: Repository): Promise<string[]> {
  const listing = await repo.git(["for-each-ref", "--format=%(refname:strip=2)%00", "refs/heads/"]);
  return entriesOf(listing).map((name) => name.trimStart());
}

/**
 * Puts the checkout on a new branch at its current commit, or renames its branch. No file and no index entry changes.
 * Doing it twice is harmless.
 */
export async function switchToNewBranch(
  repo: Repository,
  name: string,
  { rename = false, policy }: { rename?: boolean; policy?: BranchPolicy } = {},
): Promise<void> {
  const { branch } = await readHead(repo);
  if (branch === name) return;
  const problem = await newBranchProblem(repo, name, policy);
  if (problem) throw new GatewrightError("invalid-branch", `${JSON.stringify(name)} can't be the branch: ${problem}.`);
  if (rename && (branch === null || isProtected(branch, policy))) {
    throw new GatewrightError("protected-branch", `${branch ?? "A detached HEAD"} can't be renamed. Create a branch.`);
  }
  // With no start point, `switch --create` only writes the two refs.
  await repo.git(rename ? ["branch", "--move", name] : ["switch", "--quiet", "--no-track", "--create", name]);
}

/** Checks a branch out in a new linked worktree. Doing it twice is harmless. */
export async function addWorktree(repo: Repository, { path, branch }: { path: string; branch: string }): Promise<void> {
  const listing = entriesOf(await repo.git(["worktree", "list", "--porcelain", "-z"]));
  if (!listing.includes(`worktree ${path}`)) await repo.git(["worktree", "add", "--quiet", "--", path, branch]);
}

/** Removes a linked worktree and keeps its branch. Resolves to git's reason if it refuses, as it does for a dirty one. */
export async function removeWorktree(repo: Repository, path: string): Promise<string | undefined> {
  const { exitCode, stderr } = await repo.git.run(["worktree", "remove", "--", path], { accept: "any" });
  return exitCode === 0 || String(stderr).includes("is not a working tree") ? undefined : String(stderr).trim();
}
