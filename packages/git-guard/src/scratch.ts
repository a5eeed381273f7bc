import { copyFile, mkdtemp, rm, stat, utimes } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ifExists } from "@gatewright/core";

/** Lends a private folder for index files and the like, and deletes it afterwards. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "gatewright-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * Copies an index, if there is one, with its time. git trusts an entry that is older than the index file, so a copy with
 * a new time would hide a same-size edit made in the second that the index was written.
 */
export async function copyIndex(from: string, to: string): Promise<void> {
  const before = await ifExists(stat(from));
  if (!before) return;
  await copyFile(from, to);
  const seconds = Math.floor(before.mtimeMs / 1000);
  await utimes(to, seconds, seconds);
}
