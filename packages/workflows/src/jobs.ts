import { checkResultSchema, maskSecrets, reviewCall, reviewSchema, runChecks } from "@gatewright/audit";
import {
  agentFailureSchema,
  defineJob,
  GatewrightError,
  inScope,
  type JobHandler,
  type StepContext,
  scopeSchema,
} from "@gatewright/core";
import { objectIdSchema, openRepository, openSlot, type Slot, type SlotOptions } from "@gatewright/git-guard";
import { z } from "zod";
import { agentLog } from "./blocks/panes.js";

const MOST_IGNORED = 50;

const placeSchema = z.object({
  tree: objectIdSchema,
  parent: objectIdSchema.nullable(),
  setup: z.string().optional(),
  copy: z.array(z.string()).optional(),
});

/** What an implementer or a fixer answers. It is one object, since some model APIs take no union at the root. */
const reportSchema = z
  .object({
    status: z.enum(["done", "failed", "needs-decision"]),
    summary: z.string().describe("What you did, why it failed, or the question to decide"),
    options: z.array(z.string()).nullish().describe("For needs-decision only: 2 to 4 answers to choose from"),
  })
  .refine(({ status, options }) => status !== "needs-decision" || options?.length, "needs-decision needs options");

async function slotFor(step: StepContext, options: SlotOptions): Promise<Slot | { setupLog: string }> {
  try {
    return await openSlot(await openRepository(step), { ...options, signal: step.signal });
  } catch (error) {
    if (GatewrightError.is(error, "setup-failed")) return { setupLog: await maskSecrets(error.message) };
    throw error;
  }
}

/** The slot's files, or the reason that its agent has left it unreadable. */
async function snapshotOf(slot: Slot): Promise<{ tree?: string; problem?: string }> {
  try {
    return { tree: await slot.snapshot() };
  } catch (error) {
    if (GatewrightError.is(error, "slot-failed")) return { problem: error.message };
    throw error;
  }
}

/** One agent's turn in a slot. The call, the end of its processes and the snapshot are recorded together. */
export const taskJob = defineJob({
  kind: "task",
  input: placeSchema.extend({
    role: z.enum(["implementer", "fixer"]),
    task: z.string().optional(),
    specialist: z.string().optional(),
    log: z.string().optional(),
    prompt: z.string(),
    scope: scopeSchema,
    commands: z.array(z.string()),
    timeoutMs: z.number().optional(),
  }),
  output: z.union([
    z.object({ ok: z.literal(true), tree: objectIdSchema, report: reportSchema, ignored: z.array(z.string()) }),
    agentFailureSchema.extend({
      kind: agentFailureSchema.shape.kind.or(z.literal("setup")),
      tree: objectIdSchema.optional(),
    }),
  ]),
  async run({ tree, parent, setup, copy, log, ...call }, step) {
    const place = { use: "write", tree, parent, copy } as const;
    let opened = await slotFor(step, { ...place, setup });
    // A broken manifest may be the very thing that a fixer was sent to mend.
    if ("setupLog" in opened && call.role === "fixer") opened = await slotFor(step, place);
    if ("setupLog" in opened) return { ok: false as const, kind: "setup" as const, message: opened.setupLog };

    await using slot = opened;
    using pane = log === undefined ? undefined : agentLog(await openRepository(step), log);
    const onActivity = pane?.write;
    const called = step.agent({ ...call, access: "write", folder: slot.folder, output: reportSchema, onActivity });
    // Even a call that is stopped has its work pinned before its slot goes.
    const after = await Promise.allSettled([called]).then(() => snapshotOf(slot));
    const result = await called;
    // An agent that timed out or crashed may have left something running that its adapter could not end.
    if (!result.ok && !result.outage) await slot.release({ reuse: false });
    if (!result.ok) return { ...result, tree: after.tree };
    if (!after.tree) return { ok: false as const, kind: "crash" as const, message: after.problem ?? "" };
    const mayWrite = inScope(call.scope);
    const planned = (path: string) =>
      mayWrite(path) || call.scope.allow.some((entry) => path.endsWith("/") && entry.startsWith(path));
    const ignored = (await slot.ignored()).filter(planned).slice(0, MOST_IGNORED);
    return { ok: true as const, tree: after.tree, report: result.output, ignored };
  },
});

/** Check commands, in order, on a tree in a slot that no writing agent has used. If setup fails, they all have. */
export const checkJob = defineJob({
  kind: "check",
  callsAgent: false,
  input: placeSchema.extend({ checks: z.array(z.string()), timeoutMs: z.number().optional() }),
  output: z.array(checkResultSchema),
  async run({ checks, timeoutMs, ...place }, step) {
    const opened = await slotFor(step, { ...place, use: "check" });
    if ("setupLog" in opened) {
      return checks.map((command) => ({ command, exitCode: 1, timedOut: false, ms: 0, log: opened.setupLog }));
    }
    await using slot = opened;
    return await runChecks(checks, { folder: slot.folder, env: step.env, signal: step.signal, timeoutMs });
  },
});

/** One blind review, in a slot that holds the tree and no history. `changedFiles` is measured, not reported. */
export const auditJob = defineJob({
  kind: "audit",
  input: z.object({ tree: objectIdSchema, prompt: z.string() }),
  output: z.object({
    result: z.union([z.object({ ok: z.literal(true), output: reviewSchema }), agentFailureSchema]),
    changedFiles: z.boolean(),
  }),
  async run({ tree, prompt }, step) {
    await using slot = await openSlot(await openRepository(step), { tree, use: "read", signal: step.signal });
    const result = await step.agent({ ...reviewCall(prompt), folder: slot.folder });
    const changedFiles = (await snapshotOf(slot)).tree !== tree;
    if (changedFiles || !result.ok) await slot.release({ reuse: false });
    return { result, changedFiles };
  },
});

/** Every kind of job that the blocks give to an executor. A worker passes them to `localExecutor`. */
export const jobHandlers: readonly JobHandler[] = [taskJob, checkJob, auditJob];
