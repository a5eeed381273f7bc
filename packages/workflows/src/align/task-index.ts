import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { ifExists } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { editJsonFile, readJsonFile } from "../blocks/index.js";

export const FOLDER = ".lazygophers/tasks";

/** The most characters in an id that align makes. A caller's own may be longer. */
export const LONGEST_ID = 10;

/** A task's id names its folder, so it can hold neither a separator nor a dot. */
export const alignIdSchema = z
  .string()
  .trim()
  .normalize()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}$/u, "Give letters, digits, hyphens and underscores, in any script");

const index = { path: `${FOLDER}/index.json`, schema: z.record(z.string(), z.unknown(), "It must map ids to tasks") };

/** The ids in the index, and those of tasks that only have a folder, as one that a caller named does. */
export async function takenIds(repo: Repository): Promise<string[]> {
  const tasks = (await readJsonFile(repo, index)) ?? {};
  const folders = (repo.root && (await ifExists(readdir(join(repo.root, FOLDER))))) || [];
  return [...new Set([...Object.keys(tasks), ...folders.flatMap((name) => alignIdSchema.safeParse(name).data ?? [])])];
}

/** Adds a task to the index, under a numbered id if the wanted one is taken. Twice with one `key` adds it once. */
export function register(
  repo: Repository,
  { wanted, description, key }: { wanted: string; description: string; key: string },
): Promise<string> {
  return editJsonFile(repo, index, async (tasks) => {
    const registered = Object.keys(tasks).find((id) => Object(tasks[id]).key === key);
    if (registered) return registered;
    const id = freeId(wanted, await takenIds(repo));
    const now = Math.floor(Date.now() / 1000);
    tasks[id] = { id, status: "align", description, key, created_at: now, updated_at: now };
    return id;
  });
}

/** Letter case does not tell ids apart, since on many disks it does not tell folders apart. */
export function freeId(wanted: string, taken: readonly string[]): string {
  const folded = new Set(taken.map((id) => id.toLowerCase()));
  let id = wanted;
  for (let number = 2; folded.has(id.toLowerCase()); number++) {
    id = [...wanted].slice(0, LONGEST_ID - String(number).length).join("") + number;
  }
  return id;
}
