import { defineWorkflow, type PhaseContext, type Steps, type Workflow } from "@gatewright/core";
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
  projectSchema,
  requested,
  requestShape,
  settle,
  takeBase,
} from "../blocks/index.js";
import { blocks } from "../text/index.js";
import { readResearch, readyToStart } from "./documents.js";
import { background } from "./prompts.js";
import { folderOf, readTask, taskFile } from "./read-tasks.js";
import { mark, updateTask } from "./registry.js";
import { UNTOUCHABLE } from "./state.js";
import { BOARD, type Status, taskIdSchema } from "./task-file.js";

const inputSchema = requestShape
  .pick({ language: true, schedule: true, concurrency: true })
  .extend({ id: taskIdSchema });

const started = projectSchema.extend({
  id: z.string(),
  prd: z.string(),
  designNotes: z.string(),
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
  return declaration.implement(
    {
      async ready(ctx, { id, ...input }) {
        const { plan, ...folder } = await gitStep(ctx, "task", async (repo) => ({
          ...(await readyToStart(repo, id)),
          research: await readResearch(repo, id),
        }));
        const { task, documents } = folder;
        const request = { ...input, task: task.desc || task.name, language: input.language ?? task.language };
        const found = await settle(ctx, "settings", request);
        const settings = { ...found, suggestion: found.suggestion.replace(/\/.*/s, () => `/${id}`) };
        // The run changes these two itself, so the commit card need not list them as the user's changes.
        for (const path of [taskFile(folderOf(id)).path, BOARD])
          await ctx.artifact(path, { path, content: "", to: [] });
        const base = await takeBase(ctx, "base");
        const options = {
          base,
          language: settings.language,
          plan,
          commands: settings.config,
          untouchable: UNTOUCHABLE,
        };
        const drafted = await draftDesign(
          ctx.scope("draft"),
          { ...requested(documents.prd), summary: plan.goal },
          options,
        );
        if (drafted.status !== "done") return ctx.abort(drafted.reason);

        const design = { ...drafted.design, breakingChanges: task.breaking };
        const state = {
          settings,
          base,
          design,
          id,
          prd: documents.prd,
          designNotes: documents.design,
          background: background(folder),
        };
        // Files that a planner had to fill in were not among what the person confirmed.
        return ctx.goto(
          plan.tasks.every(({ done, files, objective }) => done || (files && objective)) ? "execute" : "approve",
          state,
        );
      },

      async approve(ctx, state) {
        const { option, include } = await approveDesign(ctx, state);
        if (option === "approve") return ctx.goto("execute", { ...state, include });
        return fail(ctx, state, (await abortKeepingWork(ctx, state.settings.language)).reason);
      },

      async execute(ctx, state) {
        const { id } = state;
        await markTask(ctx, state, { task: "running" });
        const executed = await executeProject(ctx, state, () => ({
          approach: state.background,
          async perform(steps, { task, work }) {
            await gitStep(steps, "running", (repo) => updateTask(repo, id, (raw) => mark(raw, "running", task.id)));
            await work(steps, { mayFail: false });
            // It is done only once it has landed. Otherwise a later start would skip work that no commit holds.
            await gitStep(steps, "checking", (repo) => updateTask(repo, id, (raw) => mark(raw, "checking", task.id)));
            return { status: "done" };
          },
        }));
        if (executed.status === "aborted") return fail(ctx, state, executed.reason);
        const { project } = executed;
        return executed.status === "done"
          ? ctx.goto("deliver", { ...project, tree: executed.tree })
          : ctx.goto("approve", project);
      },

      async deliver(ctx, state) {
        const { id, design, settings } = state;
        await markTask(ctx, state, { task: "checking" });
        const { contracts } = await gitStep(ctx, "contracts", (repo) => readTask(repo, id));
        const acceptance = design.plan.tasks.flatMap((task) => task.acceptance ?? []);
        const delivered = await deliverProject(ctx, state, {
          ...host,
          brief: { task: blocks(state.prd, state.designNotes), acceptance, contracts },
          branchPattern: settings.config.branch?.pattern ?? `(^|/)${id}(-\\d+)?$`,
        });
        if (delivered.status === "rolled-back") return ctx.goto("approve", state);
        if (delivered.status === "aborted") return fail(ctx, state, delivered.reason);
        const status = delivered.landing.patch ? "pending" : "done";
        await markTask(ctx.scope("landed"), state, { task: status, subtasks: status });
        return ctx.done({ ...delivered.landing, id });
      },
    },
    { preflight: async ({ id }, place) => void (await readyToStart((await checkRequest({}, place)).repo, id)) },
  );
}

function markTask(steps: Steps, { id, design }: Started, to: { task: Status; subtasks?: Status }): Promise<void> {
  return gitStep(steps, "status", (repo) =>
    updateTask(repo, id, (raw) => {
      mark(raw, to.task);
      for (const task of design.plan.tasks) if (to.subtasks) mark(raw, to.subtasks, task.id);
    }),
  );
}

async function fail(ctx: PhaseContext<unknown>, state: Started, reason: string) {
  await markTask(ctx.scope("failed"), state, { task: "failed", subtasks: "pending" });
  return ctx.abort(reason);
}

/** Builds a task that skein has planned, and has the audit give a verdict on each of its contracts. */
export const skeinStart = createSkeinStart();
