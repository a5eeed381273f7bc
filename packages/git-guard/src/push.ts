import { describeError, GatewrightError } from "@gatewright/core";
import { type BranchPolicy, isProtected } from "./branch.js";
import type { Repository } from "./repository.js";

/** What a push would send, for a person to decide on. */
export interface Outgoing {
  remote: string;
  /** Every commit that the remote is not known to have, newest first. Pushing the last one sends them all. */
  commits: { id: string; subject: string }[];
}

async function porcelain(repo: Repository, signal?: AbortSignal) {
  const { simpleGit } = await import("simple-git");
  const env = Object.fromEntries(Object.entries(repo.env).filter(([, value]) => value !== undefined));
  return simpleGit({
    baseDir: repo.root ?? repo.gitDir,
    ...(signal && { abort: signal }),
    // A push needs the user's own GIT_SSH_COMMAND, GIT_ASKPASS and the like, which simple-git strips unless named.
    allowEnvironment: Object.keys(env),
    allowConfig: Object.keys(env).flatMap((name) => (name.startsWith("GIT_CONFIG_KEY_") ? (env[name] ?? []) : [])),
    // It would otherwise take a silent failure, or a killed git, for success.
    errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : new Error(`git exited with ${exitCode}`)),
  }).env(env);
}

/** Where a branch would be pushed, and all that would go with `commit`. `undefined` if there is no remote. */
export async function outgoing(repo: Repository, branch: string, commit: string): Promise<Outgoing | undefined> {
  const remotes = (await repo.git(["remote"])).split("\n").filter(Boolean);
  if (remotes.length === 0) return undefined;
  const git = await porcelain(repo);
  const { all } = await git.listConfig();
  const preferred = [all[`branch.${branch}.pushremote`], all["remote.pushdefault"], all[`branch.${branch}.remote`]];
  const remote = [...preferred.flat(), "origin", ...remotes].find((name) => name && remotes.includes(name)) ?? "";
  const log = await repo.git([
    "rev-list",
    "--format=%H %s",
    "--no-commit-header",
    commit,
    "--not",
    `--remotes=${remote}`,
  ]);
  const commits = [...log.matchAll(/^(\w+) (.*)$/gm)].map(([, id = "", subject = ""]) => ({ id, subject }));
  return { remote, commits };
}

export interface PushOptions {
  remote: string;
  /** Exactly this commit goes, even if the branch has moved on since it was shown. */
  commit: string;
  /** The name on the remote. Upstream settings are neither followed nor written. */
  branch: string;
  policy?: BranchPolicy;
  signal?: AbortSignal;
}

/** Pushes one commit to one branch: never forced, never with tags, and never to a protected branch. */
export async function push(repo: Repository, options: PushOptions): Promise<{ ok: true } | { ok: false; log: string }> {
  const { remote, commit, branch, policy, signal } = options;
  if (isProtected(branch, policy)) {
    throw new GatewrightError("protected-branch", `${branch} is protected, so gatewright does not push to it.`);
  }
  const git = await porcelain(repo, signal);
  try {
    await git.raw([
      "push",
      "--no-follow-tags",
      "--recurse-submodules=no",
      "--",
      remote,
      `${commit}:refs/heads/${branch}`,
    ]);
    return { ok: true };
  } catch (error) {
    signal?.throwIfAborted();
    return { ok: false, log: describeError(error).message.replace(/(?<=:\/\/)[^/\s]+@/g, "") };
  }
}
