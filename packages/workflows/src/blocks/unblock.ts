import type { Steps } from "@gatewright/core";
import {
  type Candidate,
  changesBetween,
  exportPatch,
  moveCandidate,
  type Repository,
  readEditFolder,
  readHead,
  type Separated,
  type Snapshot,
  separate,
  type TreePair,
} from "@gatewright/git-guard";
import { type Blockage, blockedCard } from "../cards/commit.js";
import type { Messages } from "../text/en.js";
import { messagesFor } from "../text/language.js";
import { type Aborted, aborted, type Exported, persist } from "./stop.js";
import { gitStep, type Workspace } from "./workspace.js";

/** Opens the `commit-blocked` card. Exporting and aborting are carried out here; the other two are the caller's. */
export async function unblock(
  steps: Steps,
  blockage: Blockage,
  { say, work, mayInclude = false }: { say: Messages; work: TreePair; mayInclude?: boolean },
): Promise<{ status: "retry" } | { status: "include-mine" } | Exported | Aborted> {
  const { option } = await steps.gate("blocked", blockedCard(say, blockage, mayInclude));
  if (option === "retry" || option === "include-mine") return { status: option };
  const edited = { from: work.from, to: await gitStep(steps, "last-edits", (repo) => readEditFolder(repo, work.to)) };
  if (option === "abort") return aborted(say, edited);
  return { status: "exported", patch: await gitStep(steps, "export", (repo) => exportPatch(repo, edited)) };
}

export interface CandidateOptions extends Workspace {
  /** Paths whose uncommitted edits the user chose to commit too. */
  include?: string[];
  /** Lines that the user agreed to add to `.gitignore`. */
  ignore?: string[];
  /** The work lands on a new branch, so the checkout's HEAD has no bearing on it. */
  newBranch?: string;
}

type Made = { status: "done"; candidate: Candidate } | Exported | Aborted;

/** Sets finished work on the user's HEAD, without their uncommitted edits. If the two can't be parted, it asks. */
export function makeCandidate(steps: Steps, tree: string, options: CandidateOptions): Promise<Made> {
  const say = messagesFor(options.language);
  return persist<string[], Made>(steps, say, options.include ?? [], async (attempt, include) => {
    const { separated, includable } = await gitStep(attempt, "separate", async (repo) => {
      const separated = await lift(repo, tree, { ...options, include });
      const more = separated.ok ? [] : [...include, ...separated.conflicts];
      return { separated, includable: !separated.ok && (await lift(repo, tree, { ...options, include: more })).ok };
    });
    if (separated.ok) return { done: { status: "done", candidate: separated.candidate } };

    const work = { from: options.base.tree, to: tree };
    const blockage = { reason: "conflict", paths: separated.conflicts } as const;
    const choice = await unblock(attempt, blockage, { say, work, mayInclude: includable });
    if (choice.status === "retry") return { again: include };
    return choice.status === "include-mine" ? { again: [...include, ...separated.conflicts] } : { done: choice };
  });
}

async function lift(repo: Repository, tree: string, options: CandidateOptions): Promise<Separated> {
  const { base, include = [], newBranch } = options;
  const head = newBranch === undefined ? await readHead(repo) : base.head;
  // Agreed lines are added after the audit, unless the work changes that file too and so must be audited with them.
  const touched = options.ignore?.length ? await changesBetween(repo, { from: base.tree, to: tree }) : [];
  const ignore = touched.some(({ path }) => path === ".gitignore") ? options.ignore : [];
  // If the user has committed the edits that were in the way, going straight to their new HEAD is what works.
  const onto: Snapshot = include.length === 0 ? { head, tree: base.tree } : base;
  const separated = await separate(repo, { base: onto, tree, include, ignore });
  return separated.ok ? moveCandidate(repo, separated.candidate, head) : separated;
}
