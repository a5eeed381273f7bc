import { repoPathSchema } from "@gatewright/core";
import { checkedPlan, planShape, respelled, taskShape } from "@gatewright/dag";
import { z } from "zod";

/* flow's plan. Its tasks are called phases, as they are in task_plan.md. */

const filled = z.string().trim().min(1);

const editSchema = z.object({
  path: repoPathSchema,
  where: filled.describe("The line numbers, or the signature"),
  change: filled.describe("Exactly what changes there"),
  command: filled.describe("A command that shows that it worked. It is run once the whole phase is done"),
  expected: filled.describe("A piece of text that the command's output will contain, letter for letter"),
});

const testsSchema = z.object({
  files: z.array(repoPathSchema).min(1).describe("Those of the phase's files that hold only tests and their fixtures"),
  command: filled.describe("Runs those tests. It must fail without the rest of the phase, and pass with it"),
});

export const stepSchema = z.object({
  kind: z.enum(["test", "code", "run"]).describe("Write a failing test, make it pass, or run something"),
  minutes: z.coerce.number().min(2).max(5),
  action: filled,
  path: repoPathSchema.optional(),
  code: z.string().optional().describe("The code to write, in full. Needed for test and code steps"),
});

const phaseShape = taskShape.extend({
  standard: z.string().default("").describe("What must be true for this phase to count as complete"),
  checklist: z.array(filled).default([]).describe("The things to do in it, in order"),
  coding: z.boolean().default(true).describe("False if it changes only documents or settings"),
  specialist: z.string().optional().describe("The named agent that suits it, if you were given any"),
  edits: z.array(editSchema).default([]).describe("Only if a precise plan is asked for"),
  tests: testsSchema.optional().describe(`Only if you are asked for "tests"`),
  untested: z.string().optional().describe(`If you are, and a coding phase can have none: why`),
});

export const plannerShape = planShape.extend({
  tasks: z.array(respelled(phaseShape)),
  modules: z.array(z.string()).default([]).describe("The modules that the plan changes"),
  technologyChoice: z.boolean().default(false).describe("Whether it picks a library, a framework or a service"),
  sensitive: z.boolean().default(false).describe("Whether a mistake would put security or data at risk"),
});

/** Steps come from stage 3.6, never from the planner. */
const storedShape = plannerShape.extend({
  tasks: z.array(respelled(phaseShape.extend({ steps: z.array(stepSchema).optional() }))),
});

export const flowPlanSchema = checkedPlan(storedShape);

export type FlowPlan = z.output<typeof storedShape>;
export type Phase = FlowPlan["tasks"][number];
