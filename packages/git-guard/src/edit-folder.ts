import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ifExists } from "@gatewright/core";
import { mergeTrees } from "./merge.js";
import { treeEntries } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import { giveOwnGit } from "./slot-git.js";
import { changedSubmodules, fillSubmodules } from "./submodules.js";
import { WorkFolder } from "./work-folder.js";

/** A folder for whatever the owner wants a person to open. It is deleted when the owner is released. */
export const ownerFolder = ({ home, owner }: Repository) => join(home, "runs", owner);

const editFolder = (repo: Repository) =>
  new WorkFolder(repo, join(ownerFolder(repo), "edit"), join(ownerFolder(repo), "edit.index"));

/** Two trees are noted beside the folder: the one that was put there, and the one that was last read back. */
async function noted(repo: Repository, name: "offered" | "read", tree?: string): Promise<string | undefined> {
  const file = join(ownerFolder(repo), `edit.${name}`);
  if (tree) await writeFile(file, tree);
  return tree ?? ((await ifExists(readFile(file, "utf8"))) || undefined);
}

/** The edits made in the folder since it held `since`, laid on a tree. */
async function editsOn(repo: Repository, tree: string, since: string) {
  const folder = editFolder(repo);
  const ours = await folder.capture(since, await changedSubmodules(folder, await treeEntries(repo, since), []));
  return { ours, ...(await mergeTrees(repo, { base: since, ours, theirs: tree })) };
}

/**
 * Puts a tree in the owner's folder for hand edits, which is never pooled, and returns its path. Edits made there since
 * it was last read are carried over; if they no longer fit, the old folder is set aside beside it.
 */
export async function openEditFolder(repo: Repository, tree: string): Promise<string> {
  const folder = editFolder(repo);
  await mkdir(ownerFolder(repo), { recursive: true, mode: 0o700 });
  const read = (await folder.exists()) && (await noted(repo, "read"));
  const carried = read ? await editsOn(repo, tree, read) : undefined;
  if (carried?.conflicts.length) await rename(folder.path, `${folder.path}-${Date.now()}`);
  if (!(await folder.exists())) await rm(folder.index, { force: true });
  await folder.checkOut(carried?.conflicts.length === 0 ? carried.tree : tree);
  await Promise.all([fillSubmodules(folder, await treeEntries(repo, tree)), giveOwnGit(repo, folder, tree, {})]);
  await Promise.all([noted(repo, "offered", tree), noted(repo, "read", tree)]);
  return folder.path;
}

/** A tree with the edit folder's edits in it, pinned. A missing folder means no edits. */
export async function readEditFolder(repo: Repository, tree: string): Promise<string> {
  const offered = (await editFolder(repo).exists()) && (await noted(repo, "offered"));
  if (!offered) return tree;
  const edited = await editsOn(repo, tree, offered);
  await noted(repo, "read", edited.ours);
  return edited.tree;
}
