import type { StepContext, Steps } from "@gatewright/core";
import type { Plan } from "@gatewright/dag";
import { objectIdSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { progressSchema } from "./do-work.js";
import { taskMemo } from "./kept-work.js";

const finishedTaskSchema = z.object({ id: z.string(), summary: z.string(), paths: z.array(z.string()) });

/** A task that `perform` has accepted. The paths are measured, and the summary is its implementer's. */
export type FinishedTask = z.infer<typeof finishedTaskSchema>;

const memoSchema = z.object({
  /** A digest of what was asked, and of the tree that it started from. The memo counts for no other. */
  brief: z.string(),
  from: objectIdSchema,
  to: objectIdSchema,
  progress: progressSchema,
  /** The person has accepted that nothing changed. */
  accepted: z.boolean().optional(),
  finished: finishedTaskSchema.optional(),
});

/** What a run remembers of a task, so that a plan which stops and starts again does not pay for it twice. */
export type TaskMemo = z.infer<typeof memoSchema>;

export const memoOf = (memos: StepContext["memos"], id: string) => memoSchema.safeParse(memos.get(taskMemo(id))).data;

/**
 * The tasks of a plan that `perform` has accepted so far, in any phase of the run. The whole list is journaled, so
 * inside `perform` use the `finished` that it is given.
 */
export function finishedTasks(steps: Steps, key: string, { tasks }: Pick<Plan, "tasks">): Promise<FinishedTask[]> {
  return steps.step(key, ({ memos }) => tasks.flatMap(({ id }) => memoOf(memos, id)?.finished ?? []));
}
