import { lstat, readdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { ifExists } from "@gatewright/core";
import { runProcess } from "@gatewright/core/process";
import type { Place } from "./folder.js";

const MOST_FILES = 500_000;
const skipped = (name: string) => name === "node_modules" || name.toLowerCase() === ".git";
const tooMany = () => new Error("There are too many files to look through. Give a path further down.");

/**
 * The sorted paths, from the root, of the files at or under a place. Installed packages and what git ignores are left
 * out, unless the place is itself among them. A link is listed but never entered.
 */
export async function listFiles(root: string, place: Place, signal: AbortSignal): Promise<string[]> {
  const stats = await ifExists(lstat(place.file));
  if (!stats) throw new Error(`${place.path} does not exist.`);
  if (!stats.isDirectory()) return [place.path];
  const known = (await ifExists(lstat(join(root, ".git")))) ? await askGit(place.file, signal) : [];
  const found = known.length > 0 ? known : await walk(place.file, signal);
  return found.map((path) => posix.join(place.path, path)).sort();
}

async function askGit(cwd: string, signal: AbortSignal): Promise<string[]> {
  const list = async (...which: string[]) => {
    const { stdout, truncated } = await runProcess(["git", "ls-files", "-z", ...which], {
      cwd,
      signal,
      maxOutputBytes: 64 << 20,
    });
    if (truncated) throw tooMany();
    return new Set(stdout.toString().split("\0").slice(0, -1));
  };
  const [all, deleted] = await Promise.all([list("--cached", "--others", "--exclude-standard"), list("--deleted")]);
  return [...all].filter((path) => !deleted.has(path) && !path.split("/").some(skipped));
}

async function walk(start: string, signal: AbortSignal): Promise<string[]> {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    signal.throwIfAborted();
    for (const entry of await readdir(join(start, folder), { withFileTypes: true })) {
      if (!skipped(entry.name)) (entry.isDirectory() ? folders : files).push(posix.join(folder, entry.name));
    }
    if (files.length > MOST_FILES) throw tooMany();
  }
  return files;
}
