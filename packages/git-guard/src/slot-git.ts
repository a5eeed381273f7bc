import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifExists } from "@gatewright/core";
import { entriesOf, type Git, OWN_IDENTITY } from "./git.js";
import type { Repository } from "./repository.js";
import { copyIndex } from "./scratch.js";
import { refsClash } from "./within.js";
import type { WorkFolder } from "./work-folder.js";

/** What a slot's own `.git` says. With nothing given, its history is one commit that holds the tree. */
export interface SlotHead {
  /** The commit that the history goes on from. With one, the slot also gets copies of the user's branches and tags. */
  parent?: string | null;
  /** Leaves HEAD at the parent with the tree staged, as a commit hook expects. */
  staged?: boolean;
  branch?: string | null;
}

/** Local settings that describe the user's own checkout, or would let a slot reach their remotes. */
const PRIVATE_SETTING =
  /^(remote|branch|submodule|extensions|include|includeif|url|http|credential|index)\.|^core\.(repositoryformatversion|bare|worktree|hookspath|sparsecheckout\w*|splitindex|fsmonitor|filemode|symlinks|sshcommand)$/;

/** Runs git on a slot's own repository, and on no other even if that one is gone. */
export const ownGit = (repo: Repository, folder: string): Git =>
  repo.git.with({ cwd: folder, args: [`--git-dir=${join(folder, ".git")}`, `--work-tree=${folder}`] });

/**
 * Gives a folder a new `.git` that borrows the user's objects and shares nothing else. In a linked worktree an agent's
 * `git stash pop`, `git config` or `git branch -D` would act on the user's own.
 */
export async function giveOwnGit(repo: Repository, folder: WorkFolder, tree: string, head: SlotHead): Promise<void> {
  const dir = join(folder.path, ".git");
  const ref = `refs/heads/${head.branch ?? "work"}`;
  await rm(dir, { recursive: true, force: true });
  await Promise.all(["objects/info", "info", dirname(ref)].map((sub) => mkdir(join(dir, sub), { recursive: true })));
  const borrow = (file: string) => ifExists(copyFile(join(repo.commonDir, file), join(dir, file)));
  await Promise.all([
    writeFile(join(dir, "HEAD"), `ref: ${ref}\n`),
    writeFile(join(dir, "objects/info/alternates"), `${join(repo.commonDir, "objects")}\n`),
    slotConfig(repo).then((config) => writeFile(join(dir, "config"), config)),
    head.parent && copyRefs(repo, dir, ref),
    copyIndex(folder.index, join(dir, "index")),
    ...["shallow", "info/exclude", "info/attributes"].map(borrow),
  ]);

  const parents = head.parent ? ["-p", head.parent] : [];
  const commit = head.staged
    ? head.parent
    : await ownGit(repo, folder.path)(["commit-tree", ...parents, "-m", "Starting point", tree], { env: OWN_IDENTITY });
  if (commit) await writeFile(join(dir, ref), `${commit}\n`);
}

/** Builds run `git describe`, and hooks compare with `origin/main`. */
async function copyRefs(repo: Repository, dir: string, own: string): Promise<void> {
  const refs = await repo.git([
    "for-each-ref",
    "--format=%(objectname) %(refname)",
    "refs/heads",
    "refs/tags",
    "refs/remotes",
  ]);
  const lines = refs.split("\n").filter((line) => line !== "" && !refsClash(own, line.slice(line.indexOf(" ") + 1)));
  await writeFile(join(dir, "packed-refs"), lines.map((line) => `${line}\n`).join(""));
}

async function slotConfig(repo: Repository): Promise<string> {
  const listed = entriesOf(await repo.git(["config", "--list", "--show-scope", "-z"]));
  // A slot reads the global file itself, but lies outside the folders whose `includeIf` gives the user their identity.
  const local = listed.filter(
    (entry, at) => at % 2 === 1 && (/^(local|worktree)$/.test(listed[at - 1] ?? "") || entry.startsWith("user.")),
  );
  const sha256 = repo.emptyTree.length === 64;
  const entries = [
    `core.repositoryformatversion\n${sha256 ? 1 : 0}`,
    ...(sha256 ? ["extensions.objectformat\nsha256"] : []),
    `lfs.storage\n${join(repo.commonDir, "lfs")}`,
    ...local.filter((entry) => !PRIVATE_SETTING.test(entry.split("\n", 1)[0] ?? "")),
  ];
  const quote = (text: string) => `"${text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const lines = entries.map((entry) => {
    const [, section, sub, name, value = "true"] = /^([^.]+)\.(?:([^\n]*)\.)?([^.\n]+)(?:\n(.*))?$/s.exec(entry) ?? [];
    return `[${section}${sub === undefined ? "" : ` ${quote(sub)}`}]\n\t${name} = ${quote(value)}\n`;
  });
  return lines.join("");
}
