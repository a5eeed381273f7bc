import { auditReportSchema } from "@gatewright/audit";
import { planSchema } from "@gatewright/dag";
import { objectIdSchema, snapshotSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { auditStateSchema } from "../blocks/audit-state.js";
import { designSchema } from "../blocks/design.js";
import { requirementsSchema } from "../blocks/requirements.js";
import { configSchema } from "../project/config.js";
import { languageSchema } from "../text/language.js";

/* What slim-task is given, and what each of its phases hands to the next. */

export const inputSchema = z
  .strictObject({
    /** The request, in plain language. */
    task: z.string().trim().optional(),
    plan: planSchema.optional(),
    /** The default is the saved choice, and then the system's locale. */
    language: languageSchema.optional(),
    /** Names the branch, the document and the audit folder. The default comes from the task. */
    name: z
      .string()
      .regex(/^[a-z0-9][a-z0-9-]{0,59}$/, "Give up to 60 lower-case letters, digits and hyphens")
      .optional(),
    schedule: z.enum(["layers", "eager"]).default("layers"),
    concurrency: z.int().min(1).default(4),
    /** The branch that the work is meant to be merged into. */
    base: z.string().trim().min(1).optional(),
    /** Starts from this ref and lands on a new branch, touching no HEAD, index or file. */
    from: z.string().trim().min(1).optional(),
    /** Starts from the base, and lands in a new linked worktree. */
    worktree: z.boolean().default(false),
    /** Adds a card after phases 0, 3, 4 and 5. */
    interactive: z.boolean().default(false),
  })
  .refine(({ task, plan }) => task || plan, "Give a task, a plan or both")
  .refine(({ from, worktree }) => !(from && worktree), "A run can't have both `from` and `worktree`");

/** What slim-task takes. A `task`, a `plan` or both must be given. */
export type SlimTaskInput = z.input<typeof inputSchema>;

export const settingsSchema = z.object({
  plan: planSchema.optional(),
  language: z.string(),
  slug: z.string(),
  /** Local time, as `2027-01-31 14:05:09`. */
  time: z.string(),
  schedule: z.enum(["layers", "eager"]),
  concurrency: z.number(),
  interactive: z.boolean(),
  config: configSchema,
  baseRef: z.string().nullable(),
  /** The lines that the user agreed to add to `.gitignore`. */
  ignore: z.array(z.string()),
  /** The name of a branch for this task. */
  suggestion: z.string(),
  /** Present when the work starts from a commit and lands on a new branch, in a worktree if one is named. */
  apart: z.object({ commit: objectIdSchema, branch: z.string(), worktree: z.string().optional() }).optional(),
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

export const outputSchema = z.object({
  /** `null` if the change was only applied to the checkout, or exported. */
  commit: z.string().nullable(),
  branch: z.string().optional(),
  verdict: z.enum(["passed", "waived"]).optional(),
  pushed: z.string().optional(),
  pullRequest: z.string().optional(),
  applied: z.literal(true).optional(),
  patch: z.string().optional(),
  worktree: z.string().optional(),
});

/** How slim-task ended. */
export type SlimTaskResult = z.infer<typeof outputSchema>;

export const SETTINGS_FILE = ".claude/slim-task.json";
export const auditFolder = (slug: string) => `.claude/slim-task/audits/${slug}`;
export const documentPath = ({ time, slug, language }: Pick<Settings, "time" | "slug" | "language">) =>
  `docs/tasks/${time.slice(0, 10)}/${slug}.${language}.md`;
