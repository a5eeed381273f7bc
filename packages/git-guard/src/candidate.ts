import { z } from "zod";
import { entriesOf } from "./git.js";
import { type Merged, mergeTrees } from "./merge.js";
import { pin } from "./pins.js";
import { editTree, GITLINK, nameOf, rawChanges } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import { type Head, headSchema, objectIdSchema, type Snapshot } from "./snapshot.js";
import { writeBlob } from "./trees.js";

/** Validates a `Candidate`. */
export const candidateSchema = z.object({
  head: headSchema,
  /** What would be committed. */
  tree: objectIdSchema,
  /** HEAD plus the parts of `tree` that are in the user's files already, by their choice. The rest is the run's work. */
  from: objectIdSchema,
  /** Paths whose uncommitted edits the user chose to commit along with the work. */
  included: z.array(z.string()),
});

/** HEAD plus a run's changes, without the user's uncommitted edits unless they chose to include them. */
export type Candidate = z.infer<typeof candidateSchema>;

/** A candidate, or the paths where two sets of edits touch the same lines. */
export type Separated = { ok: true; candidate: Candidate } | { ok: false; conflicts: string[] };

export interface SeparateOptions {
  base: Snapshot;
  /** The base plus the work. */
  tree: string;
  include?: readonly string[];
  /** Lines that the user agreed to add to their `.gitignore`, to be committed without their other edits to it. */
  ignore?: readonly string[];
}

/** Lifts work off the user's uncommitted edits, which it was done on top of, and sets it on their HEAD. */
export async function separate(repo: Repository, options: SeparateOptions): Promise<Separated> {
  const { base, tree, include = [], ignore = [] } = options;
  const from = await addIgnores(repo, await withEdits(repo, base, include), ignore);
  const conflicts = await movedByWork(repo, options, from);
  return setOn(repo, { head: base.head, tree, from: base.tree, included: [...include] }, { tree: from, conflicts });
}

/** The candidate with the user's uncommitted edits to some more paths in it. */
export async function includeEdits(
  repo: Repository,
  candidate: Candidate,
  { base, paths }: { base: Snapshot; paths: readonly string[] },
): Promise<Separated> {
  const theirs = await withEdits(repo, base, paths);
  const from = await mergeTrees(repo, { base: base.head.tree, ours: candidate.from, theirs });
  const included = [...new Set([...candidate.included, ...paths])];
  return setOn(repo, { ...candidate, included }, from);
}

/** The same work on top of another HEAD. */
export async function moveCandidate(repo: Repository, candidate: Candidate, head: Head): Promise<Separated> {
  if (head.commit && head.commit !== candidate.head.commit) await pin(repo, head.commit);
  const trees = { base: candidate.head.tree, ours: head.tree, theirs: candidate.from };
  const from = await mergeTrees(repo, trees, [".gitignore"]);
  return setOn(repo, { ...candidate, head }, from);
}

/** The tree with these lines in its `.gitignore`, whose other bytes stay as they are in any encoding. */
export async function addIgnores(repo: Repository, tree: string, lines: readonly string[]): Promise<string> {
  const entry = lines.length === 0 ? undefined : await repo.git(["ls-tree", tree, ".gitignore"]);
  const [, mode = "100644", id] = /^(100\d+) blob (\w+)/.exec(entry ?? "") ?? [];
  if (entry === undefined || (entry !== "" && !id)) return tree;
  const old = id ? (await repo.git.run(["cat-file", "blob", id])).stdout.toString("latin1") : "";
  const content = Buffer.from(withLines(old, lines.map(nameOf)), "latin1");
  return editTree(repo, tree, [{ name: ".gitignore", after: { mode, id: await writeBlob(repo, content) } }]);
}

/** HEAD with the user's edits to these paths. A repository nested in their checkout is never one of those. */
async function withEdits(repo: Repository, { head, tree }: Snapshot, paths: readonly string[]): Promise<string> {
  const wanted = new Set(paths);
  const edits = wanted.size > 0 ? await rawChanges(repo, { from: head.tree, to: tree }) : [];
  return editTree(
    repo,
    head.tree,
    edits.filter(({ path, after }) => wanted.has(path) && after?.mode !== GITLINK),
  );
}

/** The user's uncommitted files that the work has moved, which would carry their content into the commit unasked. */
async function movedByWork(repo: Repository, { base, tree }: SeparateOptions, from: string): Promise<string[]> {
  const uncommitted = new Set((await rawChanges(repo, { from, to: base.tree })).map(({ path }) => path));
  if (uncommitted.size === 0) return [];
  const renames = ["diff-tree", "-r", "-z", "--find-renames", "--diff-filter=R", "--name-status", base.tree, tree];
  return entriesOf(await repo.git(renames)).filter((path, index) => index % 3 === 1 && uncommitted.has(path));
}

async function setOn(repo: Repository, candidate: Candidate, from: Merged): Promise<Separated> {
  const merged = await mergeTrees(repo, { base: candidate.from, ours: from.tree, theirs: candidate.tree });
  const conflicts = [...new Set([...from.conflicts, ...merged.conflicts])];
  if (conflicts.length > 0) return { ok: false, conflicts };
  return { ok: true, candidate: { ...candidate, from: from.tree, tree: merged.tree } };
}

/** The text with the lines that it lacks added at its end, in its own line endings. */
export function withLines(text: string, lines: readonly string[]): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const present = new Set(text.split(/\r?\n/));
  const added = lines.flatMap((line) => (present.has(line) ? [] : line + newline)).join("");
  return added === "" || text === "" || text.endsWith("\n") ? text + added : text + newline + added;
}
