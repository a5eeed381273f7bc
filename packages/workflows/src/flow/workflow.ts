import { defineWorkflow, GatewrightError, type PhaseContext, type Transition, type Workflow } from "@gatewright/core";
import type { z } from "zod";
import {
  type Config,
  checkRequest,
  closePanes,
  deliverProject,
  executeProject,
  finishedTasks,
  gitStep,
  type HostParts,
  releaseWork,
  requested,
  requestOf,
  settle,
  takeBase,
} from "../blocks/index.js";
import { blocks, code, describeRequirements, list, offer, section, text } from "../text/index.js";
import { approvePlan } from "./approve.js";
import { afterStage, startCard } from "./cards.js";
import { abandon, sumUp } from "./ending.js";
import { performPhase } from "./execute.js";
import { type FlowInput, inputSchema, optionsOf, type Stage } from "./options.js";
import { implicitPlan, planAndScore } from "./plan.js";
import { addFindings, addProgress, planFiles, writePlanFiles } from "./plan-files.js";
import { refinePlan, reviewPlan } from "./review.js";
import {
  built,
  type FlowResult,
  outputSchema,
  type Planned,
  planned,
  toApprove,
  type Unplanned,
  unplanned,
  type Verified,
  verified,
} from "./state.js";
import { think } from "./think.js";
import { explore, isStop, rewriteTask } from "./understand.js";
import { evidenceOf, improve, stageFailed, verifyWork, withChecks } from "./verify.js";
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

type Context<Next = unknown> = PhaseContext<Next, FlowResult>;
type To<Names extends string, State> = Context<Record<Names, State>>;

/** What a host can add to flow. Its `specialists` join the config's, and its agent gets their names in `specialist`. */
export type FlowOptions = HostParts & Pick<Config, "specialists">;

/** flow with a host's own specialists, auditors or way to open a pull request. */
export function createFlow({ specialists, ...host }: FlowOptions = {}): Workflow<FlowInput, FlowResult> {
  return declaration.implement(
    {
      async start(ctx, input) {
        const options = optionsOf(input);
        const found = await settle(ctx, "settings", { ...input, concurrency: options.concurrency });
        const settings = {
          ...found,
          config: { ...found.config, specialists: { ...found.config.specialists, ...specialists } },
        };
        const base = await takeBase(ctx, "base", settings);
        const state = unplanned.parse({
          settings,
          options,
          base,
          plan: input.plan,
          requirements: requested(requestOf(input)),
        });
        const { option, text } = await ctx.gate("stages", startCard(state));
        if (option === "abort") return quit(ctx, state);
        if (option === "reword") return ctx.goto("start", { ...input, task: text });
        return ctx.goto(options.prompt ? "prompt" : "explore", state);
      },

      async prompt(ctx, given) {
        const state = await rewriteTask(ctx, given);
        return isStop(state) ? quit(ctx, given) : ctx.goto("explore", state);
      },

      async explore(ctx, given) {
        const state = await explore(ctx, given);
        return isStop(state) ? quit(ctx, given) : ctx.goto(state.options.think ? "think" : "plan", state);
      },

      async think(ctx, given) {
        const state = await think(ctx, given);
        if (isStop(state)) return quit(ctx, given);
        return "redo" in state
          ? ctx.goto("think", { ...given, change: blocks(given.change, state.redo) })
          : ctx.goto("plan", state);
      },

      async plan(ctx, given) {
        if (given.options.plan) {
          const state = await planAndScore(ctx, given);
          return isStop(state) ? quit(ctx, given) : ctx.goto("approve", state);
        }
        const state = await implicitPlan(ctx, given);
        return isStop(state) ? quit(ctx, given) : toWork(ctx, await writePlanFiles(ctx.scope("files"), state));
      },

      async approve(ctx, given) {
        const ruling = await approvePlan(ctx, given);
        if (isStop(ruling)) return quit(ctx, given);
        const { status, state } = ruling;
        if (status !== "approved") return ctx.goto(status === "again" ? "plan" : "approve", state);
        if (state.options.planReview) return ctx.goto("review", state);
        return state.options.codePlan ? ctx.goto("refine", state) : toWork(ctx, state);
      },

      async review(ctx, given) {
        const state = await reviewPlan(ctx, given);
        if (isStop(state)) return quit(ctx, given);
        if (state.change) return ctx.goto("plan", state);
        return state.options.codePlan ? ctx.goto("refine", state) : toWork(ctx, state);
      },

      async refine(ctx, given) {
        const state = await refinePlan(ctx, given);
        if (isStop(state)) return quit(ctx, given);
        return state.change ? ctx.goto("plan", state) : toWork(ctx, state);
      },

      async execute(ctx, given) {
        const say = wordsFor(given.settings.language);
        const executed = await executeProject(ctx, given, (state) => ({
          perform: (steps, hand) => performPhase(steps, hand, state),
        }));
        if (executed.status === "aborted") return quit(ctx, given, executed.reason);
        const { project: state } = executed;
        if (executed.status === "rolled-back") return replan(ctx, state);
        if (executed.status === "replan") {
          const { objections } = executed;
          const { fallback, fallbackTitle } = say.flow.execute;
          const record = list(objections.map(({ task, reason }) => fallback(code(task), text(reason))));
          await addProgress(ctx, "fallback", state, `${record}\n`);
          const noted = await addFindings(ctx.scope("findings"), state, section(fallbackTitle, record));
          const next = { ...noted, fallbacks: [...state.fallbacks, ...objections.map(({ task }) => task)] };
          const change = objections.map(({ task, reason }) => fallback(task, reason)).join("\n\n");
          const again = objections.some(({ task }) => state.fallbacks.includes(task));
          return ctx.goto(again ? "think" : "plan", withPlanning(next, change));
        }

        await writePlanFiles(ctx.scope("files"), state);
        const finished = await finishedTasks(ctx, "finished", state.design.plan);
        const brief = list(
          finished.map(({ id, summary, paths }) => `${code(id)}: ${text(summary)} (${paths.map(code).join(", ")})`),
        );
        const { option, text: change } = await afterStage(ctx, state, {
          stage: "4",
          brief,
          more: offer(say, { replan: "required" }),
        });
        if (option === "abort") return quit(ctx, state);
        return option === "replan"
          ? replan(ctx, state, change)
          : ctx.goto("cleanup", { ...state, tree: executed.tree });
      },

      async cleanup(ctx, state) {
        // Leaving a phase has stopped its agents, and those of a killed process have ended with it.
        const closed = await gitStep(ctx, "closed", (repo) => closePanes(repo));
        const brief = wordsFor(state.settings.language).flow.execute.cleaned(closed);
        if ((await afterStage(ctx, state, { stage: "4.5", brief })).option === "abort") return quit(ctx, state);
        return ctx.goto(state.options.verify ? "verify" : "deliver", state);
      },

      async verify(ctx, given) {
        const state = await verifyWork(ctx, given);
        if (isStop(state)) return quit(ctx, given);
        const stage = { stage: "5", brief: evidenceOf(state) } as const;
        if (state.evidence.results.length > 0) {
          if ((await afterStage(ctx, state, stage)).option === "abort") return quit(ctx, state);
          return ctx.goto(state.evidence.verified && !state.options.iterate ? "deliver" : "iterate", state);
        }
        const { option, text } = await stageFailed(ctx, state, stage);
        if (option === "add-command") return ctx.goto("verify", withChecks(state, [text.trim()]));
        if (option === "replan") return replan(ctx, state, text);
        return option === "deliver" ? ctx.goto("deliver", state) : quit(ctx, state);
      },

      iterate: (ctx, state) => keepTrying(ctx, state, "5.5"),

      ralph: (ctx, state) => keepTrying(ctx, state, "5.7"),

      async deliver(ctx, state) {
        const { requirements, known, toFix } = state;
        const task = blocks(
          requirements.request,
          describeRequirements(wordsFor(state.settings.language), requirements),
        );
        const delivered = await deliverProject(ctx, state, { ...host, brief: { task }, known, toFix });
        if (delivered.status === "rolled-back") return replan(ctx, state);
        if (delivered.status === "aborted") return quit(ctx, state, delivered.reason);
        return ctx.done(await sumUp(ctx, state, delivered.landing));
      },
    },
    {
      async preflight(input, place) {
        const { config } = await checkRequest(input, place, Object.values(planFiles(optionsOf(input))));
        const names = Object.keys({ ...config.specialists, ...specialists });
        const unknown = input.agents?.find((name) => !names.includes(name));
        if (unknown === undefined) return;
        const choice =
          names.length > 0
            ? `Choose from ${names.join(", ")}.`
            : `Name some under "specialists" in gatewright.config.json.`;
        throw new GatewrightError("usage", `There is no specialist ${JSON.stringify(unknown)}. ${choice}`);
      },
    },
  );
}

async function quit(ctx: Context, state: Unplanned, reason?: string): Promise<Transition> {
  return ctx.abort(await abandon(ctx.scope("quit"), state, reason));
}

/** A run that began with no plan gets one when it has to go back. */
const withPlanning = (state: Planned, change?: string) => ({
  ...state,
  options: { ...state.options, plan: true },
  change,
});

const replan = (ctx: To<"plan", z.input<typeof unplanned>>, state: Planned, change?: string) =>
  ctx.goto("plan", withPlanning(state, change));

async function toWork(ctx: To<"execute", z.input<typeof planned>>, state: Planned): Promise<Transition> {
  if (!state.options.dryRun) return ctx.goto("execute", state);
  const result = await sumUp(ctx.scope("end"), state, { commit: null });
  await releaseWork(ctx, state.settings);
  return ctx.done(result);
}

async function keepTrying(
  ctx: Context<{ plan: z.input<typeof unplanned> } & Record<"iterate" | "ralph" | "deliver", z.input<typeof verified>>>,
  given: Verified,
  stage: Extract<Stage, "5.5" | "5.7">,
): Promise<Transition> {
  const improved = await improve(ctx, given, stage);
  if (improved.status === "rolled-back") return replan(ctx, given);
  if (improved.status === "aborted") return quit(ctx, given, improved.reason);
  const { state, brief } = improved;
  const { verified } = state.evidence;
  if (verified || (stage === "5.5" && state.options.ralph === "on")) {
    if ((await afterStage(ctx, state, { stage, brief })).option === "abort") return quit(ctx, state);
    return ctx.goto(verified ? "deliver" : "ralph", state);
  }
  const { option, text } = await stageFailed(ctx, state, { stage, brief });
  if (option === "replan") return replan(ctx, state, text);
  if (option === "ralph" || option === "deliver") return ctx.goto(option, state);
  return option === "retry" ? ctx.goto("iterate", state) : quit(ctx, state);
}

/** From a request to a verified, audited commit, in stages that flags turn on and off, with a card after each. */
export const flow = createFlow();
