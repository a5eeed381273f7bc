import { type JournalEvent, loop, type Steps } from "@gatewright/core";
import { objectIdSchema, type TreePair } from "@gatewright/git-guard";
import { z } from "zod";
import type { Messages } from "../text/en.js";
import { messagesFor } from "../text/language.js";

/** The person chose to stop. `reason` says how to get the work. */
export interface Aborted {
  status: "aborted";
  reason: string;
}

/** The person chose to drop the run's changes. */
export interface RolledBack {
  status: "rolled-back";
}

/** The person wants `paths` in the scope: of one task, or else of the change as a whole. `tree` has those changes. */
export interface Widened {
  status: "widened";
  task?: string;
  paths: string[];
  tree: string;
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
  return outcome.status === "done"
    ? outcome.result
    : { status: "aborted", reason: say.stopped.tooManyTries(MOST_TRIES) };
}

export function aborted(say: Messages, ...work: TreePair[]): Aborted {
  return { status: "aborted", reason: [say.stopped.byChoice, recovery(say, work)].join(" ").trim() };
}

/** Commands that put some work into the user's files, in order. Empty if there is none. */
function recovery(say: Messages, work: readonly TreePair[]): string {
  const commands = work.flatMap(({ from, to }) =>
    from === to ? [] : `  git diff-tree -p --binary ${from} ${to} | git apply`,
  );
  return commands.length === 0 ? "" : [say.stopped.keptWork, ...commands].join("\n");
}

/** Memos with this prefix hold a task's work. The one with exactly this name holds the whole change. */
export const WORK_MEMO = "work/";

export const workSchema = z.object({ from: objectIdSchema, to: objectIdSchema });

/** Says how to get the work that a run's journal has recorded: the whole change if there is one yet, or each task's. */
export function describeKeptWork(events: readonly JournalEvent[], language?: string): string {
  const latest = new Map<string, TreePair>();
  for (const event of events) {
    if (event.type !== "value-remembered" || !event.name.startsWith(WORK_MEMO)) continue;
    if (event.name === WORK_MEMO) latest.clear();
    latest.delete(WORK_MEMO);
    const work = workSchema.safeParse(event.value).data;
    if (work) latest.set(event.name, work);
  }
  return recovery(messagesFor(language), [...latest.values()]);
}
