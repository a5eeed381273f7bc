import { chmod, constants, copyFile, lstat, mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { foldersAbove, ifExists } from "@gatewright/core";
import { entriesOf, inputOf } from "./git.js";
import type { RawChange } from "./raw-changes.js";
import { checkoutOf, type Repository } from "./repository.js";

/*
 * A snapshot does not hold everything in a checkout, and git treats the rest as expendable. These functions protect
 * what it misses: ignored files, content that a filter strips, and permissions.
 */

/** The added paths where the checkout has something that is in no snapshot, such as an ignored `.env`. */
export async function pathsInTheWay(
  repo: Repository,
  changes: readonly RawChange[],
  ownPaths: readonly string[],
): Promise<string[]> {
  const root = checkoutOf(repo);
  const deleted = new Set(changes.flatMap(({ path, after }) => (after ? [] : path)));
  const deletedByLowerCase = new Map([...deleted].map((path) => [path.toLowerCase(), path]));
  const look = (path: string) => ifExists(lstat(join(root, path)));

  const blocked = async (path: string) => {
    for (const above of foldersAbove(path)
      .slice(1)
      .map((folder) => folder.slice(0, -1))) {
      const found = await look(above);
      if (!found || deleted.has(above)) return false;
      if (!found.isDirectory() || (await look(`${above}/.git`))) return true;
    }
    const found = await look(path);
    if (!found) return false;
    // Where case does not matter, a file that is only being renamed is found under its new name.
    const renamed = deletedByLowerCase.get(path.toLowerCase());
    if (renamed && (await look(renamed))?.ino === found.ino) return false;
    if (!found.isDirectory()) return true;
    const inside = await readdir(join(root, path), { recursive: true, withFileTypes: true });
    return inside.some(
      (entry) => !entry.isDirectory() && !deleted.has(relative(root, join(entry.parentPath, entry.name))),
    );
  };

  const paths: string[] = [];
  for (const { path, before } of changes)
    if (!before && !ownPaths.includes(path) && (await blocked(path))) paths.push(path);
  return paths;
}

/**
 * Copies the files about to be replaced that git reads through a filter, such as notebooks whose output it strips, and
 * returns where the copies are. They are the only ones, so nothing ever deletes them.
 */
export async function backUpFiltered(repo: Repository, changes: readonly RawChange[]): Promise<string[]> {
  const input = inputOf(changes.flatMap(({ path, before }) => (before?.mode.startsWith("100") ? path : [])));
  const fields = input === "" ? [] : entriesOf(await repo.git(["check-attr", "--stdin", "-z", "filter"], { input }));
  const copies: string[] = [];
  for (let at = 0; at < fields.length; at += 3) {
    const [path = "", , filter = ""] = fields.slice(at, at + 3);
    // LFS keeps every byte, in its own store.
    if (["unspecified", "unset", "lfs"].includes(filter)) continue;
    const copy = await backupFile(repo, path);
    const copied = copyFile(join(checkoutOf(repo), path), copy, constants.COPYFILE_EXCL).then(() => true);
    if (await ifExists(copied)) copies.push(copy);
  }
  return copies;
}

/** Copies the staged versions of some paths, which are about to be replaced and are nowhere else. */
export async function backUpStaged(repo: Repository, paths: readonly string[]): Promise<string[]> {
  const copies: string[] = [];
  for (const path of paths) {
    const { exitCode, stdout } = await repo.git.run(["cat-file", "blob", `:0:${path}`], { accept: "any" });
    const copy = exitCode === 0 && (await backupFile(repo, `${path}.staged`));
    if (copy) copies.push(await writeFile(copy, stdout).then(() => copy));
  }
  return copies;
}

async function backupFile({ commonDir, owner }: Repository, path: string): Promise<string> {
  const file = join(commonDir, "gatewright/backups", `${owner}-${Date.now()}`, path);
  await mkdir(dirname(file), { recursive: true });
  return file;
}

/** The permissions that each modified file should have afterwards: the ones it has, but for the executable bits. */
export async function permissionsToKeep(repo: Repository, changes: readonly RawChange[]) {
  const permissions: { path: string; mode: number }[] = [];
  for (const { path, before, after } of changes) {
    if (!before || !after?.mode.startsWith("100")) continue;
    const found = await ifExists(lstat(join(checkoutOf(repo), path)));
    if (!found?.isFile()) continue;
    const mode = found.mode & 0o777;
    const changed = after.mode === "100755" ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
    permissions.push({ path, mode: before.mode === after.mode ? mode : changed });
  }
  return permissions;
}

export async function restorePermissions(repo: Repository, permissions: readonly { path: string; mode: number }[]) {
  for (const { path, mode } of permissions) {
    const file = join(checkoutOf(repo), path);
    if ((await ifExists(lstat(file)))?.isFile()) await chmod(file, mode);
  }
}
