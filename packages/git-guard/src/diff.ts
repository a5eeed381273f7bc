import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { entriesOf } from "./git.js";
import { editTree, pathOf, type RawChange, rawChanges } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import type { TreePair } from "./trees.js";

/** Plumbing ignores the user's diff settings, and these flags cover the few that it would still obey. */
const DIFF = ["diff-tree", "-r", "--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=none"];
const PATCH = [...DIFF, "--patch", "--unified=3", "--full-index", "--find-renames"];

/**
 * The unified diff between two trees, whatever the user's git settings. A file counts as binary by its content alone:
 * neither a `-diff` attribute nor a NUL byte in a comment can hide code from a reader. Past 256 MiB it throws `too-large`;
 * with `maxBytes`, for a preview, the middle is left out instead.
 */
export async function unifiedDiff(
  repo: Repository,
  { from, to }: TreePair,
  { maxBytes }: { maxBytes?: number } = {},
): Promise<string> {
  const limit = maxBytes === undefined ? {} : { maxOutputBytes: maxBytes };
  const suspects = new Set(
    (await countLines(repo, { from, to })).flatMap(({ path, added }) => (added === null ? path : [])),
  );
  const binaries: RawChange[] = [];
  for (const change of suspects.size > 0 ? await rawChanges(repo, { from, to }) : []) {
    if (suspects.has(change.path) && (await isBinary(repo, change))) binaries.push(change);
  }
  const middle = await editTree(repo, from, binaries);
  const [text, binary] = await Promise.all([
    repo.git.run([...PATCH, "--text", middle, to], limit),
    middle === from ? undefined : repo.git.run([...PATCH, from, middle], limit),
  ]);
  return `${text.stdout}${binary?.stdout ?? ""}`;
}

/** Writes some work as a patch that `git apply` takes, binary files included, and returns the file's path. */
export async function exportPatch(repo: Repository, { from, to }: TreePair): Promise<string> {
  const file = join(repo.commonDir, "gatewright/patches", `${repo.owner}.patch`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, (await repo.git.run([...PATCH, "--binary", from, to])).stdout);
  return file;
}

/** Lines added and removed in each changed file, or `null` where git takes it for binary. */
export async function countLines(repo: Repository, { from, to }: TreePair) {
  const { stdout } = await repo.git.run([...DIFF, "--numstat", "-z", "--no-renames", from, to]);
  return entriesOf(stdout.toString("latin1")).map((line) => {
    const [, added, removed, name = ""] = /^(\S+)\t(\S+)\t(.*)$/s.exec(line) ?? [];
    const count = (text?: string) => (text === "-" ? null : Number(text));
    return { path: pathOf(name), added: count(added), removed: count(removed) };
  });
}

/** In images and archives, odd bytes break up the text every few characters. In code they don't, however many there are. */
async function isBinary(repo: Repository, { before, after }: RawChange): Promise<boolean> {
  const { stdout } = await repo.git.run(["cat-file", "blob", (after ?? before)?.id ?? ""], { maxOutputBytes: 1 << 16 });
  const pieces = String(stdout).split(/(?:[^\P{Cc}\s]|\ufffd)+/u);
  const readable = pieces.join("").length;
  return readable === 0 || (pieces.length > 2 && readable < pieces.length * 10);
}
