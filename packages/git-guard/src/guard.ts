import { type Change, GatewrightError, type Scope } from "@gatewright/core";
import { type BranchPolicy, branchProblem } from "./branch.js";
import { type Candidate, separate } from "./candidate.js";
import { unifiedDiff } from "./diff.js";
import { type HookRefusal, runMessageHooks } from "./hooks.js";
import { land } from "./land.js";
import { type Obstacle, planLanding } from "./plan-landing.js";
import { runPreCommit } from "./pre-commit.js";
import { releaseOwner } from "./release.js";
import { assertReady, openRepository, type RepositoryOptions } from "./repository.js";
import { checkScope, type Violation } from "./scope-check.js";
import { openSlot, type Slot, type SlotSetup } from "./slot.js";
import { snapshot } from "./snapshot.js";

export interface GuardOptions extends Pick<RepositoryOptions, "cwd" | "env">, SlotSetup {
  scope: Scope;
  branch?: BranchPolicy;
  signal?: AbortSignal;
}

/** Work that kept to its scope, as it would be committed: on HEAD, past the pre-commit hook, without the user's edits. */
export interface GuardedChange {
  ok: true;
  changes: Change[];
  diff: string;
  /** A set-up folder that holds exactly this change and that no writer has used, for checks and auditors. */
  open(): Promise<string>;
  /** Commits exactly this change on the current branch. `trailer` is added after the user's message hooks have run. */
  commit(message: string, options?: { trailer?: string }): Promise<{ ok: true; commit: string } | Rejected>;
}

/** Why work can't be committed. The user's checkout is as it was. */
export type Rejected =
  | Obstacle
  | { ok: false; reason: "unchanged" }
  | { ok: false; reason: "out-of-scope"; violations: Violation[] }
  | (HookRefusal & { reason: "hook" });

/** A folder for any script or agent to work in. Disposing of it waits for its calls, then drops whatever was not committed. */
export interface Guard extends AsyncDisposable {
  readonly folder: string;
  /** Measures what has been done in the folder. It may be called again after more work. */
  collect(): Promise<GuardedChange | Rejected>;
}

/** Guards one piece of work from snapshot to commit, with no run around it. Declare it with `await using`. */
export async function guard(options: GuardOptions): Promise<Guard> {
  const { scope, setup, copy, signal } = options;
  const repo = await openRepository({ cwd: options.cwd, env: options.env });
  await assertReady(repo);
  const slots: Slot[] = [];
  const calls: Promise<unknown>[] = [];
  let disposed = false;
  // `return change.commit(…)` with no `await` starts the disposal while the commit is still under way.
  const tracked = async <T>(call: () => Promise<T>): Promise<T> => {
    if (disposed) throw new GatewrightError("invalid-input", "This guard has been disposed of, and its work is gone.");
    const result = call();
    calls.push(result);
    return result;
  };
  const dispose = async () => {
    disposed = true;
    await Promise.allSettled(calls);
    await Promise.all(slots.map((slot) => slot.release()));
    await releaseOwner(repo);
  };

  try {
    const base = await snapshot(repo);
    const problem = branchProblem(base.head.branch, options.branch);
    if (problem) {
      const message = `Work can't be committed on ${base.head.branch ?? "HEAD"} (${problem}). Switch to another branch.`;
      throw new GatewrightError(problem === "protected" ? "protected-branch" : "invalid-branch", message);
    }
    const prepared = { setup, copy, signal, parent: base.head.commit };
    const open = async (tree: string, use: "write" | "check") => {
      const slot = await openSlot(repo, { ...prepared, tree, use });
      slots.push(slot);
      return slot;
    };
    const slot = await open(base.tree, "write");

    const commit = async (candidate: Candidate, text: string, trailer = ""): ReturnType<GuardedChange["commit"]> => {
      const hooked = await runMessageHooks(repo, { ...prepared, ...candidate, message: text });
      if (!hooked.ok) return { ...hooked, reason: "hook" };
      const planned = await planLanding(repo, { candidate, message: hooked.message, trailer });
      if (!planned.ok) return planned;
      const landed = await land(repo, planned.landing);
      return landed.ok ? { ok: true, commit: planned.landing.commit ?? "" } : landed;
    };

    const collect: Guard["collect"] = async () => {
      const tree = await slot.snapshot();
      const work = await checkScope(repo, { from: base.tree, to: tree }, scope);
      if (work.violations.length > 0) return { ok: false, reason: "out-of-scope", violations: work.violations };
      const separated = await separate(repo, { base, tree });
      if (!separated.ok) return { ok: false, reason: "conflict", paths: separated.conflicts };
      const hooked = await runPreCommit(repo, { ...prepared, ...separated.candidate });
      if (!hooked.ok) return { ...hooked, reason: "hook" };

      const candidate = { ...separated.candidate, tree: hooked.tree };
      const pair = { from: base.head.tree, to: candidate.tree };
      const { changes, violations } = await checkScope(repo, pair, scope);
      if (violations.length > 0) return { ok: false, reason: "out-of-scope", violations };
      if (changes.length === 0) return { ok: false, reason: "unchanged" };
      return {
        ok: true,
        changes,
        diff: await unifiedDiff(repo, pair),
        open: async () => (await tracked(() => open(candidate.tree, "check"))).folder,
        commit: (message, { trailer } = {}) => tracked(() => commit(candidate, message, trailer)),
      };
    };
    return { folder: slot.folder, collect: () => tracked(collect), [Symbol.asyncDispose]: dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}
