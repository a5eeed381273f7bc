import type { PhaseContext, Transition } from "@gatewright/core";
import type { z } from "zod";
import { releaseWork } from "../blocks/index.js";
import { abandon, sumUp } from "./ending.js";
import type { Stopped } from "./outcome.js";
import type { built, FlowResult, Planned, planned, Unplanned, unplanned, verified } from "./state.js";
import type { Onward } from "./verify.js";

/* The transitions that several of flow's phases share. */

type Inputs = { plan: typeof unplanned; execute: typeof planned; iterate: typeof verified; deliver: typeof built };

/** A phase that may go to the ones that are named. */
type MayGoTo<Next extends keyof Inputs> = PhaseContext<{ [Name in Next]: z.input<Inputs[Name]> }, FlowResult>;

export async function quit(ctx: MayGoTo<never>, state: Unplanned, stop: Stopped): Promise<Transition> {
  return ctx.abort(await abandon(ctx.scope("quit"), state, stop === "abort" ? undefined : stop.reason));
}

/** A run that began with no plan gets one when it has to go back. */
export const withPlanning = (state: Planned): Planned => ({ ...state, options: { ...state.options, plan: true } });

export const replan = (ctx: MayGoTo<"plan">, state: Planned) => ctx.goto("plan", withPlanning(state));

/** Stage 4, which a dry run stops before. */
export async function toWork(ctx: MayGoTo<"execute">, state: Planned): Promise<Transition> {
  if (!state.options.dryRun) return ctx.goto("execute", state);
  const result = await sumUp(ctx.scope("end"), state, { commit: null });
  await releaseWork(ctx, state.settings);
  return ctx.done(result);
}

export function goOn(ctx: MayGoTo<"plan" | "iterate" | "deliver">, onward: Onward): Transition | Promise<Transition> {
  if (onward.to === "abort") return quit(ctx, onward.state, onward.stop ?? "abort");
  if (onward.to === "replan") return replan(ctx, onward.state);
  return ctx.goto(onward.to, onward.state);
}
