import type { Steps } from "@gatewright/core";
import { objectIdSchema, type TreePair } from "@gatewright/git-guard";
import { z } from "zod";
import type { Messages } from "../text/en.js";
import { messagesFor } from "../text/language.js";

/* What a run has made so far is remembered across its phases, so that any way of stopping can say how to get it. */

type Memos = ReadonlyMap<string, unknown>;

const PREFIX = "work/";
export const WHOLE = `${PREFIX}whole`;
export const taskMemo = (task: string) => `${PREFIX}task/${task}`;
const ignoredMemo = (worker: string) => `${PREFIX}ignored/${worker}`;

export const pairSchema = z.object({ from: objectIdSchema, to: objectIdSchema });

export const wholeSchema = z.union([
  /** Tasks are under way. Their own memos hold their work, which applies in this order. */
  z.object({ tasks: z.array(z.string()) }),
  pairSchema,
  /** `commit` is null where the change is only applied. `settled` is false while landing may be half done. */
  z.object({ commit: z.string().nullable(), branch: z.string(), settled: z.boolean() }),
]);

export function rememberWork(steps: Steps, key: string, value: z.infer<typeof wholeSchema>): Promise<void> {
  return steps.remember(key, { name: WHOLE, value });
}

/** Notes what an agent wrote inside its scope that git ignores, and that will therefore not be committed. */
export function rememberIgnored(steps: Steps, worker: string, paths: string[]): Promise<void> {
  return steps.remember("ignored", { name: ignoredMemo(worker), value: paths });
}

export function ignoredWork(memos: Memos): string[] {
  const lists = [...memos].flatMap(([name, paths]) => (name.startsWith(ignoredMemo("")) ? [paths] : []));
  return [...new Set(z.array(z.array(z.string())).parse(lists).flat())].sort();
}

/** Drops the run's results, so that every task is done afresh. */
export const forgetWork = (steps: Steps) => steps.forget("forget-work", PREFIX);

/** Whether the run stopped in the middle of writing to the user's repository. Only a resume can put that right. */
export function isLanding(memos: Memos): boolean {
  const whole = wholeSchema.safeParse(memos.get(WHOLE)).data;
  return whole !== undefined && "settled" in whole && !whole.settled;
}

/** Says where a run's work is, or how to get it, from the run's memos. Empty if it has made nothing. */
export function describeKeptWork(memos: Memos, language?: string): string {
  return keptWorkIn(memos, messagesFor(language));
}

export function keptWorkIn(memos: Memos, { progress, stopped }: Messages): string {
  const whole = wholeSchema.safeParse(memos.get(WHOLE)).data ?? { tasks: [] };
  if ("commit" in whole) return whole.commit ? progress.committed(whole.commit, whole.branch) : progress.applied;
  const tasksWork = (ids: string[]) => ids.flatMap((id) => pairSchema.safeParse(memos.get(taskMemo(id))).data ?? []);
  return howToApply("tasks" in whole ? tasksWork(whole.tasks) : [whole], stopped.keptWork);
}

/** Commands that put some work into the user's files, in order, after a lead-in. Empty if there is none. */
export function howToApply(work: readonly TreePair[], lead: string): string {
  const commands = work.flatMap(({ from, to }) =>
    from === to ? [] : `  git diff-tree -p --binary ${from} ${to} | git apply --whitespace=nowarn`,
  );
  return commands.length === 0 ? "" : [lead, ...commands].join("\n");
}
