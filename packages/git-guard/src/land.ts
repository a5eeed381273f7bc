import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GatewrightError } from "@gatewright/core";
import { lockFile } from "@gatewright/core/file-lock";
import { entriesOf, type Git, type GitCommand, inputOf, settings } from "./git.js";
import { mergeTrees } from "./merge.js";
import { pathsInTheWay, restorePermissions } from "./overwrite-guard.js";
import { indexIsFree, type Landing, type Obstacle, updateFiles } from "./plan-landing.js";
import { editTree, indexInfo, rawChanges } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import { captureFiles, type Head, readHead, resolveCommit, withCheckoutIndex } from "./snapshot.js";
import { changesBetween, type TreePair } from "./trees.js";

const LOCK_WAIT_MS = 120_000;

/** `unsynced` lists paths that the user changed while a landing was cut off. They keep the user's version. */
export type Landed = { ok: true; unsynced: string[] } | Obstacle;

/**
 * The one write to the user's repository: moves the branch atomically, then brings files and index into line. The writes
 * are one detached process, so killing the caller can't part them. If that process dies too, as in a power cut, calling
 * this again with the same landing finishes the job.
 */
export async function land(repo: Repository, landing: Landing): Promise<Landed> {
  await mkdir(join(repo.commonDir, "gatewright"), { recursive: true });
  // The writing process inherits this lock, so the next try waits for it.
  const lock = await lockFile(join(repo.commonDir, "gatewright/landing.lock"), { waitMs: LOCK_WAIT_MS });
  if (!lock) throw new GatewrightError("timeout", "Another landing in this repository has not ended. Try again later.");
  try {
    return await landLocked(repo, landing, lock.file.fd);
  } finally {
    await lock.release();
  }
}

async function landLocked(repo: Repository, landing: Landing, holdOpen: number): Promise<Landed> {
  const { commit, newBranch, files, index, head: planned } = landing;
  const head = await readHead(repo);
  const moved = await hasMoved(repo, landing);
  const expected = moved ? commit : planned.commit;
  if (!newBranch && (head.branch !== planned.branch || head.commit !== expected)) {
    return moved
      ? { ok: true, unsynced: await undoneSince(repo, landing, head) }
      : { ok: false, reason: "head-moved", head };
  }
  const old = newBranch ? "" : (planned.commit ?? "");
  const move =
    commit && !moved ? [{ args: ["update-ref", "-m", "commit: gatewright", refOf(landing), commit, old] }] : [];

  const write = async (commands: GitCommand[], unsynced: string[]): Promise<Landed> => {
    const failure = await repo.git.sequence([...move, ...commands], { holdOpen });
    if (failure === undefined) {
      await restorePermissions(repo, landing.permissions);
      return { ok: true, unsynced: [...new Set(unsynced)] };
    }
    if (!(await hasMoved(repo, landing))) return { ok: false, reason: "refused", detail: failure };
    const state = `Commit ${commit} is on its branch, but your files and index are not yet in line with it`;
    throw new GatewrightError(
      "git-failed",
      `${state}: ${failure}\nPut that right and resume, before you commit anything.`,
    );
  };
  if (!files) return write([], []);

  return withCheckoutIndex(repo, async (git, scratch) => {
    const staged = await git(["write-tree"]);
    const onDisk = await catchUpFiles(repo, git, { ...files, ownPaths: landing.ownPaths });
    // While the branch has not moved, nothing is lost by stopping.
    if (!moved && onDisk.unsynced.length > 0) return { ok: false, reason: "conflict", paths: onDisk.unsynced };
    const commands: GitCommand[] =
      onDisk.from === onDisk.to ? [] : [{ args: updateFiles(onDisk), index: join(scratch, "index") }];
    if (!index) return write(commands, onDisk.unsynced);

    const merged = await mergeTrees(repo, { base: index.from, ours: staged, theirs: index.to });
    commands.push(...(await updateIndex(repo, git, { from: staged, to: merged.tree }, scratch)));
    await indexIsFree(repo);
    return write(commands, [...onDisk.unsynced, ...merged.conflicts]);
  });
}

function refOf({ newBranch, head }: Landing): string {
  const branch = newBranch ?? head.branch;
  return branch === null ? "HEAD" : `refs/heads/${branch}`;
}

async function hasMoved(repo: Repository, landing: Landing): Promise<boolean> {
  const { commit, head } = landing;
  const tip = commit && (await resolveCommit(repo, refOf(landing)));
  if (!commit || !tip || tip.commit === head.commit) return false;
  return (await repo.git.run(["merge-base", "--is-ancestor", commit, tip.commit], { accept: [0, 1] })).exitCode === 0;
}

/** A commit made from an index that a landing never reached puts the task's files back as they were. */
async function undoneSince(repo: Repository, { commit = "", head: before }: Landing, now: Head): Promise<string[]> {
  const landed = await resolveCommit(repo, commit);
  if (!landed || now.branch !== before.branch) return [];
  const paths = async (to: string) => (await changesBetween(repo, { from: before.tree, to })).map(({ path }) => path);
  const stillChanged = new Set(await paths(now.tree));
  return (await paths(landed.tree)).filter((path) => !stillChanged.has(path));
}

/** The planned change, made on what is there now: after a crash, that may be part of it, or more of the user's work. */
async function catchUpFiles(repo: Repository, git: Git, planned: TreePair & Pick<Landing, "ownPaths">) {
  const from = await captureFiles(git);
  const merged = await mergeTrees(repo, { base: planned.from, ours: from, theirs: planned.to });
  const changes = await rawChanges(repo, { from, to: merged.tree });
  const inTheWay = await pathsInTheWay(repo, changes, planned.ownPaths);
  const leftOut = changes.flatMap(({ path, name }) => (inTheWay.includes(path) ? { name, after: null } : []));
  return { from, to: await editTree(repo, merged.tree, leftOut), unsynced: [...merged.conflicts, ...inTheWay] };
}

async function updateIndex(repo: Repository, copy: Git, pair: TreePair, scratch: string): Promise<GitCommand[]> {
  const changes = await rawChanges(repo, pair);
  if (changes.length === 0) return [];
  // From a file, not a pipe, which our death could cut off in the middle of a name.
  const inputFile = join(scratch, "entries");
  await writeFile(inputFile, indexInfo(repo, changes));
  // Setting an entry clears its flags, which are the user's.
  const written = new Set(changes.flatMap(({ path, after }) => (after ? path : [])));
  const tagged = entriesOf(await copy(["ls-files", "-z", "-v"])).filter((line) => written.has(line.slice(2)));
  const flag = async (name: string, tags: RegExp) => {
    const paths = tagged.flatMap((line) => (tags.test(line) ? line.slice(2) : []));
    if (paths.length === 0) return [];
    await writeFile(join(scratch, name), inputOf(paths));
    return [{ args: ["update-index", name, "-z", "--stdin"], inputFile: join(scratch, name) }];
  };
  return [
    // In a sparse index, git would add an entry beside its folder's in place of replacing the one inside.
    { args: [...settings("index.sparse=false"), "update-index", "-z", "--index-info"], inputFile },
    ...(await flag("--skip-worktree", /^[Ss]/)),
    ...(await flag("--assume-unchanged", /^[a-z]/)),
    { args: ["update-index", "-q", "--ignore-submodules", "--refresh"], mayFail: true },
  ];
}
