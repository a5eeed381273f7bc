import { randomBytes } from "node:crypto";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describeError, ifExists } from "@gatewright/core";
import { type FileLock, lockFile } from "@gatewright/core/file-lock";
import { z } from "zod";
import { removeFolder } from "./remove-folder.js";
import type { Repository } from "./repository.js";

/** A repository keeps at most this many idle slots for each use. */
const MAX_IDLE = 8;
/** A slot that nobody has held for this long is deleted, idle or abandoned. */
const MAX_AGE_MS = 14 * 24 * 3_600_000;

/** Slots never change use, so checks and auditors never meet what a writing agent left behind. */
export type SlotUse = "write" | "check" | "read";

const stateSchema = z.object({
  owner: z.string(),
  /** True only after a clean release. A killed process leaves it false, and its agent may still be writing. */
  idle: z.boolean(),
  at: z.number(),
  setup: z
    .object({
      /** A digest of what the last setup depended on. */
      key: z.string(),
      /** The ignored paths that it made. */
      made: z.array(z.string()),
      /** The other new files that it made, each with a stamp that changes if the file is written. */
      generated: z.array(z.object({ path: z.string(), stamp: z.string() })),
    })
    .optional(),
});

type SlotState = z.infer<typeof stateSchema>;
export type SetupRecord = SlotState["setup"];

/** A slot's folder, held by an operating system lock so that runs in any process can share the pool. */
export interface Claim {
  dir: string;
  reused: boolean;
  setup: SetupRecord;
  giveBack(setup: SetupRecord): Promise<void>;
  destroy(): Promise<void>;
}

type Pool = Pick<Repository, "home">;

const poolOf = ({ home }: Pool) => join(home, "slots");

async function readState(dir: string): Promise<SlotState | undefined> {
  const text = await ifExists(readFile(join(dir, "state.json"), "utf8"));
  return text ? stateSchema.safeParse(JSON.parse(text)).data : undefined;
}

async function writeState(dir: string, state: Omit<SlotState, "at">): Promise<void> {
  await writeFile(join(dir, "state.next"), JSON.stringify({ ...state, at: Date.now() }));
  await rename(join(dir, "state.next"), join(dir, "state.json"));
}

/** The slots that have a state, the most recently used first. */
async function survey(repo: Pool, prefix = "") {
  const names = ((await ifExists(readdir(poolOf(repo)))) ?? []).filter((name) => name.startsWith(prefix));
  const slots = await Promise.all(
    names.map(async (name) => {
      const dir = join(poolOf(repo), name);
      const state = await readState(dir);
      return state ? [{ dir, ...state }] : [];
    }),
  );
  return slots.flat().sort((a, b) => b.at - a.at);
}

const lock = (dir: string) => ifExists(lockFile(join(dir, "lock")));

async function remove(dir: string, held: FileLock): Promise<void> {
  try {
    // The state says "not idle" to the end, so a removal that fails half-way is neither reused nor forgotten.
    for (const name of await readdir(dir)) {
      if (name !== "state.json" && name !== "lock") await removeFolder(join(dir, name));
    }
    await removeFolder(dir);
  } finally {
    await held.release();
  }
}

/** Takes an idle slot, by preference one that was set up for `setupKey`, or else makes one. */
export async function claimSlot(repo: Repository, use: SlotUse, setupKey: string | undefined): Promise<Claim> {
  const { owner } = repo;
  const claim = async (dir: string, held: FileLock, state?: SlotState): Promise<Claim> => {
    // A slot that can't be removed must not cost the work done in it. It stays this owner's, whose release reports it.
    const destroy = () => remove(dir, held).catch(() => {});
    await writeState(dir, { owner, idle: false }).catch((error) => held.release().then(() => Promise.reject(error)));
    return {
      dir,
      reused: state !== undefined,
      setup: state?.setup,
      destroy,
      async giveBack(setup) {
        if ((await survey(repo, use)).filter(({ idle }) => idle).length >= MAX_IDLE) return destroy();
        await writeState(dir, { owner, idle: true, setup }).finally(() => held.release());
      },
    };
  };

  const idle = (await survey(repo, use)).filter((slot) => slot.idle);
  const fits = (slot: SlotState) => Number(slot.setup?.key === setupKey);
  for (const { dir } of idle.sort((a, b) => fits(b) - fits(a))) {
    const held = await lock(dir);
    const state = held && (await readState(dir));
    if (held && state?.idle) return claim(dir, held, state);
    await held?.release();
  }
  const dir = join(poolOf(repo), `${use}-${randomBytes(4).toString("hex")}`);
  await mkdir(dir, { recursive: true, mode: 0o700 });
  const held = await lock(dir);
  return held ? claim(dir, held) : claimSlot(repo, use, setupKey);
}

/** What a clean-up did. A folder that could not be deleted is listed with the reason, and stays out of use. */
export interface CleanUp {
  removed: number;
  failed: { path: string; reason: string }[];
}

async function removeSlots(repo: Pool, unwanted: (state: SlotState) => boolean): Promise<CleanUp> {
  const result: CleanUp = { removed: 0, failed: [] };
  for (const { dir } of (await survey(repo)).filter(unwanted)) {
    const held = await lock(dir);
    if (!held) continue;
    try {
      const state = await readState(dir);
      if (!state || !unwanted(state)) continue;
      await writeState(dir, { owner: state.owner, idle: false });
      await remove(dir, held);
      result.removed++;
    } catch (error) {
      result.failed.push({ path: dir, reason: describeError(error).message });
    } finally {
      await held.release();
    }
  }
  return result;
}

/** Deletes the slots that this owner left in a crash, and those of any repository that have long been unused. */
export async function removeAbandonedSlots(repo: Repository): Promise<CleanUp> {
  const data = dirname(repo.home);
  for (const name of (await ifExists(readdir(data))) ?? []) {
    if (/-[0-9a-f]{8}$/.test(name))
      await removeSlots({ home: join(data, name) }, ({ at }) => Date.now() - at > MAX_AGE_MS);
  }
  return removeSlots(repo, ({ owner, idle }) => owner === repo.owner && !idle);
}

/** Frees disk space: deletes every slot that nobody holds, except for those that a run in `unfinished` left behind. */
export function cleanSlots(repo: Repository, { unfinished = [] as readonly string[] } = {}): Promise<CleanUp> {
  return removeSlots(repo, ({ owner, idle }) => idle || !unfinished.includes(owner));
}
