import { z } from "zod";
import { type Aborted, decisionSchema, landingSchema, projectSchema, requestShape } from "../blocks/index.js";
import { taskIdSchema } from "./ids.js";
import { wordsFor } from "./words.js";

export const inputSchema = requestShape
  .pick({ task: true, plan: true, language: true })
  .extend({
    /** The task to plan. With no `task`, one whose documents exist goes straight to the grill. */
    id: taskIdSchema.optional(),
    /** Returns the documents' paths, for a caller that goes on by itself. */
    continue: z.boolean().default(false),
  })
  .refine(({ task, plan, id }) => task || plan || id, "Give a task, a plan or the id of a task");

/** What skein takes. At least one of `task`, `plan` and `id` must be given. */
export type SkeinInput = z.input<typeof inputSchema>;

export const outputSchema = z.union([
  landingSchema.extend({ tier: z.literal("direct-fix") }),
  z.object({
    tier: z.enum(["standard", "heavy"]),
    id: z.string(),
    /** The other tasks that the request was split into, which are still to be planned. */
    others: z.array(z.string()).optional(),
    /** The command that starts the task, unless `continue` was given. */
    next: z.string().optional(),
    /** With `continue`. */
    paths: z
      .object({ folder: z.string(), prd: z.string(), design: z.string().optional(), implement: z.string() })
      .optional(),
  }),
]);

/** How skein ended: with a direct fix that has landed, or with a task that is ready to start. */
export type SkeinResult = z.infer<typeof outputSchema>;

/** A list of texts from an agent, which may say "none" with null, with nothing or with an empty text. */
export const texts = z
  .array(z.string().trim())
  .nullish()
  .transform((given) => [...new Set(given)].filter(Boolean));

/** The most questions that researchers are given at a time. */
export const MOST_RESEARCHED = 3;

export const briefSchema = z.object({
  goal: z.string().trim().min(1).describe("What will be true when this is done"),
  value: z.string().trim().min(1).describe("Who gains what from it"),
  boundary: texts.describe("What is part of it"),
  non_goals: texts.describe("What is deliberately not"),
  acceptance: z.array(z.string().trim().min(1)).min(1).describe("Statements that can be checked"),
  trade_offs: texts.describe("What was chosen over what, and why"),
  contracts: texts.describe("Invariants that the change must not break, each one checkable from the code"),
  research: texts.describe("Up to three questions about the code that someone should look into before planning"),
});

/** What the brainstorm settles, and the PRD says. */
export type Brief = z.infer<typeof briefSchema>;

export const untriaged = projectSchema.pick({ settings: true, base: true }).extend({
  request: z.string(),
  id: z.string().optional(),
  plan: requestShape.shape.plan,
  continue: z.boolean(),
  /** What the person has said so far. */
  decisions: z.array(decisionSchema).default([]),
  /** It was taken for a direct fix, and is to be a task after all. */
  promoted: z.boolean().default(false),
});

export const planning = untriaged.extend({
  id: z.string(),
  tier: z.enum(["standard", "heavy"]),
  others: z.array(z.string()).default([]),
  /** Whether this is a breaking refactor, and then whether the person has consented. */
  breaking: z.enum(["no", "proposed", "consented"]).default("no"),
  /** Questions for researchers. */
  research: z.array(z.string()).default([]),
  /** Invariants found so far, which the person has yet to rule on. */
  contracts: z.array(z.string()).default([]),
  /** Invariants that the person has left out or reworded, and is not asked about again. */
  declined: z.array(z.string()).default([]),
  /** Weaknesses that the person has accepted. */
  accepted: z.array(z.string()).default([]),
  grills: z.number().default(0),
});

export const briefed = planning.extend({ brief: briefSchema });

/** `seal` is that of the documents that were grilled. */
export const grilled = planning.extend({ seal: z.string() });

export type Untriaged = z.infer<typeof untriaged>;
export type Planning = z.infer<typeof planning>;
export type Briefed = z.infer<typeof briefed>;
export type Grilled = z.infer<typeof grilled>;

/** The person chose `abort`. What is in the task's folder stays. */
export const stopped = ({ settings }: Untriaged): Aborted => ({
  status: "aborted",
  reason: wordsFor(settings.language).stopped.byChoice,
});
