import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { describeError, digest, GatewrightError, inScope } from "@gatewright/core";
import { settings } from "./git.js";
import { treeEntries } from "./raw-changes.js";
import { removeFolder } from "./remove-folder.js";
import { assertHomeOutside, type Repository } from "./repository.js";
import { giveOwnGit, type SlotHead } from "./slot-git.js";
import { type Claim, claimSlot, type SetupRecord, type SlotUse } from "./slot-pool.js";
import { copyIgnored, globalIgnores, listIgnored, runSetup, setupInputs, stillAsMade } from "./slot-setup.js";
import { changedSubmodules, fillSubmodules } from "./submodules.js";
import { applyChanges, changesBetween } from "./trees.js";
import { patternFor, type TreeEntries, WorkFolder } from "./work-folder.js";

/** What makes a tree ready to work in. */
export interface SlotSetup {
  /** A shell command such as `npm ci`. A pooled slot runs it again only when its inputs have changed. */
  setup?: string;
  /** Ignored files or folders to copy from the user's checkout, such as `.env`. No others reach a slot. */
  copy?: readonly string[];
}

export interface SlotOptions extends SlotSetup, SlotHead {
  tree: string;
  /** `write` for an agent that edits, `check` for commands and hooks, `read` for an agent that only looks. */
  use: SlotUse;
  signal?: AbortSignal;
}

/** A folder outside the repository that holds one tree. Release it, or declare it with `await using`. */
export interface Slot extends AsyncDisposable {
  readonly folder: string;
  /** The folder's files as a pinned tree, whatever was staged, stashed or committed in it. End its processes first. */
  snapshot(): Promise<string>;
  /** Paths in the folder that git ignores, so that no snapshot has them, apart from setup's and the copied ones. */
  ignored(): Promise<string[]>;
  /** Returns the slot to the pool. With `reuse: false`, for when something may still be writing there, it is deleted. */
  release(options?: { reuse?: boolean }): Promise<void>;
}

/** Takes a slot from the pool, or makes one, and sets it up. Throws `setup-failed` or `slot-failed`. */
export async function openSlot(repo: Repository, options: SlotOptions): Promise<Slot> {
  await assertHomeOutside(repo);
  const entries = await treeEntries(repo, options.tree);
  const key = options.setup ? digest([options.setup, entries.filter(setupInputs(options.setup))]) : undefined;
  for (;;) {
    options.signal?.throwIfAborted();
    const claim = await claimSlot(repo, options.use, key).catch((cause: unknown) => {
      const message = `Could not make a slot in ${repo.home}: ${describeError(cause).message}. Set GATEWRIGHT_HOME.`;
      throw new GatewrightError("slot-failed", message, { cause });
    });
    try {
      return await prepare(repo, claim, { ...options, entries, key });
    } catch (error) {
      await claim.destroy();
      // Whatever its last user did to a pooled slot, a new one is the cure.
      if (!claim.reused || GatewrightError.is(error, "setup-failed")) throw error;
    }
  }
}

async function prepare(
  repo: Repository,
  claim: Claim,
  options: SlotOptions & { entries: TreeEntries; key: string | undefined },
): Promise<Slot> {
  const { tree, entries, key, use, signal } = options;
  const name = basename(repo.home).replace(/-\w+$/, "");
  const folder = new WorkFolder(repo, join(claim.dir, "files", name || "project"), join(claim.dir, "index"));
  let setup: SetupRecord = claim.setup?.key === key ? claim.setup : undefined;

  const reset = async () => {
    const kept = (await stillAsMade(folder, setup)).paths;
    await folder.checkOut(tree);
    await removeFolder(join(folder.path, ".git"));
    await folder.clean(kept);
    await Promise.all([fillSubmodules(folder, entries, kept), giveOwnGit(repo, folder, tree, options)]);
    return copyIgnored(repo, folder, options.copy ?? [], entries);
  };
  let copied = await reset();
  if (!(await stillAsMade(folder, setup)).all) {
    setup = undefined;
    copied = await reset();
  }
  if (options.setup && key && !setup) {
    const { made, generated } = await runSetup(repo, folder, { setup: options.setup, entries, signal });
    const isCopy = covering(copied);
    setup = {
      key,
      made: made.filter((path) => !isCopy(path)),
      generated: generated.filter(({ path }) => !isCopy(path)),
    };
    // What setup did to tracked files, such as rewriting a lock file, is not the task's work.
    copied = await reset();
  }
  const notWork = async () => [...(setup?.made ?? []), ...(await stillAsMade(folder, setup)).paths, ...copied];

  // A writer may install things, so its setup is trusted again only once a snapshot shows the inputs unchanged.
  let trusted = use !== "write";
  let released: Promise<void> | undefined;
  const release = async (reuse: boolean) =>
    reuse && !signal?.aborted && (await folder.exists())
      ? claim.giveBack(trusted ? setup : undefined)
      : claim.destroy();
  const slot: Slot = {
    folder: folder.path,
    async snapshot() {
      const to = await captureWithout(repo, folder, { tree, entries, paths: await notWork() });
      if (options.setup) trusted = !(await changesBetween(repo, { from: tree, to })).some(setupInputs(options.setup));
      return to;
    },
    async ignored() {
      const ours = covering(await notWork());
      return (await listIgnored(folder)).filter((path) => !ours(path));
    },
    release({ reuse = true } = {}) {
      released ??= release(reuse);
      return released;
    },
    [Symbol.asyncDispose]: () => slot.release(),
  };
  return slot;
}

const covering = (paths: readonly string[]) => inScope({ allow: paths.flatMap((path) => [path, `${path}/`]) });

/** What setup made and what was copied in stay out of a snapshot, whatever has been done to the ignore rules. */
async function captureWithout(
  repo: Repository,
  folder: WorkFolder,
  { tree, entries, paths }: { tree: string; entries: TreeEntries; paths: string[] },
): Promise<string> {
  const submodules = await changedSubmodules(folder, entries, paths);
  if (paths.length === 0) return folder.capture(tree, submodules);
  const exclusions = `${folder.index}.exclude`;
  await writeFile(exclusions, [await globalIgnores(repo), ...paths.map(patternFor)].join("\n"));
  const captured = await folder.capture(
    tree,
    submodules,
    folder.git.with({ args: settings(`core.excludesFile=${exclusions}`) }),
  );
  // A "!" rule in .gitignore outranks the exclusions, so look at what came through as well.
  const excluded = covering(paths);
  const tracked = new Set(entries.map(({ path }) => path));
  return applyChanges(repo, captured, [{ from: captured, to: tree }], (path) => excluded(path) && !tracked.has(path));
}
