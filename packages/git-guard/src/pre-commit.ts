import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { entriesOf, inputOf } from "./git.js";
import { findHooks, type Hooks, installHooks } from "./hook-files.js";
import { type HookOptions, type HookRefusal, hookSlot, runHook } from "./hooks.js";
import type { Repository } from "./repository.js";
import { ownGit } from "./slot-git.js";
import { applyChanges, changesBetween, listTree } from "./trees.js";
import { patternFor } from "./work-folder.js";

/** A formatter settles in one pass and is seen to have settled in the next. */
const MAX_PASSES = 4;

/** The tree as the hook would have it committed. `unstaged` are the paths whose changes it took out. */
export type PreCommit = ({ ok: true } | HookRefusal) & { tree: string; unstaged: string[] };

/**
 * Runs the user's pre-commit hook in a slot, with the tree staged on their HEAD and branch name, until it leaves the tree
 * as it is. In their checkout it would see the wrong files, and could stash or stage their private edits.
 */
export async function runPreCommit(repo: Repository, options: HookOptions): Promise<PreCommit> {
  const hooks = await findHooks(repo, ["pre-commit"]);
  let first: PreCommit = { ok: true, tree: options.tree, unstaged: [] };
  if (hooks.present.length === 0) return first;

  const unstaged: string[] = [];
  for (let pass = 1, { tree } = options; pass <= MAX_PASSES; pass++) {
    const { refusal, ...after } = await preCommitPass(repo, hooks, { ...options, tree });
    unstaged.push(...after.unstaged);
    // What a hook leaves when it gives up may be half done, so only a pass that is followed by a yes counts.
    const outcome: PreCommit = refusal
      ? { ...refusal, tree: options.tree, unstaged: [] }
      : { ok: true, tree: after.tree, unstaged: [...unstaged] };
    if (after.tree === tree) return outcome;
    if (pass === 1) first = outcome;
    tree = after.tree;
  }
  // One that bumps a build number never settles. git would commit what a single pass makes.
  return first;
}

async function preCommitPass(repo: Repository, hooks: Hooks, options: HookOptions) {
  const { tree, head } = options;
  const opened = await hookSlot(repo, options, "pre-commit");
  if ("log" in opened) return { refusal: opened, tree, unstaged: [] };
  await using slot = opened;
  const own = ownGit(repo, slot.folder);
  const folder = await installHooks(repo, slot.folder, hooks);

  // The hook must not take the copies of itself for part of the change, and nor must we.
  const before = await slot.snapshot();
  const copies = await changesBetween(repo, { from: tree, to: before });
  const replaced = inputOf(copies.flatMap(({ path, before }) => (before ? path : [])));
  if (replaced) await own(["update-index", "--skip-worktree", "-z", "--stdin"], { input: replaced });
  await appendFile(join(slot.folder, ".git/info/exclude"), copies.map(({ path }) => `\n${patternFor(path)}`).join(""));

  const refusal = await runHook(repo, slot, { ...options, folder, args: ["pre-commit"] });
  const after = await slot.snapshot();
  if (after !== before && (await own(["for-each-ref", "refs/stash"]))) {
    const log = `${refusal?.log ?? ""}\n[the hook left the change in a stash]`.trimStart();
    return { refusal: { ok: false as const, hook: "pre-commit", log }, tree, unstaged: [] };
  }

  const names = async (...args: string[]) => new Set(entriesOf(await own([...args, "-z"])));
  const [indexed, staged] = await Promise.all([
    names("ls-files"),
    names("diff-index", "--cached", "--name-only", "--no-renames", head.tree),
  ]);
  const listed = new Set([...indexed, ...(await listTree(repo, tree)).files]);
  // A new file counts only if the hook staged it, as a log or a cache would not be.
  const edited = await applyChanges(
    repo,
    tree,
    [{ from: before, to: after }],
    (path) => listed.has(path) && !copies.some((copy) => copy.path === path),
  );
  const changed = async (to: string) => (await changesBetween(repo, { from: head.tree, to })).map(({ path }) => path);
  const [was, is] = await Promise.all([changed(tree), changed(edited)]);
  const unstaged = refusal ? [] : was.filter((path) => !staged.has(path) && is.includes(path));
  const dropped = await applyChanges(repo, edited, [{ from: edited, to: head.tree }], (path) =>
    unstaged.includes(path),
  );
  return { refusal, tree: dropped, unstaged };
}
