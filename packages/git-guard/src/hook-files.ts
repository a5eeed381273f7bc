import { access, constants, copyFile, cp, lstat, mkdir, realpath, rm, stat, symlink } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { ifExists } from "@gatewright/core";
import { gitRunner } from "./git.js";
import type { Repository } from "./repository.js";
import { isWithin } from "./within.js";

/** The user's hooks folder, and which of some hooks they have. */
export interface Hooks {
  folder: string;
  present: string[];
}

export async function findHooks(repo: Repository, names: string[]): Promise<Hooks> {
  const asConfigured = gitRunner(repo.root ?? repo.gitDir, repo.env, []);
  const folder = await asConfigured(["rev-parse", "--path-format=absolute", "--git-path", "hooks"]);
  // Newer versions of git also take hooks from the config.
  const events = await repo.git(["config", "--get-regexp", "^hook\\..*\\.event$"], { accept: [0, 1] });
  const runnable = (name: string) =>
    access(join(folder, name), constants.X_OK).then(
      () => [name],
      () => (events.split(/\s/).includes(name) ? [name] : []),
    );
  return { folder, present: (await Promise.all(names.map(runnable))).flat() };
}

/**
 * Puts the user's own version of their hooks at the same place in a slot, since many find the repository from their own
 * path and would otherwise work on the checkout. Returns the folder to run them from.
 */
export async function installHooks(repo: Repository, slot: string, hooks: Hooks) {
  const { root, commonDir } = repo;
  // A linked worktree may lie inside its bare clone, and its hooks may be links into the main checkout.
  const places = [
    [root, slot],
    [commonDir, join(slot, ".git")],
    [/^(.*)\/\.git$/.exec(commonDir)?.[1], slot],
  ]
    .flatMap(([from, to]) => (from && to ? { from, to } : []))
    .sort((a, b) => b.from.length - a.from.length);
  const inSlot = (path: string) => {
    const place = places.find(({ from }) => isWithin(from, path));
    return place && join(place.to, relative(place.from, path));
  };
  const folder = (await ifExists(realpath(hooks.folder))) ?? hooks.folder;
  const target = inSlot(folder);
  if (!target) return folder;

  // husky's hooks, in .husky/_, run the scripts of the same name one folder up.
  const top = basename(folder) === "_" ? dirname(folder) : folder;
  const replace = async (path: string, write: (path: string) => Promise<void>) => {
    await mkdir(dirname(path), { recursive: true });
    // The tree may have a link where the checkout has a folder, and nothing outside the slot is ours to replace.
    if (!isWithin(await realpath(slot), await realpath(dirname(path)))) return;
    await rm(path, { recursive: true, force: true });
    await write(path);
  };
  for (const hook of hooks.present.flatMap((name) => [...new Set([folder, top])].map((at) => join(at, name)))) {
    const real = await ifExists(realpath(hook));
    const copy = real && inSlot(real);
    if (real && copy) await replace(copy, (path) => copyFile(real, path));
    if (real && real !== hook) await replace(inSlot(hook) ?? "", (path) => symlink(copy ?? real, path));
  }
  // Whatever else they keep there, such as helpers that git ignores.
  const filter = async (from: string, to: string) => {
    const [source, present] = await Promise.all([ifExists(stat(from)), ifExists(lstat(to))]);
    return Boolean(source?.isDirectory() ? (present?.isDirectory() ?? true) : source?.isFile() && !present);
  };
  if (inSlot(top) !== slot) await cp(top, inSlot(top) ?? target, { recursive: true, dereference: true, filter });
  return target;
}
