import { mkdir, open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GatewrightError } from "@gatewright/core";
import { lockFile } from "@gatewright/core/file-lock";
import { entriesOf, type Git, settings } from "./git.js";
import { mergeTrees } from "./merge.js";
import { restorePermissions } from "./overwrite-guard.js";
import { indexIsFree, type Landing, type Obstacle } from "./plan-landing.js";
import { indexInfo, rawChanges } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import { withScratch } from "./scratch.js";
import { captureFiles, readHead, resolveCommit, withCheckoutIndex } from "./snapshot.js";
import type { TreePair } from "./trees.js";

const LOCK_WAIT_MS = 120_000;

/** `unsynced` lists files that the user changed in the middle of a landing, on the same lines. They keep their version. */
export type Landed = { ok: true; unsynced: string[] } | Obstacle;

/**
 * The one write to the user's repository: moves the branch atomically, then brings files and index into line. After a
 * crash at any point, calling it again with the same landing finishes the job.
 */
export async function land(repo: Repository, landing: Landing): Promise<Landed> {
  await mkdir(join(repo.commonDir, "gatewright"), { recursive: true });
  // The writing commands inherit this lock. If we are killed they run to their end, and the next try waits for them.
  const lock = await lockFile(join(repo.commonDir, "gatewright/landing.lock"), { waitMs: LOCK_WAIT_MS });
  if (!lock) throw new GatewrightError("timeout", "Another landing in this repository has not ended. Try again later.");
  try {
    const holdOpen = lock.file.fd;
    const obstacle = await moveBranch(repo, landing, holdOpen);
    if (obstacle) return obstacle;
    const { files, index } = landing;
    // If the user has gone on from a landing that was cut short, their checkout is no longer ours to bring into line.
    if (!files || (await readHead(repo)).commit !== (landing.commit ?? landing.head.commit)) {
      return { ok: true, unsynced: [] };
    }
    return await withCheckoutIndex(repo, async (git) => {
      const staged = await git(["write-tree"]);
      const unsynced = await writeFiles(repo, git, files, holdOpen);
      await restorePermissions(repo, landing.permissions);
      if (index) unsynced.push(...(await writeIndex(repo, git, { ...index, staged }, holdOpen)));
      return { ok: true, unsynced: [...new Set(unsynced)] };
    });
  } finally {
    await lock.release();
  }
}

async function moveBranch(repo: Repository, landing: Landing, holdOpen: number): Promise<Obstacle | undefined> {
  const { commit, newBranch, head: planned } = landing;
  const branch = newBranch ?? planned.branch;
  const ref = branch === null ? "HEAD" : `refs/heads/${branch}`;
  const [tip, head] = await Promise.all([resolveCommit(repo, ref), readHead(repo)]);
  if (commit && tip && tip.commit !== planned.commit) {
    const landed = await repo.git.run(["merge-base", "--is-ancestor", commit, tip.commit], { accept: [0, 1] });
    if (landed.exitCode === 0) return undefined;
  }
  if (!newBranch && (head.branch !== planned.branch || head.commit !== planned.commit)) {
    return { ok: false, reason: "head-moved", head };
  }
  if (!commit) return undefined;
  const expected = newBranch ? "" : (planned.commit ?? "");
  const args = ["update-ref", "-m", "commit: gatewright", ref, commit, expected];
  const { exitCode, stderr } = await repo.git.run(args, { holdOpen, accept: "any" });
  return exitCode === 0 ? undefined : { ok: false, reason: "refused", detail: String(stderr).trim() };
}

/** The planned change, made on what is there now: after a crash, that may be part of it, or more of the user's edits. */
const catchUp = (repo: Repository, planned: TreePair, now: string) =>
  mergeTrees(repo, { base: planned.from, ours: now, theirs: planned.to });

async function writeFiles(repo: Repository, git: Git, planned: TreePair, holdOpen: number): Promise<string[]> {
  const now = await captureFiles(git);
  const { tree, conflicts: unsynced } = await catchUp(repo, planned, now);
  // This form writes nothing at all if a file has changed since `now` was read.
  if (tree !== now) await git(["read-tree", "-m", "-u", now, tree], { holdOpen });
  return unsynced;
}

async function writeIndex(repo: Repository, files: Git, planned: TreePair & { staged: string }, holdOpen: number) {
  const { tree, conflicts: unsynced } = await catchUp(repo, planned, planned.staged);
  const changes = await rawChanges(repo, { from: planned.staged, to: tree });
  if (changes.length === 0) return unsynced;

  // Setting an entry clears its flags. Without them, a file outside a sparse checkout would show as deleted.
  const written = new Set(changes.flatMap(({ path, after }) => (after ? path : [])));
  const tagged = entriesOf(await files(["ls-files", "-z", "-v"])).filter((line) => written.has(line.slice(2)));
  const flagged = (tags: RegExp) => tagged.flatMap((line) => (tags.test(line) ? line.slice(2) : []));
  const flags = [
    ["--skip-worktree", flagged(/^[Ss]/)],
    ["--assume-unchanged", flagged(/^[a-z]/)],
  ] as const;

  await withScratch(async (folder) => {
    // From a file, not a pipe, which our death could cut off in the middle of a name.
    await writeFile(join(folder, "entries"), indexInfo(repo, changes));
    await using entries = await open(join(folder, "entries"));
    await indexIsFree(repo);
    // In a sparse index, git would add an entry beside its folder's in place of replacing the one inside.
    await repo.git([...settings("index.sparse=false"), "update-index", "-z", "--index-info"], {
      input: entries,
      holdOpen,
    });
  });
  for (const [flag, paths] of flags) {
    if (paths.length > 0) await repo.git(["update-index", flag, "--", ...paths], { holdOpen });
  }
  await repo.git(["update-index", "-q", "--ignore-submodules", "--refresh"], { holdOpen, accept: "any" });
  return unsynced;
}
