import { auditReportSchema } from "@gatewright/audit";
import { planSchema } from "@gatewright/dag";
import { objectIdSchema, snapshotSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { alignIdSchema } from "../align/task-index.js";
import { auditStateSchema } from "../blocks/audit-state.js";
import { landingSchema } from "../blocks/build-project.js";
import { designSchema } from "../blocks/design.js";
import { requestShape } from "../blocks/request.js";
import { requirementsSchema } from "../blocks/requirements.js";
import { settingsSchema as sharedSettings } from "../blocks/settings.js";

/* What slim-task is given, and what each of its phases hands to the next. */

export const inputSchema = requestShape
  .extend({
    /** The id of a confirmed alignment, which stands in for the questions. */
    align: alignIdSchema.optional(),
    /** The branch that the work is meant to be merged into. */
    base: z.string().trim().min(1).optional(),
    /** Starts from the base, and lands in a new linked worktree. */
    worktree: z.boolean().default(false),
    /** Adds a card after phases 0, 3, 4 and 5. */
    interactive: z.boolean().default(false),
  })
  .refine(({ task, plan, align }) => task || plan || align, "Give a task, a plan or both")
  .refine(({ from, worktree }) => !(from && worktree), "Give --from or --worktree, not both");

/** What slim-task takes. At least one of `task`, `plan` and `align` must be given. */
export type SlimTaskInput = z.input<typeof inputSchema>;

const settingsSchema = sharedSettings.extend({
  plan: planSchema.optional(),
  interactive: z.boolean(),
  /** The lines that the user agreed to add to `.gitignore`. */
  ignore: z.array(z.string()),
});

export type Settings = z.infer<typeof settingsSchema>;

export const toClarify = z.object({
  settings: settingsSchema,
  requirements: requirementsSchema,
  complete: z.boolean(),
});

/** What a return to the design keeps, so that nothing finished is paid for again. */
const keptSchema = z.object({
  base: snapshotSchema,
  /** The audit so far, which goes on if the tasks come to this same tree and the same edits are included. */
  audit: z.object({ work: objectIdSchema, include: z.array(z.string()), state: auditStateSchema }).optional(),
});

export const toDesign = z.object({
  settings: settingsSchema,
  requirements: requirementsSchema,
  previous: designSchema.optional(),
  feedback: z.string().optional(),
  kept: keptSchema.optional(),
});

export const approved = z.object({
  settings: settingsSchema,
  requirements: requirementsSchema,
  design: designSchema,
  ...keptSchema.shape,
  /** Paths whose uncommitted edits are to be committed too. */
  include: z.array(z.string()),
  /** What phase 3 added to the document, for implementers and auditors. */
  clarifications: z.string().default(""),
});

export type Approved = z.infer<typeof approved>;

export const toAudit = approved.extend({
  work: objectIdSchema,
  intervention: z.union([z.object({ edited: objectIdSchema }), z.object({ issue: z.string() })]).optional(),
  /** A commit message that the person wrote. */
  message: z.string().optional(),
});

export const toCommit = approved.extend({
  work: objectIdSchema,
  message: z.string().optional(),
  audited: z.object({
    status: z.literal("done"),
    verdict: z.enum(["passed", "waived"]),
    state: auditStateSchema,
    report: auditReportSchema,
  }),
});

export const outputSchema = landingSchema.extend({ worktree: z.string().optional() });

/** How slim-task ended. */
export type SlimTaskResult = z.infer<typeof outputSchema>;

export const auditFolder = (slug: string) => `.claude/slim-task/audits/${slug}`;
export const documentPath = ({ time, slug, language }: Pick<Settings, "time" | "slug" | "language">) =>
  `docs/tasks/${time.slice(0, 10)}/${slug}.${language}.md`;
