import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { digest, GatewrightError, ifExists } from "@gatewright/core";
import { type Environment, scrubEnvironment } from "@gatewright/core/process";
import envPaths from "env-paths";
import { type Git, gitRunner } from "./git.js";
import { isWithin } from "./within.js";

/** A handle on the user's repository. It holds nothing open, so make one wherever one is needed. */
export interface Repository {
  /** The top of the checkout, or `undefined` in a bare clone. */
  readonly root: string | undefined;
  readonly gitDir: string;
  /** The git folder that all linked worktrees share. */
  readonly commonDir: string;
  /** Where this repository's slots and edit folders live. */
  readonly home: string;
  /** Whose pins and folders this handle makes: a run's id, usually. */
  readonly owner: string;
  /** The environment for setup commands and hooks: the host's, less model credentials and git's repository variables. */
  readonly env: Environment;
  readonly emptyTree: string;
  /** Runs git at the top of the checkout, with hooks off. */
  readonly git: Git;
}

export interface RepositoryOptions {
  /** Any folder inside the repository. The default is the current one. */
  cwd?: string;
  /** The default is `process.env`. Its `GATEWRIGHT_HOME` says where slots live. */
  env?: Environment;
  /** The run that owns what is pinned. The default is a random id. A step's context fits these options as it is. */
  run?: string;
  /** Where to keep the handle, so that a run's steps share one. */
  cache?: Map<string, unknown>;
}

const EMPTY_SHA1_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
const EMPTY_SHA256_TREE = "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321";

/** Finds the repository around a folder, changing nothing. Throws `no-repository`. */
export async function openRepository(options: RepositoryOptions = {}): Promise<Repository> {
  const key = `repository ${options.run} ${options.cwd}`;
  const repo = (options.cache?.get(key) as Repository | undefined) ?? (await findRepository(options));
  options.cache?.set(key, repo);
  return repo;
}

async function findRepository(options: RepositoryOptions): Promise<Repository> {
  const { cwd = process.cwd(), env: given = process.env, run = `script-${randomBytes(6).toString("hex")}` } = options;
  if (!/^[\w-]+$/.test(run)) throw new GatewrightError("invalid-input", `${JSON.stringify(run)} can't name an owner.`);
  // Settings passed by GIT_CONFIG_COUNT, as CI systems do for safe.directory, are the user's own.
  const env = { ...scrubEnvironment(given), GIT_CONFIG_COUNT: given.GIT_CONFIG_COUNT };
  const git = gitRunner(cwd, env);

  const questions = [
    "--is-bare-repository",
    "--show-object-format",
    "--git-dir",
    "--git-common-dir",
    "--show-toplevel",
  ];
  const found = await git.run(["rev-parse", "--path-format=absolute", ...questions], { accept: "any" });
  const [bare, format, gitDir, commonDir, root] = String(found.stdout).split("\n");
  if (!gitDir || !commonDir || (bare !== "true" && !root)) {
    const reason = String(found.stderr).trim();
    const message = /not a git repository|work tree/.test(reason)
      ? `${cwd} is not inside a git repository. Go to your project's folder, or run \`git init\` there.`
      : `git can't open the repository around ${cwd}: ${reason}`;
    throw new GatewrightError("no-repository", message);
  }

  const data = given.GATEWRIGHT_HOME
    ? resolve(cwd, given.GATEWRIGHT_HOME)
    : envPaths("gatewright", { suffix: "" }).data;
  const name = basename(commonDir.replace(/\/?\.git$/, "")).replace(/[^\w.-]+/g, "-");
  return {
    root: root || undefined,
    gitDir,
    commonDir,
    home: join(data, `${name}-${digest(commonDir).slice(0, 8)}`),
    owner: run,
    env,
    emptyTree: format === "sha256" ? EMPTY_SHA256_TREE : EMPTY_SHA1_TREE,
    git: git.with({ cwd: root || gitDir }),
  };
}

export function checkoutOf({ root, gitDir }: Repository): string {
  if (root) return root;
  throw new GatewrightError("unsupported-repository", `${gitDir} is a bare clone with no files. Start from a ref.`);
}

const OPERATIONS = [
  ["MERGE_HEAD", "merge"],
  ["rebase-merge", "rebase"],
  ["rebase-apply/applying", "am"],
  ["rebase-apply", "rebase"],
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["REVERT_HEAD", "revert"],
] as const;

/** What the user is in the middle of, if it makes their files and index unfit to start from or land on. */
export async function operationInProgress(repo: Repository): Promise<string | undefined> {
  const operation = OPERATIONS.find(([marker]) => existsSync(join(repo.gitDir, marker)))?.[1];
  if (operation) return `A git ${operation} is in progress. Finish it, or run \`git ${operation} --abort\`.`;
  if (existsSync(join(repo.gitDir, "BISECT_LOG")))
    return "A git bisect is in progress. End it with `git bisect reset`.";
  const unmerged = await repo.git(["ls-files", "--unmerged"]);
  return unmerged === ""
    ? undefined
    : "Some files have unresolved conflicts. Resolve and stage them; see `git status`.";
}

/**
 * Refuses, before any work is paid for, a repository that the work could not land in. Pass `checkout: false` when the
 * work starts from a ref and lands on a new branch, so that the state of the user's files doesn't matter.
 */
export async function assertReady(repo: Repository, { checkout = true } = {}): Promise<void> {
  if (checkout) checkoutOf(repo);
  const [version, operation, author, committer] = await Promise.all([
    repo.git(["version"]),
    checkout && operationInProgress(repo),
    repo.git.run(["var", "GIT_AUTHOR_IDENT"], { accept: "any" }),
    repo.git.run(["var", "GIT_COMMITTER_IDENT"], { accept: "any" }),
  ]);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major * 1000 + minor < 2036) {
    throw new GatewrightError("unsupported-repository", `This is ${version}, and gatewright needs 2.36 or later.`);
  }
  if (operation) throw new GatewrightError("operation-in-progress", operation);
  if (author.exitCode !== 0 || committer.exitCode !== 0) {
    const message =
      "git does not know who you are, so it could not commit. Set `git config user.name` and `user.email`.";
    throw new GatewrightError("unsupported-repository", message);
  }
  await assertHomeOutside(repo);
}

/** Test runners and linters would find a slot's files twice, or not at all, if it lay inside the repository. */
export async function assertHomeOutside({ home, root, commonDir }: Repository): Promise<void> {
  const data = join(home, "..");
  const real = (await ifExists(realpath(data))) ?? data;
  if (![root, commonDir].some((folder) => folder && isWithin(folder, real))) return;
  const message = `Slots would go in ${data}, inside the repository. Set GATEWRIGHT_HOME to a folder outside it.`;
  throw new GatewrightError("slot-failed", message);
}
