import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newBranchProblem } from "./branch.js";
import type { Candidate } from "./candidate.js";
import { withTrailer } from "./commits.js";
import { settings } from "./git.js";
import { mergeTrees } from "./merge.js";
import { backUpFiltered, backUpStaged, pathsInTheWay, permissionsToKeep } from "./overwrite-guard.js";
import { pin } from "./pins.js";
import { rawChanges } from "./raw-changes.js";
import { operationInProgress, type Repository } from "./repository.js";
import { captureFiles, type Head, readHead, withCheckoutIndex } from "./snapshot.js";
import { applyChanges, changesBetween, type TreePair } from "./trees.js";

/** Everything that landing will write, worked out and pinned beforehand. Store it, and `land` can be repeated. */
export interface Landing {
  head: Head;
  /** The new commit, which no branch has yet. Absent when the change is only applied to the files. */
  commit?: string;
  /** The branch to create, when the checkout is left alone. */
  newBranch?: string;
  files?: TreePair;
  index?: TreePair;
  ownPaths: string[];
  permissions: { path: string; mode: number }[];
  /** Copies of content that landing replaces and that no commit or snapshot holds. */
  backups: string[];
}

/** Why a change can't land now. Nothing has been written. */
export type Obstacle =
  | { ok: false; reason: "head-moved"; head: Head }
  | { ok: false; reason: "conflict" | "in-the-way"; paths: string[] }
  | { ok: false; reason: "refused"; detail: string };

export interface LandingOptions {
  candidate: Candidate;
  /** With no message nothing is committed or staged: the change is only applied to the user's files. */
  message?: string;
  /** Trailer lines for the end of the message, such as a receipt. */
  trailer?: string;
  /** Commit on a new branch of this name, and touch no HEAD, index or file. */
  newBranch?: string;
  /** The workflow's own files, which may be in the checkout already as ignored files. */
  ownPaths?: readonly string[];
}

const refused = (detail: string): Obstacle => ({ ok: false, reason: "refused", detail });

/** Works out how a candidate would land, and makes its commit object. The user's files, index and refs are only read. */
export async function planLanding(
  repo: Repository,
  options: LandingOptions,
): Promise<{ ok: true; landing: Landing } | Obstacle> {
  const { candidate, message, newBranch } = options;
  let landing: Landing = {
    head: candidate.head,
    newBranch,
    ownPaths: [...(options.ownPaths ?? [])],
    permissions: [],
    backups: [],
  };
  if (newBranch === undefined) {
    const planned = await planCheckout(repo, options);
    if (!planned.ok) return planned;
    landing = { ...landing, ...planned.writes };
  } else {
    const problem = await newBranchProblem(repo, newBranch, { protected: [] });
    if (problem) return refused(`The branch ${newBranch} can't be created: its name is ${problem}.`);
  }
  if (message === undefined) return { ok: true, landing };

  // Unlike `git commit`, `commit-tree` takes exactly this tree, and signs only when it is told to.
  const signs = (await repo.git(["config", "--bool", "commit.gpgSign"], { accept: [0, 1] })) === "true";
  const parent = candidate.head.commit ? ["-p", candidate.head.commit] : [];
  const args = ["commit-tree", ...(signs ? ["-S"] : []), ...parent, candidate.tree];
  const made = await repo.git.run(args, { input: withTrailer(message, options.trailer), accept: "any" });
  if (made.exitCode !== 0) return refused(String(made.stderr).trim());
  return { ok: true, landing: { ...landing, commit: await pin(repo, String(made.stdout).trim()) } };
}

async function planCheckout(
  repo: Repository,
  { candidate, message, ownPaths = [] }: LandingOptions,
): Promise<{ ok: true; writes: Partial<Landing> } | Obstacle> {
  const [operation, head] = await Promise.all([operationInProgress(repo), readHead(repo)]);
  if (operation) return refused(operation);
  if (head.branch !== candidate.head.branch || head.commit !== candidate.head.commit) {
    return { ok: false, reason: "head-moved", head };
  }
  if (message !== undefined && !(await indexIsFree(repo))) {
    return refused(
      `${join(repo.gitDir, "index.lock")} exists. Let git finish, or delete that file if git is not running.`,
    );
  }

  // Only what the commit shows may be written. What a task did to uncommitted content beyond that is not applied.
  const shown = new Set((await changesBetween(repo, { from: head.tree, to: candidate.tree })).map(({ path }) => path));
  const base = await applyChanges(repo, head.tree, [{ from: head.tree, to: candidate.from }], (path) =>
    shown.has(path),
  );

  return withCheckoutIndex(repo, async (git) => {
    const staged = await git(["write-tree"]);
    const now = await captureFiles(git);
    const files = await mergeTrees(repo, { base, ours: now, theirs: candidate.tree }, [".gitignore"]);
    if (files.conflicts.length > 0) return { ok: false, reason: "conflict", paths: files.conflicts };

    const changes = await rawChanges(repo, { from: now, to: files.tree });
    const paths = await pathsInTheWay(repo, changes, ownPaths);
    if (paths.length > 0) return { ok: false, reason: "in-the-way", paths };
    // git refuses to overwrite an edit that `assume-unchanged` or `skip-worktree` hides. Learn that before the branch moves.
    const rehearsal = await git.run([...updateFiles({ from: now, to: files.tree }), "--dry-run"], { accept: "any" });
    if (rehearsal.exitCode !== 0) return refused(String(rehearsal.stderr).trim());

    const index = message === undefined ? undefined : await planIndex(repo, candidate, { base, staged });
    if (index?.conflicts.length) return { ok: false, reason: "conflict", paths: index.conflicts };
    const writes = {
      files: { from: await pin(repo, now), to: files.tree },
      index: index && { from: await pin(repo, staged), to: index.tree },
      permissions: await permissionsToKeep(repo, changes),
      backups: [...(await backUpFiltered(repo, changes)), ...(await backUpStaged(repo, index?.superseded ?? []))],
    };
    return { ok: true, writes };
  });
}

/** Included edits are committed whole. A staged version of them that they have overtaken is `superseded`. */
async function planIndex(repo: Repository, candidate: Candidate, { base, staged }: { base: string; staged: string }) {
  const { head, included, tree } = candidate;
  const mine = await applyChanges(repo, head.tree, [{ from: head.tree, to: base }], (path) => included.includes(path));
  const withMine = await mergeTrees(repo, { base: head.tree, ours: mine, theirs: staged });
  const merged = await mergeTrees(repo, { base: mine, ours: withMine.tree, theirs: tree }, [".gitignore"]);
  return { ...merged, superseded: withMine.conflicts };
}

/**
 * The command that takes the user's files from one tree to another. It writes nothing at all if a file has changed since
 * it was read. Left to apply a sparse checkout's patterns, it would delete the user's uncommitted files outside them.
 */
export function updateFiles({ from, to }: TreePair): string[] {
  return [...settings("core.sparseCheckout=false", "index.sparse=false"), "read-tree", "-m", "-u", from, to];
}

/** Editors take the index's lock for an instant all the time, so give one a moment to finish. */
export async function indexIsFree({ gitDir }: Repository): Promise<boolean> {
  for (let tries = 0; tries < 40; tries++) {
    if (!existsSync(join(gitDir, "index.lock"))) return true;
    await sleep(50);
  }
  return false;
}
