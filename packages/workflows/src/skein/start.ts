import { defineWorkflow, type PhaseContext, type Workflow } from "@gatewright/core";
import { objectIdSchema } from "@gatewright/git-guard";
import { z } from "zod";
import {
  abortKeepingWork,
  approveDesign,
  checkRequest,
  deliverProject,
  draftDesign,
  executeProject,
  gitStep,
  type HostParts,
  landingSchema,
  oneAtATime,
  projectSchema,
  requested,
  requestShape,
  settle,
  takeBase,
} from "../blocks/index.js";
import { blocks } from "../text/index.js";
import { taskIdSchema } from "./ids.js";
import { markAll, markLanded, markOne } from "./progress.js";
import { background } from "./prompts.js";
import { findTask, folderOf, taskFile } from "./read-tasks.js";
import { BOARD, UNTOUCHABLE } from "./task-file.js";
import { readyToStart } from "./task-plan.js";

const inputSchema = requestShape
  .pick({ language: true, schedule: true, concurrency: true })
  .extend({ id: taskIdSchema });

const started = projectSchema.extend({
  id: z.string(),
  /** The PRD and the design, which are all that auditors are told of the documents. */
  wanted: z.string(),
  contracts: z.array(z.string()),
  /** What every implementer is told. */
  background: z.string(),
});

const outputSchema = landingSchema.extend({ id: z.string() });

type Started = z.infer<typeof started>;

const declaration = defineWorkflow({
  name: "skein-start",
  version: 1,
  start: "ready",
  output: outputSchema,
  phases: {
    ready: { input: inputSchema, next: ["approve", "execute"] },
    approve: { input: started, next: ["execute"] },
    execute: { input: started, next: ["approve", "deliver"] },
    deliver: { input: started.extend({ tree: objectIdSchema }), next: ["approve"] },
  },
});

/** `skeinStart` with a host's own auditors, or its own way to open a pull request. */
export function createSkeinStart(
  host: HostParts = {},
): Workflow<z.input<typeof inputSchema>, z.infer<typeof outputSchema>> {
  const workflow = declaration.implement(
    {
      async ready(ctx, { id, ...input }) {
        const { plan, folder } = await gitStep(ctx, "task", (repo) => readyToStart(repo, id));
        const { task, documents } = folder;
        const request = { ...input, name: id, task: task.desc || task.name, language: input.language ?? task.language };
        const settings = await settle(ctx, "settings", request);
        // The run changes these two itself, so the commit card need not list them as the user's changes.
        for (const path of [taskFile(folderOf(id)).path, BOARD])
          await ctx.artifact(path, { path, content: "", to: [] });
        const base = await takeBase(ctx, "base");
        const drafted = await draftDesign(ctx.scope("draft"), requested(documents.prd), {
          base,
          plan,
          language: settings.language,
          commands: settings.config,
          untouchable: UNTOUCHABLE,
        });
        if (drafted.status !== "done") return ctx.abort(drafted.reason);

        const design = { ...drafted.design, breakingChanges: task.breaking };
        const wanted = blocks(documents.prd, documents.design);
        const state = { settings, base, design, id, wanted, contracts: task.contracts, background: background(folder) };
        // What a planner had to fill in was not among what the person confirmed.
        const confirmed = plan.tasks.every(({ done, files, objective }) => done || (files && objective));
        return confirmed ? ctx.goto("execute", state) : ctx.goto("approve", state);
      },

      async approve(ctx, state) {
        const { option, include } = await approveDesign(ctx, state);
        if (option === "approve") return ctx.goto("execute", { ...state, include });
        return fail(ctx, state, (await abortKeepingWork(ctx, state.settings.language)).reason);
      },

      async execute(ctx, state) {
        // Subtasks that a cancelled start or a rollback left under way are to be done afresh.
        await markAll(ctx, state, { task: "running", subtasks: "pending" });
        const executed = await executeProject(ctx, state, () => ({
          approach: state.background,
          async perform(steps, { task, work }) {
            await markOne(steps, state, { sid: task.id, to: "running" });
            await work(steps, { mayFail: false });
            // It is done only once it has landed. Otherwise a later start would skip work that no commit holds.
            await markOne(steps, state, { sid: task.id, to: "checking" });
            return { status: "done" };
          },
        }));
        if (executed.status === "aborted") return fail(ctx, state, executed.reason);
        if (executed.status !== "done") return ctx.goto("approve", executed.project);
        return ctx.goto("deliver", { ...executed.project, tree: executed.tree });
      },

      async deliver(ctx, state) {
        const { id, design, wanted } = state;
        await markAll(ctx, state, { task: "checking", subtasks: "checking" });
        const added = await gitStep(ctx, "contracts", async (repo) => (await findTask(repo, id))?.contracts ?? []);
        // Implementers were told of those that were locked at the start, so removing one since does not unlock it.
        const contracts = [...new Set([...state.contracts, ...added])];
        const acceptance = design.plan.tasks.flatMap((task) => task.acceptance ?? []);
        const delivered = await deliverProject(ctx, state, {
          ...host,
          brief: { task: wanted, acceptance, contracts },
          branchPattern: `(^|/)${id}(-\\d+)?$`,
          onLanded: (steps) => markLanded(steps, state),
        });
        if (delivered.status === "rolled-back") return ctx.goto("approve", state);
        if (delivered.status === "aborted") return fail(ctx, state, delivered.reason);
        const { landing } = delivered;
        if (landing.patch) await markAll(ctx.scope("exported"), state, { task: "pending", subtasks: "pending" });
        return ctx.done({ ...landing, id });
      },
    },
    {
      async preflight({ id }, place) {
        const { repo } = await checkRequest({}, place);
        await readyToStart(repo, id);
      },
    },
  );
  return oneAtATime(workflow);
}

async function fail(ctx: PhaseContext<unknown>, state: Started, reason: string) {
  await markAll(ctx.scope("failed"), state, { task: "failed", subtasks: "pending" });
  return ctx.abort(reason);
}

/** Builds a task that skein has planned, and has the audit give a verdict on each of its contracts. */
export const skeinStart = createSkeinStart();
