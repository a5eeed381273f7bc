import { lstat, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { GatewrightError, ifExists } from "@gatewright/core";
import type { ProcessResult } from "@gatewright/core/process";
import { type Git, settings } from "./git.js";
import { pin } from "./pins.js";
import { editTree, GITLINK, nameOf, rawChanges, type treeEntries } from "./raw-changes.js";
import { makeAccessible } from "./remove-folder.js";
import type { Repository } from "./repository.js";
import { ADD_ALL, nestedRepositories } from "./snapshot.js";
import { untouchedFiles } from "./untouched-files.js";

/** A folder of ours holds all of a tree, with its modes and links, whatever the user's checkout does. */
const WHOLE = [
  ...settings("core.sparseCheckout=false", "index.sparse=false", "core.fileMode=true", "core.symlinks=true"),
  // An LFS file that can't be fetched stays a pointer, as it is in the user's own checkout.
  ...settings("lfs.skipDownloadErrors=true"),
  // A repository that was copied from another system may still say that case does not matter.
  ...(process.platform === "linux" ? settings("core.ignoreCase=false") : []),
];

export type TreeEntries = Awaited<ReturnType<typeof treeEntries>>;

/**
 * A folder that is filled from, and read back into, the user's object store through an index kept outside it. Both git
 * folder and work tree are always named outright, so nothing that an agent does to the folder's own `.git` can change a
 * snapshot or turn a command on the user's checkout.
 */
export class WorkFolder {
  readonly git: Git;

  constructor(
    readonly repo: Repository,
    readonly path: string,
    readonly index: string,
  ) {
    const args = [...WHOLE, `--git-dir=${repo.gitDir}`, `--work-tree=${path}`];
    this.git = repo.git.with({ cwd: path, index, args });
  }

  /** Whether the folder is there. A link in its place could lead anywhere, so that does not count. */
  async exists(): Promise<boolean> {
    return (await ifExists(lstat(this.path)))?.isDirectory() ?? false;
  }

  /** Makes the folder's files match the tree. Untracked files stay. */
  async checkOut(tree: string): Promise<void> {
    await mkdir(this.path, { recursive: true });
    await this.assertExists();
    await this.git(["read-tree", "--reset", "-u", tree]);
  }

  /** Deletes untracked files, except for the paths in `keep`. */
  async clean(keep: readonly string[]): Promise<void> {
    await this.git(["clean", "-ffdxq", ...keep.map((path) => `--exclude=${patternFor(path)}`)]);
  }

  /** A work folder inside this one, for another repository. */
  within(repo: Repository, path: string, index: string): WorkFolder {
    return new WorkFolder(repo, join(this.path, path), index);
  }

  /**
   * The folder as a pinned tree, given the one that it was filled from. git sees nothing inside another repository, so
   * a new one, like each of the `changed` submodules, is recorded as a pointer to nothing, which no scope allows.
   */
  async capture(from: string, changed: readonly string[], git = this.git): Promise<string> {
    await this.assertExists();
    const hidden = [...(await this.stage(git)), ...changed];
    const pointers = hidden.map((path) => ({ name: nameOf(path), after: { mode: GITLINK, id: this.repo.emptyTree } }));
    const to = await git(["write-tree"]);
    const untouched = await untouchedFiles(git, this.path, await rawChanges(this.repo, { from, to }));
    const edits = [...pointers, ...untouched.map(({ name, before }) => ({ name, after: before }))];
    return edits.length > 0 || to === from ? editTree(this.repo, to, edits) : pin(this.repo, to);
  }

  /** Stages every file, and returns the nested repositories that git refuses because they have no commit. */
  private async stage(git: Git): Promise<string[]> {
    // git only warns about a folder that it can't open, and would miss every edit inside.
    const staged = ({ exitCode, stderr }: ProcessResult) =>
      exitCode === 0 && !stderr.includes("could not open directory");
    if (staged(await git.run(ADD_ALL, { accept: "any" }))) return [];
    await makeAccessible(this.path);
    const nested = await nestedRepositories({ git });
    const without = nested.map((path) => `:(exclude,literal)${path}`);
    const result = await git.run([...ADD_ALL, "--", ".", ...without], { accept: "any" });
    if (staged(result)) return nested;
    throw new GatewrightError(
      "slot-failed",
      `git can't take the files in ${this.path}: ${String(result.stderr).trim()}`,
    );
  }

  private async assertExists(): Promise<void> {
    if (await this.exists()) return;
    throw new GatewrightError("slot-failed", `The folder ${this.path} was deleted or replaced while it was in use.`);
  }
}

/** An ignore pattern for exactly this path. */
export const patternFor = (path: string) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`;
