import { existsSync } from "node:fs";
import { lstat, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { digest, GatewrightError, ifExists } from "@gatewright/core";
import type { ProcessResult } from "@gatewright/core/process";
import { type Git, settings } from "./git.js";
import { pin } from "./pins.js";
import { editTree, GITLINK, nameOf, rawChanges, treeEntries } from "./raw-changes.js";
import { makeAccessible } from "./remove-folder.js";
import { openRepository, type Repository } from "./repository.js";
import { ADD_ALL, nestedRepositories, resolveCommit } from "./snapshot.js";
import { untouchedFiles } from "./untouched-files.js";

/** A folder of ours holds all of a tree, with its modes and links, whatever the user's checkout does. */
const WHOLE = [
  ...settings("core.sparseCheckout=false", "index.sparse=false", "core.fileMode=true", "core.symlinks=true"),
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
    private readonly repo: Repository,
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

  /** Deletes untracked files, except for those that match the ignore patterns in `keep`. */
  async clean(keep: readonly string[]): Promise<void> {
    await this.git(["clean", "-ffdxq", ...keep.map((pattern) => `--exclude=${pattern}`)]);
  }

  /** Puts each submodule's files in its folder, where the user's checkout has that commit. */
  async fillSubmodules(entries: TreeEntries): Promise<void> {
    for (const { path, id } of gitlinks(entries)) {
      const inner = await this.submodule(path, id);
      if (!inner) {
        await rm(join(this.path, path), { recursive: true, force: true });
        await mkdir(join(this.path, path));
        continue;
      }
      await inner.checkOut(id);
      await inner.clean([]);
      await inner.fillSubmodules(await treeEntries(inner.repo, id));
    }
  }

  /**
   * The folder as a pinned tree, given the one that it was filled from. git sees nothing inside another repository, so
   * a new one, or a submodule whose files changed, is recorded as a pointer to nothing, which no scope allows.
   */
  async capture(from: string, entries: TreeEntries, git = this.git): Promise<string> {
    await this.assertExists();
    const hidden = await this.stage(git);
    for (const { path, id } of gitlinks(entries)) if (await this.submoduleChanged(path, id)) hidden.push(path);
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

  private async submoduleChanged(path: string, id: string): Promise<boolean> {
    const folder = join(this.path, path);
    if (!(await ifExists(lstat(folder)))?.isDirectory()) return false;
    const inner = await this.submodule(path, id);
    if (!inner) return (await readdir(folder)).length > 0;
    return (await inner.git(["ls-files", "--modified", "--others", "--exclude-standard"])) !== "";
  }

  private async submodule(path: string, commit: string): Promise<WorkFolder | undefined> {
    const { root, env, owner } = this.repo;
    if (!root || !existsSync(join(root, path, ".git"))) return undefined;
    const repo = await openRepository({ cwd: join(root, path), env, run: owner });
    if (!(await resolveCommit(repo, commit))) return undefined;
    return new WorkFolder(repo, join(this.path, path), `${this.index}-${digest(path).slice(0, 8)}`);
  }

  private async assertExists(): Promise<void> {
    if (await this.exists()) return;
    throw new GatewrightError("slot-failed", `The folder ${this.path} was deleted or replaced while it was in use.`);
  }
}

const gitlinks = (entries: TreeEntries) => entries.filter(({ mode }) => mode === GITLINK);

/** An ignore pattern for exactly this path. */
export const patternFor = (path: string) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`;
