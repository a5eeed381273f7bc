import { existsSync } from "node:fs";
import { join } from "node:path";
import { GatewrightError } from "@gatewright/core";
import { z } from "zod";
import { entriesOf, type Git, inputOf } from "./git.js";
import { pin } from "./pins.js";
import { checkoutOf, type Repository } from "./repository.js";
import { copyIndex, withScratch } from "./scratch.js";

/** Validates the id of a git object, SHA-1 or SHA-256. */
export const objectIdSchema = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);

export const headSchema = z.object({
  /** `null` when HEAD is detached. */
  branch: z.string().nullable(),
  /** `null` before the first commit. */
  commit: objectIdSchema.nullable(),
  tree: objectIdSchema,
});

/** What a commit would be made on top of. */
export type Head = z.infer<typeof headSchema>;

/** Validates a `Snapshot`. */
export const snapshotSchema = z.object({ head: headSchema, tree: objectIdSchema });

/** Some files as a git tree, and the HEAD under them. The two trees differ by the user's uncommitted edits. */
export type Snapshot = z.infer<typeof snapshotSchema>;

/** The checkout's branch, commit and tree. */
export async function readHead(repo: Repository): Promise<Head> {
  const [ref, commit] = await Promise.all([
    repo.git(["symbolic-ref", "--quiet", "HEAD"], { accept: [0, 1] }),
    resolveCommit(repo, "HEAD"),
  ]);
  return { branch: ref.replace(/^refs\/heads\//, "") || null, commit: null, tree: repo.emptyTree, ...commit };
}

/** The commit that a ref or id names, with its tree. `undefined` if it names none. */
export async function resolveCommit(repo: Repository, ref: string) {
  // The name goes in by standard input, where it can't be taken for an option.
  const found = /\s/.test(ref) ? "" : await repo.git(["cat-file", "--batch"], { input: `${ref}^{commit}\n` });
  const [, commit, tree] = /^(\w+) commit \d+\ntree (\w+)/.exec(found) ?? [];
  return commit && tree ? { commit, tree } : undefined;
}

/** The same, but it throws `invalid-branch` if there is no such commit. */
export async function requireCommit(repo: Repository, ref: string): Promise<{ commit: string; tree: string }> {
  const found = await resolveCommit(repo, ref);
  if (found) return found;
  throw new GatewrightError(
    "invalid-branch",
    `${JSON.stringify(ref)} names no branch, tag or commit in this repository.`,
  );
}

/**
 * The user's files as they are now, uncommitted and untracked ones included and ignored ones left out. It goes through a
 * copy of their index, so nothing of theirs is written or locked. The tree is pinned.
 */
export async function snapshot(repo: Repository): Promise<Snapshot> {
  const [head, tree] = await Promise.all([readHead(repo), withCheckoutIndex(repo, captureFiles)]);
  await Promise.all([pin(repo, tree), head.commit && pin(repo, head.commit)]);
  return { head, tree };
}

/** A snapshot of any ref, in a bare clone too. Work that starts from it lands on a new branch. */
export async function snapshotRef(repo: Repository, ref: string): Promise<Snapshot> {
  const found = await requireCommit(repo, ref);
  await pin(repo, found.commit);
  return { head: { branch: null, ...found }, tree: found.tree };
}

/**
 * The files, of those that `matter`, with edits that `assume-unchanged` or `skip-worktree` hides from a snapshot.
 * Landing refuses to write over them.
 */
export function hiddenEdits(repo: Repository, matter: (path: string) => boolean): Promise<string[]> {
  return withCheckoutIndex(repo, async (git) => {
    const flagged = entriesOf(await git(["ls-files", "-z", "-v"])).flatMap((line) =>
      /^[a-zS]/.test(line) ? line.slice(2) : [],
    );
    const paths = new Set(flagged.filter((path) => matter(path) && existsSync(join(checkoutOf(repo), path))));
    if (paths.size === 0) return [];
    const input = inputOf([...paths]);
    for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"])
      await git(["update-index", flag, "-z", "--stdin"], { input });
    return entriesOf(await git(["ls-files", "-z", "--modified"])).filter((path) => paths.has(path));
  });
}

/** The untracked folders that are repositories of their own, whose files no snapshot holds. */
export async function nestedRepositories({ git }: Pick<Repository, "git">): Promise<string[]> {
  const untracked = entriesOf(await git(["ls-files", "-z", "--others", "--exclude-standard"]));
  return untracked.flatMap((path) => (path.endsWith("/") ? path.slice(0, -1) : []));
}

/** Lends a git runner for the user's checkout whose index is a private copy of theirs, `index` in `scratch`. */
export function withCheckoutIndex<T>(repo: Repository, use: (git: Git, scratch: string) => Promise<T>): Promise<T> {
  checkoutOf(repo);
  return withScratch(async (folder) => {
    await copyIndex(join(repo.gitDir, "index"), join(folder, "index"));
    return use(repo.git.with({ index: join(folder, "index") }), folder);
  });
}

export const ADD_ALL = ["add", "--all", "--sparse", "--no-warn-embedded-repo", "--ignore-errors"];

/**
 * Stages the user's files in the runner's own index, and returns that as a tree. What git can't add, such as an
 * unreadable file or a nested repository with no commit, is left out: landing writes nothing over what it has not seen.
 */
export async function captureFiles(git: Git): Promise<string> {
  await git(ADD_ALL, { accept: [0, 1] });
  return git(["write-tree"]);
}
