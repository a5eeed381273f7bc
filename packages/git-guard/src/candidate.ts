import { z } from "zod";
import { type Merged, mergeTrees } from "./merge.js";
import type { Repository } from "./repository.js";
import { type Head, headSchema, objectIdSchema, type Snapshot } from "./snapshot.js";
import { addFiles, applyChanges, readTreeFile } from "./trees.js";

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
  return setOn(repo, { head: base.head, tree, from: base.tree, included: [...include] }, { tree: from, conflicts: [] });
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
  const trees = { base: candidate.head.tree, ours: head.tree, theirs: candidate.from };
  const from = await mergeTrees(repo, trees, [".gitignore"]);
  return setOn(repo, { ...candidate, head }, from);
}

/** The tree with these lines in its `.gitignore`. */
export async function addIgnores(repo: Repository, tree: string, lines: readonly string[]): Promise<string> {
  if (lines.length === 0) return tree;
  const content = withLines((await readTreeFile(repo, tree, ".gitignore")) ?? "", lines);
  return addFiles(repo, tree, [{ path: ".gitignore", content }]);
}

function withEdits(repo: Repository, { head, tree }: Snapshot, paths: readonly string[]): Promise<string> {
  const wanted = new Set(paths);
  const edits = wanted.size > 0 ? [{ from: head.tree, to: tree }] : [];
  return applyChanges(repo, head.tree, edits, (path) => wanted.has(path));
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
