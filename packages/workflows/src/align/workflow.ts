import { defineWorkflow, type PhaseContext } from "@gatewright/core";
import { assertReady, listTree, openRepository } from "@gatewright/git-guard";
import { chooseLanguage, confirm, gitStep, releaseWork, takeBase, writeNotes } from "../blocks/index.js";
import { alignmentPath, confirmedFile, earlierAlignment } from "./align-file.js";
import { adjustCard, alignmentCard } from "./cards.js";
import { contextOf, isComplete, readContext } from "./context-file.js";
import { draftAlignment, findContext, nameTask } from "./drafts.js";
import { type AlignResult, inputSchema, outputSchema, type State, stateSchema } from "./state.js";
import { takenIds } from "./task-index.js";
import { filesToEdit } from "./wording.js";
import { wordsFor } from "./words.js";

const MOST_EXPLORATIONS = 5;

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
    async identify(ctx, { id, snapshot, explore, adjustment, ...input }) {
      const language = await gitStep(ctx, "language", (repo) => chooseLanguage(repo, input.language));
      const base = snapshot ?? (await takeBase(ctx, "base"));
      const state = { ...input, language, base, feedback: adjustment, explorations: explore ? MOST_EXPLORATIONS : 0 };
      if (id) {
        const previous = await gitStep(ctx, "previous", (repo) => earlierAlignment(repo, id));
        return ctx.goto("context", { ...state, id, previous });
      }
      const named = await nameTask(ctx, state);
      if (named.status !== "done") return ctx.abort(named.reason);
      const text = wordsFor(language).align.registered(named.id);
      ctx.note("named", { kind: "task-registered", text, data: { id: named.id } });
      return ctx.goto("context", { ...state, id: named.id });
    },

    async context(ctx, state) {
      const known = await contextOf(ctx, state.id);
      if (isComplete(known)) return ctx.goto("confirm", state);
      const files = await gitStep(ctx, "files", async (repo) =>
        filesToEdit(state.task, (await listTree(repo, state.base.tree)).files),
      );
      if (files.length === 0) return needExplore(ctx, state);
      const stopped = await findContext(ctx, state, { known, files });
      return stopped ? ctx.abort(stopped.reason) : ctx.goto("confirm", state);
    },

    async explore(ctx, state) {
      const stopped = await findContext(ctx, state, { known: await contextOf(ctx, state.id) });
      return stopped ? ctx.abort(stopped.reason) : ctx.goto("confirm", state);
    },

    async confirm(ctx, state) {
      const { id, language } = state;
      const say = wordsFor(language);
      const context = await contextOf(ctx, id);
      const drafted = await draftAlignment(ctx, state, context);
      if (drafted.status !== "done") return ctx.abort(drafted.reason);

      const { alignment } = drafted;
      const card = alignmentCard(alignment, language);
      const answer = await confirm(ctx, { content: context, card, read: (at) => contextOf(at, id) });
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

async function needExplore(ctx: PhaseContext<{ explore: State }, AlignResult>, state: State) {
  const { explorations, id, feedback } = state;
  if (explorations > 0) return ctx.goto("explore", { ...state, explorations: explorations - 1 });
  await releaseWork(ctx, state);
  return ctx.done({ need_explore: true, task_id: id, feedback });
}
