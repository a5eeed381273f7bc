import { defineWorkflow } from "@gatewright/core";
import { objectIdSchema } from "@gatewright/git-guard";
import { z } from "zod";
import {
  abortKeepingWork,
  approveDesign,
  deliverProject,
  draftDesign,
  executeProject,
  type HostParts,
  landingSchema,
  projectSchema,
  requested,
} from "../blocks/index.js";
import { blocks, firstSentence, offer, patchCommand, pathList } from "../text/index.js";
import { linesIn, measure, sizeAuditor } from "./fix-size.js";
import { UNTOUCHABLE } from "./task-file.js";
import { DIRECT_LINES } from "./tier.js";
import { wordsFor } from "./words.js";

const fix = projectSchema.extend({ request: z.string(), path: z.string() });

const declaration = defineWorkflow({
  name: "direct-fix",
  version: 1,
  start: "approve",
  output: z.union([landingSchema, z.literal("make-task")]),
  phases: {
    approve: { input: fix.omit({ design: true, include: true }), next: ["execute"] },
    execute: { input: fix, next: ["approve", "deliver"] },
    deliver: { input: fix.extend({ tree: objectIdSchema }), next: ["approve"] },
  },
});

/** One small change at one known spot, with no task. It ends in `make-task` if it is to be planned after all. */
export const directFix = (host: HostParts) =>
  declaration.implement({
    async approve(ctx, state) {
      const { settings, base, request, path } = state;
      const say = wordsFor(settings.language);
      const plan = {
        goal: firstSentence(request),
        tasks: [{ id: "fix", objective: request, files: [path], dependsOn: [] }],
      };
      const options = { base, language: settings.language, plan, commands: settings.config, untouchable: UNTOUCHABLE };
      const drafted = await draftDesign(ctx.scope("draft"), requested(request), options);
      if (drafted.status !== "done") return ctx.abort(drafted.reason);
      const project = { ...state, design: drafted.design };
      const { option, include } = await approveDesign(ctx, project, offer(say, { "make-task": true }));
      if (option === "abort") return ctx.abort(say.stopped.byChoice);
      return option === "approve" ? ctx.goto("execute", { ...project, include }) : ctx.done(option);
    },

    async execute(ctx, state) {
      const { language } = state.settings;
      const say = wordsFor(language);
      const executed = await executeProject(ctx, state);
      if (executed.status === "aborted") return ctx.abort(executed.reason);
      if (executed.status !== "done") return ctx.goto("approve", state);
      const { project, tree } = executed;
      const work = { from: state.base.tree, to: tree };
      const files = await measure(ctx, work);
      const lines = linesIn(files);
      if (lines <= DIRECT_LINES) return ctx.goto("deliver", { ...project, tree });
      const { option } = await ctx.gate("too-large", {
        title: say.skein.tooLarge(lines, DIRECT_LINES),
        body: blocks(pathList(files.map(({ path }) => path)), say.skein.taskDrops, patchCommand(work)),
        subject: { lines, files, tree },
        options: offer(say, { "make-task": true, abort: true }),
      });
      return option === "abort" ? ctx.abort((await abortKeepingWork(ctx, language)).reason) : ctx.done(option);
    },

    async deliver(ctx, state) {
      const auditors = (tree: string) => [sizeAuditor(state, tree), ...(host.auditors?.(tree) ?? [])];
      const delivered = await deliverProject(ctx, state, { ...host, auditors, brief: { task: state.request } });
      if (delivered.status === "rolled-back") return ctx.goto("approve", state);
      return delivered.status === "done" ? ctx.done(delivered.landing) : ctx.abort(delivered.reason);
    },
  });
