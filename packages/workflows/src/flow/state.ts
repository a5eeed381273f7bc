import { checkResultSchema } from "@gatewright/audit";
import { repoPathSchema } from "@gatewright/core";
import { checkedPlan, planShape, taskShape } from "@gatewright/dag";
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

/* flow's plan, and what each of its stages hands to the next. A plan's tasks are called phases here, as in its files. */

const filled = z.string().trim().min(1);

const editSchema = z.object({
  path: repoPathSchema,
  where: filled.describe("The line numbers, or the signature"),
  change: filled.describe("Exactly what changes there"),
  command: filled.describe("A command that shows that it worked. It is run once the whole phase is done"),
  expected: filled.describe("A piece of text that the command's output will contain, letter for letter"),
});

export const stepSchema = z.object({
  kind: z.enum(["test", "code", "run"]).describe("Write a failing test, make it pass, or run something"),
  minutes: z.number().min(2).max(5),
  action: filled,
  path: repoPathSchema.nullish(),
  code: z.string().nullish().describe("The code to write, in full. Needed for test and code steps"),
});

const phaseShape = taskShape.extend({
  standard: z.string().default("").describe("What must be true for this phase to count as complete"),
  checklist: z.array(filled).default([]).describe("The things to do in it, in order"),
  coding: z.boolean().default(true).describe("False if it changes only documents or settings"),
  specialist: z.string().nullish().describe("The named agent that suits it, if you were given any"),
  edits: z.array(editSchema).default([]).describe("Only if a precise plan is asked for"),
});

const aboutTheWhole = {
  modules: z.array(z.string()).default([]).describe("The modules that the plan changes"),
  technologyChoice: z.boolean().default(false).describe("Whether it picks a library, a framework or a service"),
  sensitive: z.boolean().default(false).describe("Whether a mistake would put security or data at risk"),
};

export const plannerShape = planShape.extend({ tasks: z.array(phaseShape), ...aboutTheWhole });

const storedShape = plannerShape.extend({
  tasks: z.array(phaseShape.extend({ steps: z.array(stepSchema).optional() })),
});

export const flowPlanSchema = checkedPlan(storedShape);

export type FlowPlan = z.output<typeof storedShape>;
export type Phase = FlowPlan["tasks"][number];

const mark = z.number().min(0).max(10);

export const marksSchema = z.object({
  precision: mark.describe("Exact paths and changes, with nothing left to guess"),
  completeness: mark.describe("All of the task is covered"),
  verifiability: mark.describe("Each phase has a standard that can be checked"),
  dependencies: mark.describe("Each phase waits for all that it needs, and no more"),
  impact: mark.describe("The change is bounded, and touches nothing that it need not"),
});

const designed = designSchema.extend({ plan: flowPlanSchema });

export const unplanned = projectSchema.extend({
  options: optionsSchema,
  requirements: requirementsSchema,
  /** The person's own plan. */
  plan: requestShape.shape.plan,
  design: designed.optional(),
  /** What is to be done differently in the stage that is entered, and in the plan that follows it. */
  change: z.string().optional(),
  /** The sections of `findings.md`. */
  findings: z.array(z.string()).default([]),
  /** The paths of the skills that implementers are to follow. */
  skills: z.array(z.string()).default([]),
  /** The plan files have been written, and are kept current. */
  written: z.boolean().default(false),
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

export const verified = built.extend({ evidence: evidenceSchema });

export type Unplanned = z.infer<typeof unplanned>;
export type Planned = z.infer<typeof planned>;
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
