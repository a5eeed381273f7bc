import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { GatewrightError } from "@gatewright/core";
import { runProcess } from "@gatewright/core/process";
import type { Candidate } from "./candidate.js";
import { entriesOf } from "./git.js";
import { findHooks, installHooks } from "./hook-files.js";
import type { Repository } from "./repository.js";
import { openSlot, type Slot, type SlotSetup } from "./slot.js";
import { ownGit } from "./slot-git.js";
import { applyChanges, listTree } from "./trees.js";

const HOOK_TIMEOUT_MS = 30 * 60_000;
/** A formatter settles in one pass and is seen to have settled in the next. */
const MAX_PASSES = 4;

export interface HookOptions extends SlotSetup, Pick<Candidate, "head" | "tree"> {
  signal?: AbortSignal;
}

/** A hook said no, and this is what it printed. */
export interface HookRefusal {
  ok: false;
  hook: string;
  log: string;
}

/**
 * Runs the user's pre-commit hook in a slot, with the tree staged on their HEAD and branch name, until it leaves the tree
 * as it is. In their checkout it would see the wrong files, and could stash or stage their private edits.
 */
export async function runPreCommit(
  repo: Repository,
  options: HookOptions,
): Promise<({ ok: true } | HookRefusal) & { tree: string }> {
  let { tree } = options;
  const hooks = await findHooks(repo, ["pre-commit"]);
  if (hooks.present.length === 0) return { ok: true, tree };

  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const opened = await hookSlot(repo, { ...options, tree }, "pre-commit");
    if ("log" in opened) return { ...opened, tree };
    await using slot = opened;
    const { folder, replaced } = await installHooks(repo, slot.folder, hooks);
    const refusal = await runHook(repo, slot, { ...options, folder, args: ["pre-commit"] });
    const next = await committedByHook(repo, slot, tree, replaced);
    if (next === tree) return { ...(refusal ?? { ok: true }), tree };
    tree = next;
  }
  return { ok: false, hook: "pre-commit", log: `The hook still changed files after ${MAX_PASSES} passes.`, tree };
}

/** Runs the user's prepare-commit-msg and commit-msg hooks in a slot, and returns the message as they leave it. */
export async function runMessageHooks(
  repo: Repository,
  options: HookOptions & { message: string },
): Promise<{ ok: true; message: string } | HookRefusal> {
  const hooks = await findHooks(repo, ["prepare-commit-msg", "commit-msg"]);
  if (hooks.present.length === 0) return { ok: true, message: options.message };

  const opened = await hookSlot(repo, options, "commit-msg");
  if ("log" in opened) return opened;
  await using slot = opened;
  const { folder } = await installHooks(repo, slot.folder, hooks);
  const file = ".git/COMMIT_EDITMSG";
  await writeFile(join(slot.folder, file), `${options.message.trimEnd()}\n`);
  for (const hook of hooks.present) {
    const args = [hook, "--", file, ...(hook === "prepare-commit-msg" ? ["message"] : [])];
    const refusal = await runHook(repo, slot, { ...options, folder, args });
    if (refusal) return refusal;
  }
  return { ok: true, message: await readFile(join(slot.folder, file), "utf8") };
}

/** A hook that can't be run, because the tree can't be set up, has not accepted it. */
async function hookSlot(
  repo: Repository,
  { head, ...options }: HookOptions,
  hook: string,
): Promise<Slot | HookRefusal> {
  try {
    return await openSlot(repo, { ...options, use: "check", staged: true, parent: head.commit, branch: head.branch });
  } catch (error) {
    if (GatewrightError.is(error, "setup-failed")) return { ok: false, hook, log: error.message };
    throw error;
  }
}

async function runHook(
  repo: Repository,
  slot: Slot,
  { folder, args, signal }: { folder: string; args: string[]; signal?: AbortSignal },
): Promise<HookRefusal | undefined> {
  const { exitCode, timedOut, stdout } = await runProcess(
    ["git", "-c", `core.hooksPath=${folder}`, "hook", "run", "--ignore-missing", ...args],
    {
      cwd: slot.folder,
      env: { ...repo.env, GIT_EDITOR: ":" },
      signal,
      timeoutMs: HOOK_TIMEOUT_MS,
      maxOutputBytes: 16_384,
      mergeOutput: true,
    },
  );
  if (exitCode === 0) return undefined;
  const log = stripVTControlCharacters(String(stdout)).replaceAll(slot.folder, ".");
  return { ok: false, hook: args[0] ?? "", log: timedOut ? `${log}\n[ran out of time]` : log };
}

/** The tree with the hook's edits. A new file counts only if the hook staged it, as a log or a cache would not be. */
async function committedByHook(repo: Repository, slot: Slot, tree: string, hookFiles: string[]): Promise<string> {
  const after = await slot.snapshot();
  if (after === tree) return tree;
  const [staged, before] = await Promise.all([ownGit(repo, slot.folder)(["ls-files", "-z"]), listTree(repo, tree)]);
  const tracked = new Set([...entriesOf(staged), ...before.files]);
  return applyChanges(
    repo,
    tree,
    [{ from: tree, to: after }],
    (path) => tracked.has(path) && !hookFiles.includes(path),
  );
}
