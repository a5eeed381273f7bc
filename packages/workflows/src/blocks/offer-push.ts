import { describeError, type StepContext, type Steps } from "@gatewright/core";
import { runProcess, scrubEnvironment } from "@gatewright/core/process";
import { type BranchPolicy, isProtected, outgoing, push } from "@gatewright/git-guard";
import { pushCard } from "../cards/commit.js";
import { messagesFor } from "../text/language.js";
import type { Committed } from "./commit-change.js";
import { persist } from "./stop.js";
import { gitStep } from "./workspace.js";

/** Opens a pull request for a branch that has been pushed, and resolves to its address. It throws if it can't. */
export type OpenPullRequest = (
  request: { branch: string; base: string | null; title: string; body: string },
  step: StepContext,
) => Promise<string>;

export interface PushOptions {
  /** The branch that the work is meant to be merged into. */
  baseRef?: string | null;
  policy?: BranchPolicy;
  /** The default runs `gh pr create`. */
  openPullRequest?: OpenPullRequest;
  language?: string;
}

/** `pushed` is where the commit went, such as `origin/feat/retry`. */
export interface Pushed {
  pushed?: string;
  pullRequest?: string;
}

/** Shows the `push` card, with every commit that would go, and does what is chosen. A failure brings the card back. */
export async function offerPush(steps: Steps, committed: Committed, options: PushOptions = {}): Promise<Pushed> {
  const { commit, branch, message } = committed;
  const { baseRef = null, openPullRequest = withGitHubCli } = options;
  const say = messagesFor(options.language);
  // A policy can protect more branches from a push, but it can't unprotect these.
  const policy = { protected: ["main", "master", ...(options.policy?.protected ?? [])] };
  let done: Pushed = {};

  await persist<string | undefined, null>(steps, say, undefined, async (attempt, failure) => {
    const sent = await gitStep(attempt, "outgoing", (repo) => outgoing(repo, branch, commit));
    const base = sent && baseRef?.startsWith(`${sent.remote}/`) ? baseRef.slice(sent.remote.length + 1) : baseRef;
    const mayPush = sent !== undefined && !isProtected(branch, policy);
    const mayPushBase = mayPush && base !== null && base !== branch && !isProtected(base, policy);
    const { option } = await attempt.gate(
      "card",
      pushCard(say, { commit, branch, ...sent, base, mayPush, mayPushBase, failure }),
    );
    if (option === "keep-local" || !sent) return { done: null };

    const target = { remote: sent.remote, branch: (option === "push-base" && base) || branch };
    const result = await gitStep(attempt, "push", (repo, { signal }) =>
      push(repo, { ...target, commit, policy, signal }),
    );
    if (!result.ok) return { again: result.log };
    const pushed = `${target.remote}/${target.branch}`;
    done = { pushed };
    attempt.note("pushed", { kind: "pushed", text: say.progress.pushed(pushed), data: target });
    if (option !== "push-pr") return { done: null };

    const [title = "", ...body] = message.split("\n");
    const opened = await attempt.step("pull-request", (step) =>
      openPullRequest({ branch, base, title, body: body.join("\n").trim() }, step).then(
        (url) => ({ url }),
        (error: unknown) => ({ failure: describeError(error).message }),
      ),
    );
    if ("failure" in opened) return { again: opened.failure };
    done = { pushed, pullRequest: opened.url };
    return { done: null };
  });
  return done;
}

const withGitHubCli: OpenPullRequest = async ({ branch, base, title, body }, { cwd, env, signal }) => {
  const args = [`--head=${branch}`, ...(base ? [`--base=${base}`] : []), `--title=${title}`, `--body=${body}`];
  const options = { cwd, env: scrubEnvironment(env), signal, timeoutMs: 120_000, mergeOutput: true };
  const { exitCode, stdout } = await runProcess(["gh", "pr", "create", ...args], options);
  const log = String(stdout).trim();
  // After a crash, the pull request may be there already. gh then refuses, and names it.
  const url = log.match(/https?:\/\/\S+/g)?.at(-1);
  if (exitCode === 0 || (url && log.includes("already exists"))) return url ?? log;
  throw new Error(log || `gh exited with status ${exitCode}.`);
};
