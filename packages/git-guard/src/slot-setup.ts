import { existsSync } from "node:fs";
import { cp, lstat, readFile, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { GatewrightError, ifExists, inScope, manifestOf, manifests } from "@gatewright/core";
import { runProcess } from "@gatewright/core/process";
import { entriesOf } from "./git.js";
import { GITLINK } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import type { SetupRecord } from "./slot-pool.js";
import { madeInSubmodules } from "./submodules.js";
import type { TreeEntries, WorkFolder } from "./work-folder.js";

const SETUP_TIMEOUT_MS = 30 * 60_000;

/** Files beside manifests and lock files that change what an install does. */
const INSTALL_SETTINGS =
  /^(\.npmrc|\.yarnrc(\.yml)?|pnpm-workspace\.yaml|\.pnpmfile\.cjs|\.python-version|uv\.toml|requirements.*\.txt|setup\.(py|cfg)|.*\.patch)$/;

/** Tells which files a setup command depends on: manifests, lock files, their settings, submodules, and any that it names. */
export function setupInputs(setup: string): (file: { path: string; mode?: string }) => boolean {
  const named = new Set(setup.split(/[\s"';&|<>()=]+/).map((word) => word.replace(/^\.\//, "")));
  if (named.has("make")) named.add("Makefile");
  return ({ path, mode }) => {
    if (mode === GITLINK) return true;
    const name = basename(path);
    return named.has(path) || manifests.has(name) || manifestOf(name) !== undefined || INSTALL_SETTINGS.test(name);
  };
}

/** Runs the setup command, and returns what it made. Throws `setup-failed` with its output. */
export async function runSetup(
  repo: Repository,
  folder: WorkFolder,
  { setup, entries, signal }: { setup: string; entries: TreeEntries; signal?: AbortSignal },
) {
  const { exitCode, timedOut, stdout } = await runProcess(setup, {
    cwd: folder.path,
    env: repo.env,
    signal,
    timeoutMs: SETUP_TIMEOUT_MS,
    maxOutputBytes: 16_384,
    mergeOutput: true,
  });
  if (exitCode !== 0) {
    const how = timedOut ? "ran out of time" : `failed with exit status ${exitCode}`;
    const log = stripVTControlCharacters(String(stdout)).replaceAll(folder.path, ".");
    throw new GatewrightError("setup-failed", `The setup command \`${setup}\` ${how}:\n${log}`);
  }
  // Installed packages are never part of a change, even in a project that forgot to ignore them.
  const installed = ["--exclude=node_modules/", "--exclude=.venv/"];
  const made = [...(await madeInSubmodules(folder, entries)), ...(await listIgnored(folder, installed))];
  const others = entriesOf(await folder.git(["ls-files", "-z", "--others", "--exclude-standard", ...installed]));
  return {
    made,
    generated: await Promise.all(others.map(async (path) => ({ path, stamp: await stampOf(folder, path) }))),
  };
}

async function stampOf(folder: WorkFolder, path: string): Promise<string> {
  const stats = await ifExists(lstat(join(folder.path, path), { bigint: true }));
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : "";
}

/** What setup made that is still there. A file that git does not ignore counts only while nobody has written to it. */
export async function stillAsMade(folder: WorkFolder, setup: SetupRecord): Promise<{ paths: string[]; all: boolean }> {
  const { made = [], generated = [] } = setup ?? {};
  const paths = made.filter((path) => existsSync(join(folder.path, path)));
  for (const { path, stamp } of generated) if ((await stampOf(folder, path)) === stamp) paths.push(path);
  return { paths, all: paths.length === made.length + generated.length };
}

/** The untracked paths that git ignores. An ignored folder is listed once, ending in `/`. */
export async function listIgnored(folder: WorkFolder, more: string[] = []): Promise<string[]> {
  const ignored = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory", ...more];
  const listed = entriesOf(await folder.git(ignored));
  // git also lists a folder that merely holds nothing but ignored files, and is not ignored itself.
  return listed.filter((path, index) => !(path.endsWith("/") && listed[index + 1]?.startsWith(path)));
}

/** Copies ignored files that the host listed from the user's checkout, and returns the paths that were copied. */
export async function copyIgnored(repo: Repository, folder: WorkFolder, paths: readonly string[], tree: TreeEntries) {
  const copied: string[] = [];
  for (const path of repo.root ? paths : []) {
    const inside = inScope({ allow: [path, `${path}/`] });
    // Tracked files are there already. And behind a tracked link, the file to be replaced may be the user's own.
    if (tree.some((entry) => inside(entry.path) || path.startsWith(`${entry.path}/`))) continue;
    const target = join(folder.path, path);
    await rm(target, { recursive: true, force: true });
    // A link is copied as its content, so that a write in the slot can't go through it to the user's file.
    const copy = cp(join(repo.root ?? "", path), target, { recursive: true, dereference: true }).then(() => path);
    copied.push(...[(await ifExists(copy)) ?? []].flat());
  }
  return copied;
}

/** The user's own global ignore rules, which a slot's list of exclusions would otherwise replace. */
export async function globalIgnores({ git, env }: Repository): Promise<string> {
  const configured = await git(["config", "--path", "core.excludesFile"], { accept: [0, 1] });
  const fallback = join(env.XDG_CONFIG_HOME || join(env.HOME ?? homedir(), ".config"), "git/ignore");
  return (await ifExists(readFile(configured || fallback, "utf8"))) ?? "";
}
