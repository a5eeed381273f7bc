import { type Change, foldersAbove, GatewrightError } from "@gatewright/core";
import { editTree, GITLINK, nameOf, rawChanges, treeEntries } from "./raw-changes.js";
import type { Repository } from "./repository.js";

/** Some work, as the tree that it started from and the tree that it made. */
export interface TreePair {
  from: string;
  to: string;
}

/** The paths that differ between two trees. A rename is a deletion and an addition, so both ends meet the scope. */
export async function changesBetween(repo: Repository, pair: TreePair): Promise<Change[]> {
  return (await rawChanges(repo, pair)).map(({ path, before, after }) => ({ path, before, after }));
}

/**
 * Lays the changes of each pair over a tree, in order and whole files at a time, and returns the pinned result.
 * `only` picks which paths to take.
 */
export async function applyChanges(
  repo: Repository,
  onto: string,
  pairs: readonly TreePair[],
  only: (path: string) => boolean = () => true,
): Promise<string> {
  const changes = (await rawChanges(repo, ...pairs)).filter(({ path }) => only(path));
  return editTree(repo, onto, changes);
}

/** The pinned tree with these text files added or replaced, byte for byte. Throws if one has no room: see `hasRoom`. */
export async function addFiles(
  repo: Repository,
  tree: string,
  files: readonly { path: string; content: string }[],
): Promise<string> {
  const fits = files.length > 0 && (await hasRoom(repo, tree));
  const misfit = files.find(({ path }) => fits && !fits(path));
  if (misfit)
    throw new GatewrightError("invalid-input", `${misfit.path} can't be added without deleting something else.`);
  const edits = files.map(async ({ path, content }) => ({
    name: nameOf(path),
    after: { mode: "100644", id: await writeBlob(repo, content) },
  }));
  return editTree(repo, tree, await Promise.all(edits));
}

/** Tells whether a file can go at a path: a folder there, or a link, file or submodule above it, would have to give way. */
export async function hasRoom(repo: Repository, tree: string): Promise<(path: string) => boolean> {
  const paths = (await treeEntries(repo, tree)).map(({ path }) => path);
  const leaves = new Set(paths);
  return (path) =>
    !foldersAbove(path).some((folder) => leaves.has(folder.slice(0, -1))) &&
    !paths.some((other) => other.startsWith(`${path}/`));
}

export function writeBlob(repo: Repository, input: string | Buffer): Promise<string> {
  return repo.git(["hash-object", "-w", "--stdin", "--no-filters"], { input });
}

/** The text of a file in a tree, following links that stay inside it. `undefined` if there is no such file. */
export async function readTreeFile(repo: Repository, tree: string, path: string): Promise<string | undefined> {
  const { stdout } = await repo.git.run(["cat-file", "--batch", "--follow-symlinks"], { input: `${tree}:${path}\n` });
  const header = /^\w+ blob \d+\n/.exec(stdout.toString("latin1", 0, 100));
  return header ? new TextDecoder().decode(stdout.subarray(header[0].length, -1)) : undefined;
}

/** The paths of a tree's files, and apart from them those of the other repositories inside it. */
export async function listTree(repo: Repository, tree: string): Promise<{ files: string[]; submodules: string[] }> {
  const entries = await treeEntries(repo, tree);
  const paths = (gitlinks: boolean) =>
    entries.flatMap(({ mode, path }) => ((mode === GITLINK) === gitlinks ? path : []));
  return { files: paths(false), submodules: paths(true) };
}
