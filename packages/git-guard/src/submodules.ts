import { existsSync } from "node:fs";
import { lstat, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { digest, ifExists } from "@gatewright/core";
import { entriesOf } from "./git.js";
import { GITLINK, treeEntries } from "./raw-changes.js";
import { removeFolder } from "./remove-folder.js";
import { openRepository } from "./repository.js";
import { giveOwnGit } from "./slot-git.js";
import { resolveCommit } from "./snapshot.js";
import { patternFor, type TreeEntries, type WorkFolder } from "./work-folder.js";

/* git sees nothing inside a submodule, so a work folder has to fill, keep and watch each one itself. */

const gitlinks = (entries: TreeEntries) => entries.filter(({ mode }) => mode === GITLINK);

/** The paths that lie inside a folder, from there. The folder itself comes out as the empty path. */
const inside = (folder: string, paths: readonly string[]) =>
  paths.flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : []));

/** A work folder for a submodule, if the user's checkout has that commit of it. */
async function open(outer: WorkFolder, { path, id }: TreeEntries[number]): Promise<WorkFolder | undefined> {
  const { root, env, owner } = outer.repo;
  if (!root || !existsSync(join(root, path, ".git"))) return undefined;
  const repo = await openRepository({ cwd: join(root, path), env, run: owner });
  const found = await resolveCommit(repo, id);
  return found && outer.within(repo, path, `${outer.index}-${digest(path).slice(0, 8)}`);
}

/** Puts each submodule's files in its folder, with a `.git` of its own. Of anything else there, only `kept` stays. */
export async function fillSubmodules(
  outer: WorkFolder,
  entries: TreeEntries,
  kept: readonly string[] = [],
): Promise<void> {
  for (const link of gitlinks(entries)) {
    const keep = inside(link.path, kept);
    if (keep.includes("")) continue;
    const inner = await open(outer, link);
    if (!inner) {
      await removeFolder(join(outer.path, link.path));
      await mkdir(join(outer.path, link.path));
      continue;
    }
    await inner.checkOut(link.id);
    await inner.clean(keep);
    await giveOwnGit(inner.repo, inner, link.id, { parent: link.id, staged: true });
    await fillSubmodules(inner, await treeEntries(inner.repo, link.id), keep);
  }
}

/** What setup has made inside submodules. One that it has fetched itself is its work as a whole. */
export async function madeInSubmodules(outer: WorkFolder, entries: TreeEntries): Promise<string[]> {
  const made: string[] = [];
  for (const link of gitlinks(entries)) {
    const inner = await open(outer, link);
    if (inner) {
      const untracked = entriesOf(await inner.git(["ls-files", "-z", "--others", "--directory"]));
      const deeper = await madeInSubmodules(inner, await treeEntries(inner.repo, link.id));
      made.push(...[...untracked, ...deeper].map((path) => `${link.path}/${path}`));
    } else if ((await ifExists(readdir(join(outer.path, link.path))))?.length) {
      // It points into the slot's own .git, which is made afresh for each use.
      await rm(join(outer.path, link.path, ".git"), { recursive: true, force: true });
      made.push(`${link.path}/`);
    }
  }
  return made;
}

/** The submodules whose files have changed. `kept` paths, and what it or a repository around it ignores, do not count. */
export async function changedSubmodules(
  outer: WorkFolder,
  entries: TreeEntries,
  kept: readonly string[],
  inherited: readonly string[] = [],
): Promise<string[]> {
  const changed: string[] = [];
  const ignoreFiles = [...inherited, join(outer.path, ".gitignore")];
  for (const link of gitlinks(entries)) {
    const keep = inside(link.path, kept);
    const folder = join(outer.path, link.path);
    if (keep.includes("") || !(await ifExists(lstat(folder)))?.isDirectory()) continue;
    const inner = await open(outer, link);
    if (!inner) {
      if ((await readdir(folder)).length > 0) changed.push(link.path);
      continue;
    }
    const outerRules = ignoreFiles.filter(existsSync).map((file) => `--exclude-from=${file}`);
    const exclusions = ["--exclude-standard", ...outerRules, ...keep.map((path) => `--exclude=${patternFor(path)}`)];
    const found =
      (await inner.git(["ls-files", "--modified"])) + (await inner.git(["ls-files", "--others", ...exclusions]));
    const deeper = await changedSubmodules(inner, await treeEntries(inner.repo, link.id), keep, ignoreFiles);
    if (found.length > 0 || deeper.length > 0) changed.push(link.path);
  }
  return changed;
}
