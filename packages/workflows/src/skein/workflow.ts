import { defineWorkflow, parseOrThrow, type Workflow } from "@gatewright/core";
import { z } from "zod";
import {
  checkRequest,
  gitStep,
  type HostParts,
  oneAtATime,
  releaseWork,
  requestOf,
  settle,
  takeBase,
} from "../blocks/index.js";
import { brainstorm } from "./brainstorm.js";
import { confirmPrd, lockContracts } from "./confirm.js";
import { directFix } from "./direct-fix.js";
import { draft } from "./draft.js";
import { pathsOf, readFolder } from "./folder.js";
import { grill } from "./grill.js";
import { newIdSchema } from "./ids.js";
import { findTask, takenId, unknownTask, usedIds } from "./read-tasks.js";
import {
  briefed,
  grilled,
  inputSchema,
  outputSchema,
  planning,
  type SkeinInput,
  type SkeinResult,
  untriaged,
} from "./state.js";
import { UNTOUCHABLE } from "./task-file.js";
import { triage } from "./triage.js";
import { wordsFor } from "./words.js";

const MOST_GRILLS = 5;

const declaration = defineWorkflow({
  name: "skein",
  version: 1,
  start: "start",
  output: outputSchema,
  phases: {
    start: { input: inputSchema, next: ["triage", "grill"] },
    triage: { input: untriaged, next: ["triage", "fix", "brainstorm"] },
    fix: { input: untriaged.extend({ path: z.string() }), next: ["triage"] },
    brainstorm: { input: planning, next: ["draft"] },
    draft: { input: briefed, next: ["draft", "grill"] },
    grill: { input: planning, next: ["brainstorm", "grill", "contracts"] },
    contracts: { input: grilled, next: ["confirm"] },
    confirm: { input: grilled, next: ["brainstorm", "grill"] },
  },
});

/** skein with a host's own auditors, or its own way to open a pull request, for direct fixes. */
export function createSkein(host: HostParts = {}): Workflow<SkeinInput, SkeinResult> {
  const fixer = directFix(host);
  const workflow = declaration.implement(
    {
      async start(ctx, input) {
        const { id, plan } = input;
        const folder = await gitStep(ctx, "task", async (repo) =>
          id !== undefined && (await findTask(repo, id)) ? readFolder(repo, id) : null,
        );
        const task = folder?.task;
        const request = requestOf(input) || task?.desc || task?.name || id || "";
        const settings = await settle(ctx, "settings", { task: request, language: input.language ?? task?.language });
        const state = { settings, base: await takeBase(ctx, "base"), request, id, plan, continue: input.continue };
        const drafted = folder?.documents.prd && folder.documents.implement;
        if (!task || !drafted || requestOf(input)) return ctx.goto("triage", state);
        const { tier = "standard", grill: earlier } = task;
        return ctx.goto("grill", { ...state, id: task.id, tier, accepted: earlier?.accepted });
      },

      async triage(ctx, state) {
        const triaged = await triage(ctx, state);
        if (triaged.status === "aborted") return ctx.abort(triaged.reason);
        if (triaged.status === "again") return ctx.goto("triage", triaged.state);
        const { tier, id } = triaged.status === "task" ? triaged.state : { tier: "direct-fix", id: undefined };
        const text = wordsFor(state.settings.language).skein.tier(tier, id);
        ctx.note("tier", { kind: "triaged", text, data: { tier, id } });
        if (triaged.status === "task") return ctx.goto("brainstorm", triaged.state);
        return ctx.goto("fix", { ...state, path: triaged.path });
      },

      async fix(ctx, state) {
        const fixed = await ctx.call("direct-fix", fixer, state);
        if (fixed.status === "aborted") return ctx.abort(fixed.reason);
        if (fixed.result === "make-task") return ctx.goto("triage", { ...state, promoted: true });
        await releaseWork(ctx, state.settings);
        return ctx.done({ ...fixed.result, tier: "direct-fix" });
      },

      async brainstorm(ctx, state) {
        const settled = await brainstorm(ctx, state);
        return settled.status === "done" ? ctx.goto("draft", settled.state) : ctx.abort(settled.reason);
      },

      async draft(ctx, state) {
        const drafted = await draft(ctx, state);
        if (drafted.status === "aborted") return ctx.abort(drafted.reason);
        return drafted.status === "done" ? ctx.goto("grill", drafted.state) : ctx.goto("draft", drafted.state);
      },

      async grill(ctx, state) {
        const { skein: say } = wordsFor(state.settings.language);
        if (state.grills >= MOST_GRILLS) return ctx.abort(say.tooManyGrills(MOST_GRILLS, state.id));
        const ruled = await grill(ctx, state);
        if (ruled.status === "aborted") return ctx.abort(ruled.reason);
        if (ruled.status === "again") return ctx.goto("grill", state);
        return ruled.status === "stood" ? ctx.goto("contracts", ruled.state) : ctx.goto("brainstorm", ruled.state);
      },

      async contracts(ctx, state) {
        const locked = await lockContracts(ctx, state);
        return locked.status === "done" ? ctx.goto("confirm", locked.state) : ctx.abort(locked.reason);
      },

      async confirm(ctx, state) {
        const { id, tier, others, decisions } = state;
        const confirmed = await confirmPrd(ctx, state);
        if (confirmed.status === "aborted") return ctx.abort(confirmed.reason);
        if (confirmed.status === "edited") return ctx.goto("grill", state);
        if (confirmed.status === "rework")
          return ctx.goto("brainstorm", { ...state, decisions: [...decisions, { answer: confirmed.text }] });

        await releaseWork(ctx, state.settings);
        const result = { tier, id, others: others.length > 0 ? others : undefined };
        if (!state.continue) return ctx.done({ ...result, next: `gatewright task start ${id}` });
        const paths = pathsOf(id);
        return ctx.done({ ...result, paths: { ...paths, design: confirmed.hasDesign ? paths.design : undefined } });
      },
    },
    {
      async preflight(input, place) {
        const { repo } = await checkRequest(input, place, UNTOUCHABLE);
        const { id } = input;
        if (id === undefined || (await findTask(repo, id))) return;
        if (!requestOf(input)) throw unknownTask(id);
        parseOrThrow(newIdSchema, id, { code: "invalid-input", what: `The id ${JSON.stringify(id)}` });
        if ((await usedIds(repo)).includes(id)) throw takenId(id);
      },
    },
  );
  return oneAtATime(workflow);
}

/** From a request to a task that has been thought through, grilled and written down. `skeinStart` then builds it. */
export const skein = createSkein();
