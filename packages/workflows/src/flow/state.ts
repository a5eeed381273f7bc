import { checkResultSchema } from "@gatewright/audit";
import { objectIdSchema } from "@gatewright/git-guard";
import { z } from "zod";
import {
  designSchema,
  evidenceSchema,
  landingSchema,
  projectSchema,
  requestShape,
  requirementsSchema,
} from "../blocks/index.js";
import { optionsSchema } from "./options.js";
import { flowPlanSchema } from "./plan-schema.js";
import { marksSchema } from "./score.js";

/* What each of flow's stages hands to the next. */

const designed = designSchema.extend({ plan: flowPlanSchema });

export const unplanned = projectSchema.extend({
  options: optionsSchema,
  requirements: requirementsSchema,
  /** The person's own plan. */
  plan: requestShape.shape.plan,
  design: designed.optional(),
  /** What is to be done differently in the stage that is entered, and in the plan that follows it. */
  change: z.string().optional(),
  /** The change is an agent's, so it can't replace the setup and check commands. */
  keepCommands: z.boolean().optional(),
  /** The sections of `findings.md`. */
  findings: z.array(z.string()).default([]),
  /** The paths of the skills that implementers are to follow. */
  skills: z.array(z.string()).default([]),
  /** The design that `task_plan.md` shows, once there is one. Under a strict plan, it is the last to be approved. */
  written: designed.optional(),
  /** `of` is the seal of the plan that was scored. */
  score: z.object({ of: z.string(), total: z.number(), marks: marksSchema }).optional(),
  /** The phase of each fallback so far. */
  fallbacks: z.array(z.string()).default([]),
  known: z.array(checkResultSchema).default([]),
  toFix: z.array(z.string()).default([]),
});

export const planned = unplanned.extend({ design: designed });

/** `problem` is what is wrong with the person's edit of the plan. */
export const toApprove = planned.extend({ problem: z.string().optional() });

export const built = planned.extend({ tree: objectIdSchema, evidence: evidenceSchema.optional() });

export const verified = built.extend({
  evidence: evidenceSchema,
  /** The phases' own work and what failed in it, once stage 5.5 has begun. */
  unimproved: evidenceSchema.pick({ tree: true, problems: true }).optional(),
});

export type Unplanned = z.infer<typeof unplanned>;
export type Planned = z.infer<typeof planned>;
export type ToApprove = z.infer<typeof toApprove>;
export type Built = z.infer<typeof built>;
export type Verified = z.infer<typeof verified>;

export const outputSchema = landingSchema.extend({
  /** Stage 5 or a later one saw the checks pass. */
  verified: z.boolean(),
  summary: z.string(),
  unfinished: z.array(z.string()),
});

/** How flow ended. After a dry run, `commit` is `null` and every phase is unfinished. */
export type FlowResult = z.infer<typeof outputSchema>;
