import { cp, readFile, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { GatewrightError, ifExists, inScope, manifestOf, manifests } from "@gatewright/core";
import { runProcess } from "@gatewright/core/process";
import { entriesOf } from "./git.js";
import type { Repository } from "./repository.js";
import type { TreeEntries, WorkFolder } from "./work-folder.js";

const SETUP_TIMEOUT_MS = 30 * 60_000;

/** Files beside manifests and lock files that change what an install does. */
const INSTALL_SETTINGS =
  /^(\.npmrc|\.yarnrc(\.yml)?|pnpm-workspace\.yaml|\.pnpmfile\.cjs|\.python-version|uv\.toml|requirements.*\.txt|setup\.(py|cfg)|.*\.patch)$/;

/** Tells which files a setup command depends on: manifests, lock files, their settings, and any that it names. */
export function setupInputs(setup: string): (file: { path: string }) => boolean {
  const named = new Set(setup.split(/[\s"';&|<>()=]+/).map((word) => word.replace(/^\.\//, "")));
  if (named.has("make")) named.add("Makefile");
  return ({ path }) => {
    const name = basename(path);
    return named.has(path) || manifests.has(name) || manifestOf(name) !== undefined || INSTALL_SETTINGS.test(name);
  };
}

/** Runs the setup command, and returns the ignored paths that it made. Throws `setup-failed` with its output. */
export async function runSetup(repo: Repository, folder: WorkFolder, setup: string, signal?: AbortSignal) {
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
  return listIgnored(folder, ["--exclude=node_modules/", "--exclude=.venv/"]);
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
    if (tree.some((entry) => inside(entry.path))) continue;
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
