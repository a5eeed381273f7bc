import { join } from "node:path";
import type { Change } from "@gatewright/core";
import { entriesOf } from "./git.js";
import { pin } from "./pins.js";
import type { Repository } from "./repository.js";
import { withScratch } from "./scratch.js";

export const GITLINK = "160000";
export const SYMLINK = "120000";

/** A change that also has its path as git's own bytes (one character each), which need not be UTF-8. */
export interface RawChange extends Change {
  name: string;
}

/** What to put at a path: an entry, or `null` for nothing. */
export type Edit = Pick<RawChange, "name" | "after">;

export const nameOf = (path: string) => Buffer.from(path).toString("latin1");
export const pathOf = (name: string) => Buffer.from(name, "latin1").toString();

const MOST_REMEMBERED = 50_000;

/** Trees never change, and a task's changes are asked for by its scope check and then by every task that builds on it. */
const remembered = new WeakMap<Repository, { size: number; changes: Map<string, readonly RawChange[]> }>();

/** The changes from each pair's first tree to its second, in order. A rename is a deletion and an addition. */
export async function rawChanges(repo: Repository, ...pairs: { from: string; to: string }[]): Promise<RawChange[]> {
  const lines = pairs.flatMap(({ from, to }) => (from === to ? [] : `${from} ${to}\n`));
  const memory = remembered.get(repo) ?? { size: 0, changes: new Map<string, readonly RawChange[]>() };
  if (lines.every((line) => memory.changes.has(line))) return lines.flatMap((line) => memory.changes.get(line) ?? []);

  const input = lines.join("");
  const args = ["diff-tree", "--stdin", "-r", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none"];
  const { stdout, stderr } = await repo.git.run(args, { input });
  // With --stdin, git only complains about a missing tree and exits 0, which would read as "nothing changed".
  if (stderr.length > 0) for (const { from, to } of pairs) await repo.git(["diff-tree", from, to]);

  const entry = (mode = "", id = "") => (Number(mode) === 0 ? null : { mode, id });
  const records = stdout.toString("latin1").matchAll(/:(\d{6}) (\d{6}) (\w+) (\w+) \w+\0([^\0]+)\0/g);
  const changes = Array.from(records, ([, oldMode, newMode, oldId, newId, name = ""]) => ({
    path: pathOf(name),
    name,
    before: entry(oldMode, oldId),
    after: entry(newMode, newId),
  }));
  if (lines.length === 1 && memory.size + changes.length <= MOST_REMEMBERED) {
    remembered.set(repo, { size: memory.size + changes.length, changes: memory.changes.set(input, [...changes]) });
  }
  return changes;
}

/** Input for `update-index -z --index-info`, which takes names literally where a pathspec would expand `[id]`. */
export function indexInfo({ emptyTree }: Repository, edits: readonly Edit[]): Buffer {
  const lines = edits.map(({ name, after }) => `${after?.mode ?? 0} ${after?.id ?? emptyTree}\t${name}\0`);
  return Buffer.from(lines.join(""), "latin1");
}

/** The tree with the edits made, in order. It is pinned. */
export async function editTree(repo: Repository, tree: string, edits: readonly Edit[]): Promise<string> {
  if (edits.length === 0) return tree;
  return withScratch(async (folder) => {
    const git = repo.git.with({ index: join(folder, "index"), args: ["-c", "index.sparse=false"] });
    await git(["read-tree", tree]);
    await git(["update-index", "-z", "--index-info"], { input: indexInfo(repo, edits) });
    return pin(repo, await git(["write-tree"]));
  });
}

/** Every file, link and submodule in a tree. */
export async function treeEntries(repo: Repository, tree: string) {
  const listing = await repo.git(["ls-tree", "-r", "-z", "--full-tree", tree]);
  return entriesOf(listing).map((line) => {
    const tab = line.indexOf("\t");
    return { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(" ", tab) + 1, tab), path: line.slice(tab + 1) };
  });
}
