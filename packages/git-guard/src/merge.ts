import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { foldersAbove } from "@gatewright/core";
import { type Edit, editTree, type RawChange, rawChanges } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import { withScratch } from "./scratch.js";
import { writeBlob } from "./trees.js";

type Entry = RawChange["after"];

/** Where there are conflicts, `tree` keeps our side of them. */
export interface Merged {
  tree: string;
  conflicts: string[];
}

/**
 * Merges three trees path by path, and within a text file line by line. `git merge-tree` is not used because it follows
 * renames, which moves an edit to a path that nobody approved, and obeys merge drivers, which can drop one silently.
 * Paths in `union` are lists of lines, where both sides' additions are kept.
 */
export async function mergeTrees(
  repo: Repository,
  { base, ours, theirs }: { base: string; ours: string; theirs: string },
  union: readonly string[] = [],
): Promise<Merged> {
  if (base === ours) return { tree: theirs, conflicts: [] };
  if (base === theirs || ours === theirs) return { tree: ours, conflicts: [] };
  const [ourChanges, theirChanges] = await Promise.all([
    rawChanges(repo, { from: base, to: ours }),
    rawChanges(repo, { from: base, to: theirs }),
  ]);
  const mine = new Map(ourChanges.map((change) => [change.name, change]));
  const myFolders = new Set(ourChanges.flatMap(({ name, after }) => (after ? foldersAbove(name) : [])));
  // A file can't share its name with a folder. git would settle that by deleting one of them.
  const clashes = (name: string) =>
    myFolders.has(`${name}/`) || foldersAbove(name).some((folder) => mine.get(folder.slice(0, -1))?.after);

  const edits: Edit[] = [];
  const conflicts: string[] = [];
  for (const change of theirChanges) {
    const { name, path } = change;
    const other = mine.get(name);
    if (other && same(other.after, change.after)) continue;
    const after = other ? await mergeFile(repo, change, other.after, union.includes(path)) : change.after;
    if (after === undefined || (after && clashes(name))) conflicts.push(path);
    else edits.push({ name, after });
  }
  return { tree: await editTree(repo, ours, edits), conflicts };
}

const same = (a: Entry, b: Entry) => a?.id === b?.id && a?.mode === b?.mode;

/** Resolves to `undefined` on a conflict. */
async function mergeFile(repo: Repository, change: RawChange, ours: Entry, union: boolean): Promise<Entry | undefined> {
  const { before: base, after: theirs } = change;
  if (!ours || !theirs || (!base && !union)) return undefined;
  const sides = [ours, base, theirs];
  if (sides.some((side) => side && !side.mode.startsWith("100"))) return undefined;
  const mode = ours.mode === base?.mode ? theirs.mode : ours.mode;
  if (ours.id === base?.id) return { mode, id: theirs.id };
  if (theirs.id === base?.id || theirs.id === ours.id) return { mode, id: ours.id };

  return withScratch(async (folder) => {
    const files = sides.map(async (side, index) => {
      const file = join(folder, String(index));
      await writeFile(file, side ? (await repo.git.run(["cat-file", "blob", side.id])).stdout : "");
      return file;
    });
    const args = ["merge-file", "--stdout", ...(union ? ["--union"] : []), ...(await Promise.all(files))];
    const { exitCode, stdout } = await repo.git.run(args, { accept: "any" });
    return exitCode === 0 ? { mode, id: await writeBlob(repo, stdout) } : undefined;
  });
}
