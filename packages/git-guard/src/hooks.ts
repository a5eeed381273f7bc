import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { GatewrightError } from "@gatewright/core";
import { runProcess } from "@gatewright/core/process";
import type { Candidate } from "./candidate.js";
import { findHooks, installHooks } from "./hook-files.js";
import type { Repository } from "./repository.js";
import { openSlot, type Slot, type SlotSetup } from "./slot.js";

const HOOK_TIMEOUT_MS = 30 * 60_000;

export interface HookOptions extends SlotSetup, Pick<Candidate, "head" | "tree"> {
  signal?: AbortSignal;
}

/** A hook said no, and this is what it printed. */
export interface HookRefusal {
  ok: false;
  hook: string;
  log: string;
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
  const folder = await installHooks(repo, slot.folder, hooks);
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
export async function hookSlot(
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

export async function runHook(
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
