import type { Steps } from "@gatewright/core";
import {
  type BranchPolicy,
  branchProblem,
  isProtected,
  listBranches,
  newBranchProblem,
  operationInProgress,
  type Repository,
  readHead,
  switchToNewBranch,
} from "@gatewright/git-guard";
import { offer } from "../cards/options.js";
import { messagesFor } from "../text/language.js";
import { blocks, code } from "../text/markdown.js";
import { type Aborted, aborted, persist } from "./stop.js";
import { gitStep } from "./workspace.js";

export interface BranchOptions {
  policy?: BranchPolicy;
  /** The name to offer. A number is added if it is taken. */
  suggestion: string;
  language?: string;
}

/** `left` is the branch that the checkout was on, if a new one was created. */
type OnBranch = { status: "done"; branch: string; left?: string } | Aborted;

/** The name, with a number after it if it is taken. Where a branch such as `feat` blocks its type, it gets another. */
export async function freeBranchName(repo: Repository, wanted: string): Promise<string> {
  const branches = await listBranches(repo);
  const names = [wanted, ...["chore", "feat", "fix", "refactor"].map((type) => wanted.replace(/^[^/]+\//, `${type}/`))];
  const name = names.find((each) => !branches.some((branch) => each.startsWith(`${branch}/`))) ?? wanted;
  const taken = (each: string) => branches.some((branch) => `${branch}/`.startsWith(`${each}/`));
  let free = name;
  for (let number = 2; taken(free); number++) free = `${name}-${number}`;
  return free;
}

/** Makes sure that the checkout is on a branch that the policy allows, with a `branch` card if it is not. */
export function ensureBranch(steps: Steps, { policy, suggestion, language }: BranchOptions): Promise<OnBranch> {
  const say = messagesFor(language);
  const explain = (problem: Exclude<Awaited<ReturnType<typeof newBranchProblem>>, undefined>, name: string | null) =>
    problem === "detached" ? say.branch.detached : say.branch[problem](code(name ?? ""), code(policy?.pattern ?? ""));

  return persist<string, OnBranch>(steps, say, "", async (attempt, lastProblem) => {
    const { branch, suggested } = await gitStep(attempt, "branch", async (repo) => {
      const { branch } = await readHead(repo);
      return { branch, suggested: branchProblem(branch, policy) && (await freeBranchName(repo, suggestion)) };
    });
    const problem = branchProblem(branch, policy);
    if (!problem || !suggested) return { done: { status: "done", branch: branch ?? "" } };

    const mayRename = branch !== null && !isProtected(branch, policy);
    const { option, text } = await attempt.gate("card", {
      kind: "branch",
      title: say.branch.title,
      body: blocks(explain(problem, branch), lastProblem, say.branch.suggestion(code(suggested))),
      subject: { branch, problem, suggestion: suggested, pattern: policy?.pattern },
      options: offer(say, { create: "optional", rename: mayRename && "optional", abort: true }),
    });
    if (option === "abort") return { done: aborted(say) };

    const name = text.trim() || suggested;
    const refusal = await gitStep(attempt, "switch", async (repo) => {
      const now = (await readHead(repo)).branch;
      if (now === name && !branchProblem(name, policy)) return null;
      // The answer was about the branch that the card named, so another one is never renamed or left by it.
      if (now !== branch) return "";
      const problem = await newBranchProblem(repo, name, policy);
      if (problem) return explain(problem, name);
      const operation = await operationInProgress(repo);
      if (operation) return operation;
      await switchToNewBranch(repo, name, { rename: option === "rename", policy });
      return null;
    });
    if (refusal !== null) return { again: refusal };
    return { done: { status: "done", branch: name, left: option === "create" ? (branch ?? undefined) : undefined } };
  });
}
