import { loop, type Steps } from "@gatewright/core";
import type { TreePair } from "@gatewright/git-guard";
import type { Messages } from "../text/en.js";
import { messagesFor } from "../text/language.js";
import { forgetWork, howToApply, keptWorkIn } from "./kept-work.js";

/** The person chose to stop. `reason` says how to get the work. */
export interface Aborted {
  status: "aborted";
  reason: string;
  /** The tree that the work had reached, where it was one piece of work. */
  tree?: string;
}

/** The person chose to drop the run's changes, and they have been forgotten. */
export interface RolledBack {
  status: "rolled-back";
}

/** The person wants more paths in the scope: of a task, or else of the change as a whole. */
export interface Widened {
  status: "widened";
  widenings: { task?: string; paths: string[] }[];
}

/** The person took the change as a patch file. */
export interface Exported {
  status: "exported";
  patch: string;
}

/** The ways that a person can end a block early. Each is returned, and what follows is the workflow's choice. */
export type Stop = Aborted | RolledBack | Widened | Exported;

const MOST_TRIES = 25;

/** Repeats something that a person can ask for again and again. Even that has a limit. */
export async function persist<State, Result>(
  steps: Steps,
  say: Messages,
  state: State,
  attempt: (steps: Steps, state: State) => Promise<{ done: Result } | { again: State }>,
): Promise<Result | Aborted> {
  const outcome = await loop(steps, { limit: MOST_TRIES, state }, attempt);
  if (outcome.status === "done") return outcome.result;
  return withKeptWork(steps, "out-of-tries", say, say.stopped.tooManyTries(MOST_TRIES));
}

/** An abort that says how to get this work. */
export function aborted(say: Messages, work?: TreePair): Aborted {
  return {
    status: "aborted",
    reason: `${say.stopped.byChoice} ${howToApply(work ? [work] : [], say.stopped.keptWork)}`.trim(),
    tree: work?.to,
  };
}

/** An abort that says how to get whatever the run has made so far. */
export function abortKeepingWork(steps: Steps, language: string | undefined): Promise<Aborted> {
  const say = messagesFor(language);
  return withKeptWork(steps, "kept-work", say, say.stopped.byChoice);
}

async function withKeptWork(steps: Steps, key: string, say: Messages, why: string): Promise<Aborted> {
  const kept = await steps.step(key, ({ memos }) => keptWorkIn(memos, say));
  return { status: "aborted", reason: `${why} ${kept}`.trim() };
}

export async function rolledBack(steps: Steps): Promise<RolledBack> {
  await forgetWork(steps);
  return { status: "rolled-back" };
}
