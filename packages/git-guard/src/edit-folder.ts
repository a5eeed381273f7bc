import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { mergeTrees } from "./merge.js";
import { treeEntries } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import { giveOwnGit } from "./slot-git.js";
import { WorkFolder } from "./work-folder.js";

/** A folder for whatever the owner wants a person to open. It is deleted when the owner is released. */
export const ownerFolder = ({ home, owner }: Repository) => join(home, "runs", owner);

const editFolder = (repo: Repository) =>
  new WorkFolder(repo, join(ownerFolder(repo), "edit"), join(ownerFolder(repo), "edit.index"));

/**
 * Puts a tree in the owner's folder for hand edits, which is never pooled, and returns its path. Edits made there since
 * it was last read are carried over; if they no longer fit, the old folder is set aside beside it.
 */
export async function openEditFolder(repo: Repository, tree: string): Promise<string> {
  const folder = editFolder(repo);
  await mkdir(ownerFolder(repo), { recursive: true, mode: 0o700 });
  let target = tree;
  if (await folder.exists()) {
    const base = await folder.git(["write-tree"]);
    const ours = await folder.capture([]);
    const merged = await mergeTrees(repo, { base, ours, theirs: tree });
    if (merged.conflicts.length === 0) target = merged.tree;
    else await rename(folder.path, `${folder.path}-${Date.now()}`);
  }
  if (!(await folder.exists())) await rm(folder.index, { force: true });
  await folder.checkOut(target);
  // The index goes back to the tree that was offered, so that carried edits still count as unread.
  if (target !== tree) await folder.git(["read-tree", "--reset", tree]);
  await Promise.all([folder.fillSubmodules(await treeEntries(repo, tree)), giveOwnGit(repo, folder, tree, {})]);
  return folder.path;
}

/** The edit folder as a pinned tree, given the tree that was put there. A missing folder means no edits. */
export async function readEditFolder(repo: Repository, tree: string): Promise<string> {
  const folder = editFolder(repo);
  return (await folder.exists()) ? folder.capture(await treeEntries(repo, tree)) : tree;
}
