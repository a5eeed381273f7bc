import { defineWorkflow, parseOrThrow, type Workflow } from "@gatewright/core";
import { z } from "zod";
import { checkRequest, gitStep, type HostParts, releaseWork, requestOf, settle, takeBase } from "../blocks/index.js";
import { directFix } from "./direct-fix.js";
import { pathsOf, readDocuments } from "./documents.js";
import { brainstorm, draft } from "./draft.js";
import { confirmPrd, grill, lockContracts } from "./grill.js";
import { findTask, readTask } from "./read-tasks.js";
import {
  briefed,
  grilled,
  inputSchema,
  outputSchema,
  planning,
  type SkeinInput,
  type SkeinResult,
  UNTOUCHABLE,
  untriaged,
} from "./state.js";
import { newIdSchema } from "./task-file.js";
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
  return declaration.implement(
    {
      async start(ctx, input) {
        const { id, plan } = input;
        const found = await gitStep(ctx, "task", async (repo) => {
          const task = id === undefined ? undefined : await findTask(repo, id);
          return task && { ...task, drafted: (await readDocuments(repo, task.id)).implement !== "" };
        });
        const request = requestOf(input) || found?.desc || found?.name || id || "";
        const settings = await settle(ctx, "settings", { task: request, language: input.language ?? found?.language });
        const state = { settings, base: await takeBase(ctx, "base"), request, id, plan, continue: input.continue };
        if (!found?.drafted || requestOf(input)) return ctx.goto("triage", state);
        return ctx.goto("grill", { ...state, id: found.id, tier: found.tier ?? "standard" });
      },

      async triage(ctx, state) {
        const triaged = await triage(ctx, state);
        if (triaged.status === "aborted") return ctx.abort(triaged.reason);
        if (triaged.status === "again") return ctx.goto("triage", triaged.state);
        const { tier, id } = triaged.status === "task" ? triaged.state : { tier: triaged.status, id: undefined };
        ctx.note("tier", {
          kind: "triaged",
          text: wordsFor(state.settings.language).skein.tier(tier, id),
          data: { tier, id },
        });
        return triaged.status === "task"
          ? ctx.goto("brainstorm", triaged.state)
          : ctx.goto("fix", { ...state, path: triaged.path });
      },

      async fix(ctx, state) {
        const fixed = await ctx.call("direct-fix", fixer, state);
        if (fixed.status === "aborted") return ctx.abort(fixed.reason);
        if (fixed.result === "make-task") return ctx.goto("triage", { ...state, promoted: true });
        await releaseWork(ctx, state.settings);
        return ctx.done({ ...fixed.result, tier: "direct-fix" });
      },

      async brainstorm(ctx, given) {
        const state = await brainstorm(ctx, given);
        return "status" in state ? ctx.abort(state.reason) : ctx.goto("draft", state);
      },

      async draft(ctx, state) {
        const drafted = await draft(ctx, state);
        if (drafted.status === "aborted") return ctx.abort(drafted.reason);
        return ctx.goto(drafted.status === "done" ? "grill" : "draft", drafted.state);
      },

      async grill(ctx, state) {
        const { skein: say } = wordsFor(state.settings.language);
        if (state.grills >= MOST_GRILLS) return ctx.abort(say.tooManyGrills(MOST_GRILLS, state.id));
        const ruled = await grill(ctx, state);
        if (ruled.status === "aborted") return ctx.abort(ruled.reason);
        return ctx.goto(
          ({ on: "contracts", redraft: "brainstorm", again: "grill" } as const)[ruled.status],
          ruled.state,
        );
      },

      async contracts(ctx, state) {
        const stopped = await lockContracts(ctx, state);
        return stopped ? ctx.abort(stopped.reason) : ctx.goto("confirm", { ...state, contracts: [] });
      },

      async confirm(ctx, state) {
        const confirmed = await confirmPrd(ctx, state);
        if (confirmed.status === "aborted") return ctx.abort(confirmed.reason);
        if (confirmed.status !== "on")
          return ctx.goto(confirmed.status === "again" ? "grill" : "brainstorm", confirmed.state);

        const { id, tier, others } = state;
        const { design } = await gitStep(ctx, "documents", (repo) => readDocuments(repo, id));
        await releaseWork(ctx, state.settings);
        const result = { tier, id, ...(others.length > 0 && { others }) };
        if (!state.continue) return ctx.done({ ...result, next: `gatewright task start ${id}` });
        const paths = pathsOf(id);
        return ctx.done({ ...result, paths: { ...paths, design: design ? paths.design : undefined } });
      },
    },
    {
      async preflight(input, place) {
        const { repo } = await checkRequest(input, place, UNTOUCHABLE);
        const { id } = input;
        if (id === undefined || (await findTask(repo, id))) return;
        if (!requestOf(input)) await readTask(repo, id);
        parseOrThrow(newIdSchema, id, { code: "invalid-input", what: `The id ${JSON.stringify(id)}` });
      },
    },
  );
}

/** From a request to a task that has been thought through, grilled and written down. `skeinStart` then builds it. */
export const skein = createSkein();
