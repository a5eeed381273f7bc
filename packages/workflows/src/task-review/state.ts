import { checkedPlan, planShape, respelled, taskShape } from "@gatewright/dag";
import { objectIdSchema } from "@gatewright/git-guard";
import { z } from "zod";
import {
  decisionSchema,
  designSchema,
  landingSchema,
  projectSchema,
  requestShape,
  requirementsSchema,
} from "../blocks/index.js";

export const LOGS = "_logs/";

export const inputSchema = requestShape
  .extend({
    /** What the user has said about earlier attempts, one message each. Two complaints add a final confirmation. */
    feedback: z.array(z.string().trim().min(1)).default([]),
  })
  .refine(({ task, plan }) => task || plan, "Give a task, a plan or both");

/** What task-review takes. A `task`, a `plan` or both must be given. */
export type TaskReviewInput = z.input<typeof inputSchema>;

export const outputSchema = landingSchema.extend({ log: z.string() });

/** How task-review ended. */
export type TaskReviewResult = z.infer<typeof outputSchema>;

const subtaskShape = taskShape.extend({
  input: z.string().default("").describe("What it starts from: files, facts, and what earlier subtasks made"),
  output: z.string().default("").describe("What it must produce, and in what form"),
  checks: z.array(z.string().trim().min(1)).default([]).describe("Commands that must pass once this one is done"),
});

export const subtasksShape = planShape.extend({
  tasks: z.array(respelled(subtaskShape)),
  facts: z.array(z.string()).default([]).describe("What everyone should know about this project, as you found it"),
  constraints: z.array(z.string()).default([]).describe("Rules that every subtask must keep to"),
});

export type Subtasks = z.output<typeof subtasksShape>;
export type Subtask = Subtasks["tasks"][number];

/** Something that the user said once the run was under way, with the subtask that it was about. */
const heardSchema = decisionSchema.extend({ subtask: z.string().optional() });

export const unplanned = projectSchema.omit({ design: true }).extend({
  requirements: requirementsSchema,
  log: z.string(),
  /** `hear` adds to this in place, so that subtasks under way see it at once. */
  heard: z.array(heardSchema).default([]),
  /** Complaints started the run, so the user has to confirm its result. */
  confirm: z.boolean(),
  /** What no plan may touch. It is kept apart from the plan, which the coordinator can rewrite with nobody asked. */
  untouchable: z.array(z.string()).default([LOGS]),
  /** Commands that came from the project or the person, or that the person has approved. */
  trusted: z.array(z.string()).default([]),
  /** For each time that the plan went back to the coordinator, the subtask that it went back for. */
  replanned: z.array(z.string()).default([]),
});

export const planned = unplanned.extend({ design: designSchema.extend({ plan: checkedPlan(subtasksShape) }) });

export const toPlan = unplanned.extend({
  plan: requestShape.shape.plan,
  design: planned.shape.design.optional(),
  /** What the coordinator is to change in that design. */
  change: z.string().optional(),
  /** The person asked for it there, so it may replace the setup and check commands, and they see the result. */
  fromDesignCard: z.boolean().optional(),
});

export const built = planned.extend({ tree: objectIdSchema });

export type Heard = z.infer<typeof heardSchema>;
export type Unplanned = z.infer<typeof unplanned>;
export type ToPlan = z.infer<typeof toPlan>;
export type Built = z.infer<typeof built>;
export type Planned = z.infer<typeof planned>;
