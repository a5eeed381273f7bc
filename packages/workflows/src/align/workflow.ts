import { defineWorkflow, type PhaseContext, type Steps } from "@gatewright/core";
import { assertReady, listTree, openRepository, snapshotSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { chooseLanguage, confirm, gitStep, releaseWork, requestShape, takeBase, writeNotes } from "../blocks/index.js";
import { adjustCard, alignmentCard } from "./cards.js";
import { draftAlignment, feedbackSchema, findContext, nameTask, type State, stateSchema } from "./drafts.js";
import {
  alignIdSchema,
  alignmentPath,
  alignmentSchema,
  confirmedFile,
  isFilled,
  readContext,
  takenIds,
} from "./files.js";
import { filesToEdit } from "./wording.js";
import { wordsFor } from "./words.js";

const MOST_EXPLORATIONS = 5;

const inputSchema = requestShape.pick({ language: true }).extend({
  task: z.string("Give a task").trim().min(1, "Give a task"),
  /** The task's id, from a caller that has one. Without it, a task is named and registered. */
  id: alignIdSchema.optional(),
  /** The files that a caller works on. The default is the checkout as it is now. */
  snapshot: snapshotSchema.optional(),
  /** Why work on an earlier alignment failed. */
  failure: z.string().trim().min(1).optional(),
  /** Explores and aligns again, up to five times, where it would otherwise end with `need_explore`. */
  explore: z.boolean().default(false),
});

const outputSchema = z.discriminatedUnion("need_explore", [
  z.object({ need_explore: z.literal(false), task_id: z.string(), path: z.string(), alignment: alignmentSchema }),
  z.object({ need_explore: z.literal(true), task_id: z.string(), feedback: feedbackSchema.optional() }),
]);

/** What align takes. */
export type AlignInput = z.input<typeof inputSchema>;

/** How align ended, unless it was aborted: confirmed, or in need of exploration. */
export type AlignResult = z.infer<typeof outputSchema>;

/** From a request to a goal, criteria and a boundary that a person has confirmed. It changes no code. */
export const align = defineWorkflow({
  name: "align",
  version: 1,
  start: "identify",
  output: outputSchema,
  phases: {
    identify: { input: inputSchema, next: ["context"] },
    context: { input: stateSchema, next: ["confirm", "explore"] },
    explore: { input: stateSchema, next: ["confirm"] },
    confirm: { input: stateSchema, next: ["context", "explore"] },
  },
}).implement(
  {
    async identify(ctx, { id: given, snapshot, explore, ...input }) {
      const language = await gitStep(ctx, "language", (repo) => chooseLanguage(repo, input.language));
      const base = snapshot ?? (await takeBase(ctx, "base"));
      const state = { ...input, language, base, explorations: explore ? MOST_EXPLORATIONS : 0 };
      const id = given ?? (await nameTask(ctx, state));
      if (typeof id !== "string") return ctx.abort(id.reason);
      if (!given)
        ctx.note("named", { kind: "task-registered", text: wordsFor(language).align.registered(id), data: { id } });
      return ctx.goto("context", { ...state, id });
    },

    async context(ctx, state) {
      const known = await contextOf(ctx, "context", state);
      if (isFilled(known.task_related) && isFilled(known.code_style)) return ctx.goto("confirm", state);
      const files = await gitStep(ctx, "files", async (repo) =>
        filesToEdit(state.task, (await listTree(repo, state.base.tree)).files),
      );
      if (files.length === 0) return needExplore(ctx, state);
      const stopped = await findContext(ctx, state, { known, files });
      return stopped ? ctx.abort(stopped.reason) : ctx.goto("confirm", state);
    },

    async explore(ctx, state) {
      const stopped = await findContext(ctx, state, { known: await contextOf(ctx, "context", state) });
      return stopped ? ctx.abort(stopped.reason) : ctx.goto("confirm", state);
    },

    async confirm(ctx, state) {
      const { id, language } = state;
      const say = wordsFor(language);
      const context = await contextOf(ctx, "context", state);
      const alignment = await draftAlignment(ctx, state, context);
      if ("status" in alignment) return ctx.abort(alignment.reason);

      const card = alignmentCard(alignment, language);
      const answer = await confirm(ctx, { content: context, card, read: (at) => contextOf(at, "context", state) });
      if (answer.status === "changed") return ctx.goto("context", { ...state, previous: alignment });
      if (answer.option === "abort") return ctx.abort(say.stopped.byChoice);
      if (answer.option === "adjust") {
        const { option: part, text } = await ctx.gate("adjust", adjustCard(alignment, language));
        if (part === "abort") return ctx.abort(say.stopped.byChoice);
        return needExplore(ctx, { ...state, previous: alignment, feedback: { part, text } });
      }

      const path = alignmentPath(id);
      await writeNotes(ctx.scope("file"), { path, content: confirmedFile(alignment) }, { language });
      ctx.note("confirmed", { kind: "alignment-confirmed", text: say.align.confirmed(path), data: { path } });
      await releaseWork(ctx, state);
      return ctx.done({ need_explore: false, task_id: id, path, alignment });
    },
  },
  {
    async preflight({ id }, host) {
      const repo = await openRepository({ cwd: host.cwd, env: host.env });
      await assertReady(repo);
      await (id ? readContext(repo, id) : takenIds(repo));
    },
  },
);

const contextOf = (steps: Steps, key: string, { id }: State) => gitStep(steps, key, (repo) => readContext(repo, id));

async function needExplore(ctx: PhaseContext<{ explore: State }, AlignResult>, state: State) {
  const { explorations, id, feedback } = state;
  if (explorations > 0) return ctx.goto("explore", { ...state, explorations: explorations - 1 });
  await releaseWork(ctx, state);
  return ctx.done({ need_explore: true, task_id: id, feedback });
}
