import { z } from "zod";
import { agentFailureSchema, failureKindSchema } from "./agent.js";
import { budgetSchema } from "./budget.js";
import { answerSchema, cardSchema } from "./card.js";
import { repoPathSchema } from "./scope.js";
import { callUsageSchema, usageSchema } from "./usage.js";

/** The version of the journal's format. A reader refuses a journal with a higher one. */
export const FORMAT = 1;

export const artifactSchema = z.object({
  path: repoPathSchema,
  content: z.string(),
  to: z.array(z.enum(["checkout", "slots", "commit"])),
  /** Adds `content` to what the path holds, so that a log is journaled once and not again with every line. */
  append: z.boolean().optional(),
});

/** A workflow's own file, and where it goes. Its exact path is exempt from scope. */
export type Artifact = z.infer<typeof artifactSchema>;

const callRecordSchema = z.object({
  role: z.string(),
  task: z.string().optional(),
  usage: callUsageSchema,
  failure: failureKindSchema.or(z.literal("stopped")).optional(),
});

/** One paid conversation, as the journal keeps it. */
export type CallRecord = z.infer<typeof callRecordSchema>;

const noteSchema = z.object({ kind: z.string(), text: z.string(), data: z.unknown().optional() });

/** A line of progress: `text` for people, `kind` and `data` for code. One with an empty text is for code alone. */
export type Note = z.infer<typeof noteSchema>;

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), seq: z.number(), at: z.number(), ...shape });

const key = z.string();
const value = z.unknown().optional();

/**
 * Where a run stood when it stopped, so that a list of runs need not read whole journals. `cardsSince` is the position
 * of its oldest open card.
 */
const standing = z
  .object({ phase: z.string().nullable(), usage: usageSchema, budget: budgetSchema, cardsSince: z.number().optional() })
  .optional();

export const journalEventSchema = z.discriminatedUnion("type", [
  event("run-started", {
    format: z.number(),
    workflow: z.string(),
    version: z.number(),
    input: value,
    meta: value,
    budget: budgetSchema.optional(),
  }),
  event("run-resumed", {}),
  event("run-paused", { standing }),
  event("run-interrupted", { stoppedWork: z.boolean(), standing }),
  event("run-failed", { error: z.object({ code: z.string(), message: z.string() }), standing }),
  event("run-aborted", { reason: z.string(), standing }),
  event("run-finished", { result: value, standing }),
  // `key` is empty for the run's own workflow, and names the call for one inside another.
  event("phase-entered", { key, version: z.number(), phase: z.string(), visit: z.number(), input: value }),
  // A step's calls are written with its result, so that no kill can record the cost and lose what it bought.
  event("step-finished", {
    key,
    value,
    ms: z.number(),
    calls: z.array(callRecordSchema).optional(),
    outage: agentFailureSchema.optional(),
  }),
  event("step-dropped", { key, calls: z.array(callRecordSchema), ms: z.number().optional() }),
  event("budget-set", { budget: budgetSchema }),
  event("card-opened", { key, card: cardSchema }),
  event("card-answered", { card: z.string(), answer: answerSchema }),
  event("card-voided", { card: z.string() }),
  event("artifact-saved", { key, artifact: artifactSchema, call: key.optional() }),
  event("value-remembered", { key, name: z.string(), value }),
  event("values-forgotten", { key, prefix: z.string() }),
  event("progress-noted", { key, note: noteSchema }),
]);

/** A line of the journal. `seq` counts from 0 without gaps, and `at` is in milliseconds since 1970. */
export type JournalEvent = z.infer<typeof journalEventSchema>;

/** What happens in a live run but changes no state, so it is not journaled. */
export type LiveEvent = { at: number; key: string } & (
  | { type: "agent-started"; role: string; task?: string }
  | { type: "agent-acted"; role: string; task?: string; text: string }
  | ({ type: "agent-finished" } & CallRecord)
);

/** What `onEvent` hears. A journal event is heard once, after it is safely stored; replay repeats none. */
export type RunEvent = (JournalEvent | LiveEvent) & { run: string };

/** An event before it is numbered and timed. */
export type Draft<Event> = Event extends unknown ? Omit<Event, "seq" | "at"> : never;
