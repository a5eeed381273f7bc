import { randomBytes } from "node:crypto";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { describeError, GatewrightError, ifExists } from "@gatewright/core";
import { type FileLock, lockFile } from "@gatewright/core/file-lock";
import { askGit, type Clone } from "./clone.js";
import type { TemporalOptions } from "./options.js";

/*
 * Each job owns its pins and slots, so releasing them takes nothing from another job, or from a driver in the same
 * clone. While it runs, its worker locks a file of the owner's name. One that can be locked was left by a killed worker.
 */

const OWNER = /^([\w-]+)-job-[0-9a-f]{8}$/;

export interface JobOwners {
  /** Names the owner of a new job. Disposing of it releases all that it holds. */
  begin(run: string): Promise<{ owner: string } & AsyncDisposable>;
}

/** Releases what the jobs of killed workers have left in a clone. Those of live workers are left alone. */
export async function openJobOwners(
  clone: Clone,
  { remote, onWarning }: Pick<TemporalOptions, "remote" | "onWarning">,
): Promise<JobOwners> {
  const gitDir = await askGit(clone, ["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  const folder = join(gitDir, "gatewright-jobs");
  await mkdir(folder, { recursive: true });

  /** If this fails, the file stays for the next worker to try again. */
  const release = async (run: string, owner: string, lock: FileLock) => {
    await remote
      .release({ ...clone, run, owner })
      .then(() => rm(join(folder, owner), { force: true }))
      .catch((error) => onWarning?.(describeError(error).message));
    await lock.release();
  };

  for (const owner of await readdir(folder)) {
    const run = OWNER.exec(owner)?.[1];
    const lock = run && (await ifExists(lockFile(join(folder, owner), { flags: "r+" })));
    if (lock) await release(run, owner, lock);
  }

  return {
    async begin(run) {
      const owner = `${run}-job-${randomBytes(4).toString("hex")}`;
      if (!OWNER.test(owner)) throw new GatewrightError("invalid-input", `${JSON.stringify(run)} can't be a run's id.`);
      // It gets its name only once it is locked, so that a worker that is starting never takes it for a dead one's.
      const unnamed = join(folder, `${owner}.new`);
      const lock = await lockFile(unnamed);
      if (!lock) throw new GatewrightError("unexpected", `Another process has locked ${unnamed}.`);
      await rename(unnamed, join(folder, owner)).catch((error) => lock.release().then(() => Promise.reject(error)));
      return { owner, [Symbol.asyncDispose]: () => release(run, owner, lock) };
    },
  };
}
