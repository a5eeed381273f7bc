import { snapshotSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { requestShape } from "../blocks/index.js";
import { alignmentSchema } from "./align-file.js";
import { alignIdSchema } from "./task-index.js";

const feedbackSchema = z.object({ part: z.enum(["goal", "criteria", "boundary", "style"]), text: z.string() });

export const inputSchema = requestShape.pick({ language: true }).extend({
  task: z.string("Give a task").trim().min(1, "Give a task"),
  /** The task's id, from a caller that has one. Without it, a task is named and registered. */
  id: alignIdSchema.optional(),
  /** The files that a caller works on. The default is the checkout as it is now. */
  snapshot: snapshotSchema.optional(),
  /** Why work on an earlier alignment failed. */
  failure: z.string().trim().min(1).optional(),
  /** The `feedback` that an earlier run ended with, from a caller that has done its own exploring since. */
  adjustment: feedbackSchema.optional(),
  /** Explores and aligns again, up to five times, where it would otherwise end with `need_explore`. */
  explore: z.boolean().default(false),
});

/** What align takes. */
export type AlignInput = z.input<typeof inputSchema>;

export const outputSchema = z.discriminatedUnion("need_explore", [
  z.object({ need_explore: z.literal(false), task_id: z.string(), path: z.string(), alignment: alignmentSchema }),
  z.object({ need_explore: z.literal(true), task_id: z.string(), feedback: feedbackSchema.optional() }),
]);

/** How align ended, unless it was aborted: confirmed, or in need of exploration. */
export type AlignResult = z.infer<typeof outputSchema>;

export const stateSchema = z.object({
  id: z.string(),
  task: z.string(),
  language: z.string(),
  base: snapshotSchema,
  failure: z.string().optional(),
  /** How often the run may still explore by itself. */
  explorations: z.number(),
  previous: alignmentSchema.optional(),
  feedback: feedbackSchema.optional(),
});

export type State = z.infer<typeof stateSchema>;
