import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Repository } from "./repository.js";

const pinsOf = ({ owner }: Repository) => `refs/gatewright/${owner}/`;

/** Keeps a tree or commit safe from `git gc` until its owner is released, and returns its id. */
export async function pin(repo: Repository, id: string): Promise<string> {
  // git knows the empty tree without storing it, and a ref to an object that is not stored would be a broken one.
  if (id === repo.emptyTree) return id;
  const ref = pinsOf(repo) + id;
  const update = ["update-ref", "--no-create-reflog", ref, id];
  if ((await repo.git.run(update, { accept: "any" })).exitCode !== 0) {
    // git has waited for the lock, and only this owner writes here, so it was left by a process that was killed.
    await rm(join(repo.commonDir, `${ref}.lock`), { force: true });
    await repo.git(update);
  }
  return id;
}

export async function dropPins(repo: Repository): Promise<void> {
  // Loose pins and their stale locks go with their folder. What git still lists after that has been packed.
  await rm(join(repo.commonDir, pinsOf(repo)), { recursive: true, force: true });
  const packed = await repo.git(["for-each-ref", "--format=delete %(refname)", pinsOf(repo)]);
  if (packed !== "") await repo.git(["update-ref", "--stdin"], { input: `${packed}\n` });
}
