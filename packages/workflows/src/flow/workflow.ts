import { defineWorkflow, type Workflow } from "@gatewright/core";
import { type Config, deliverProject, type HostParts, oneAtATime } from "../blocks/index.js";
import { blocks, describeRequirements } from "../text/index.js";
import { approvePlan } from "./approve.js";
import { sumUp } from "./ending.js";
import { cleanUp, execute } from "./execute.js";
import { goOn, quit, replan, toWork, withPlanning } from "./exits.js";
import { explore } from "./explore.js";
import { improve } from "./improve.js";
import { type FlowInput, inputSchema } from "./options.js";
import { isStop } from "./outcome.js";
import { implicitPlan, planAndScore } from "./plan.js";
import { preflight } from "./preflight.js";
import { refinePlan } from "./refine.js";
import { reviewPlan } from "./review.js";
import { rewriteTask } from "./rewrite.js";
import { start } from "./start.js";
import { built, type FlowResult, outputSchema, planned, toApprove, unplanned, verified } from "./state.js";
import { think } from "./think.js";
import { verifyWork } from "./verify.js";
import { wordsFor } from "./words.js";

const declaration = defineWorkflow({
  name: "flow",
  version: 1,
  start: "start",
  output: outputSchema,
  maxTransitions: 200,
  phases: {
    start: { input: inputSchema, next: ["start", "prompt", "explore"] },
    prompt: { input: unplanned, next: ["explore"] },
    explore: { input: unplanned, next: ["think", "plan"] },
    think: { input: unplanned, next: ["think", "plan"] },
    plan: { input: unplanned, next: ["approve", "execute"] },
    approve: { input: toApprove, next: ["plan", "approve", "review", "refine", "execute"] },
    review: { input: planned, next: ["plan", "refine", "execute"] },
    refine: { input: planned, next: ["plan", "execute"] },
    execute: { input: planned, next: ["think", "plan", "cleanup"] },
    cleanup: { input: built, next: ["verify", "deliver"] },
    verify: { input: built, next: ["plan", "verify", "iterate", "deliver"] },
    iterate: { input: verified, next: ["plan", "iterate", "ralph", "deliver"] },
    ralph: { input: verified, next: ["plan", "iterate", "ralph", "deliver"] },
    deliver: { input: built, next: ["plan"] },
  },
});

/** What a host can add to flow. Its `specialists` join the config's, and its agent gets their names in `specialist`. */
export type FlowOptions = HostParts & Pick<Config, "specialists">;

/** flow with a host's own specialists, auditors or way to open a pull request. */
export function createFlow({ specialists, ...host }: FlowOptions = {}): Workflow<FlowInput, FlowResult> {
  const workflow = declaration.implement(
    {
      async start(ctx, input) {
        const state = await start(ctx, input, specialists);
        if (isStop(state)) return ctx.abort(state.reason);
        if ("reworded" in state) return ctx.goto("start", { ...input, task: state.reworded });
        return ctx.goto(state.options.prompt ? "prompt" : "explore", state);
      },

      async prompt(ctx, given) {
        const state = await rewriteTask(ctx, given);
        return isStop(state) ? quit(ctx, given, state) : ctx.goto("explore", state);
      },

      async explore(ctx, given) {
        const state = await explore(ctx, given);
        return isStop(state) ? quit(ctx, given, state) : ctx.goto(state.options.think ? "think" : "plan", state);
      },

      async think(ctx, given) {
        const state = await think(ctx, given);
        if (isStop(state)) return quit(ctx, given, state);
        if ("redo" in state) return ctx.goto("think", { ...given, change: blocks(given.change, state.redo) });
        return ctx.goto("plan", state);
      },

      async plan(ctx, given) {
        const state = given.options.plan ? await planAndScore(ctx, given) : await implicitPlan(ctx, given);
        if (isStop(state)) return quit(ctx, given, state);
        return given.options.plan ? ctx.goto("approve", state) : toWork(ctx, state);
      },

      async approve(ctx, given) {
        const ruling = await approvePlan(ctx, given);
        if (isStop(ruling)) return quit(ctx, given, ruling);
        const { status, state } = ruling;
        if (status !== "approved") return ctx.goto(status === "changed" ? "plan" : "approve", state);
        if (state.options.planReview) return ctx.goto("review", state);
        return state.options.codePlan ? ctx.goto("refine", state) : toWork(ctx, state);
      },

      async review(ctx, given) {
        const state = await reviewPlan(ctx, given);
        if (isStop(state)) return quit(ctx, given, state);
        if (state.change) return ctx.goto("plan", state);
        return state.options.codePlan ? ctx.goto("refine", state) : toWork(ctx, state);
      },

      async refine(ctx, given) {
        const state = await refinePlan(ctx, given);
        if (isStop(state)) return quit(ctx, given, state);
        return state.change ? ctx.goto("plan", state) : toWork(ctx, state);
      },

      async execute(ctx, given) {
        const worked = await execute(ctx, given);
        if (isStop(worked)) return quit(ctx, given, worked);
        if (worked.status === "done") return ctx.goto("cleanup", worked.state);
        return ctx.goto(worked.status === "rethink" ? "think" : "plan", withPlanning(worked.state));
      },

      async cleanup(ctx, given) {
        const state = await cleanUp(ctx, given);
        return isStop(state) ? quit(ctx, given, state) : ctx.goto(state.options.verify ? "verify" : "deliver", state);
      },

      async verify(ctx, given) {
        const onward = await verifyWork(ctx, given);
        return onward.to === "verify" ? ctx.goto("verify", onward.state) : goOn(ctx, onward);
      },

      async iterate(ctx, given) {
        const onward = await improve(ctx, given, "5.5");
        return onward.to === "ralph" ? ctx.goto("ralph", onward.state) : goOn(ctx, onward);
      },

      async ralph(ctx, given) {
        const onward = await improve(ctx, given, "5.7");
        return onward.to === "ralph" ? ctx.goto("ralph", onward.state) : goOn(ctx, onward);
      },

      async deliver(ctx, state) {
        const { settings, requirements, known, toFix } = state;
        const task = blocks(requirements.request, describeRequirements(wordsFor(settings.language), requirements));
        const delivered = await deliverProject(ctx, state, { ...host, brief: { task }, known, toFix });
        if (delivered.status === "rolled-back") return replan(ctx, state);
        if (delivered.status === "aborted") return quit(ctx, state, delivered);
        return ctx.done(await sumUp(ctx, state, delivered.landing));
      },
    },
    { preflight: (input, place) => preflight(input, place, specialists) },
  );
  return oneAtATime(workflow);
}

/** From a request to a verified, audited commit, in stages that flags turn on and off, with a card after each. */
export const flow = createFlow();
