import type { PhaseContext, Transition } from "@gatewright/core";
import type { z } from "zod";
import { releaseWork } from "../blocks/commit-and-push.js";
import { widenDesign } from "../blocks/design.js";
import { abortKeepingWork, rolledBack, type Stop } from "../blocks/stop.js";
import { messagesFor } from "../text/language.js";
import { afterInterruption } from "./checkpoints.js";
import type { Approved, outputSchema, Settings, toDesign } from "./state.js";

/* Where slim-task goes when a person leaves its main path. */

type Context<Next = unknown> = PhaseContext<Next, z.input<typeof outputSchema>>;
type MayRedesign = Context<{ design: z.input<typeof toDesign> }>;

export async function quit(ctx: Context, { language }: Settings): Promise<Transition> {
  return ctx.abort((await abortKeepingWork(ctx, language)).reason);
}

/** Where each way out of a block leads. */
export async function leave(ctx: MayRedesign, state: Approved, stop: Stop): Promise<Transition> {
  const { settings, requirements, design, base, audit } = state;
  const back = { settings, requirements };
  if (stop.status === "rolled-back") return ctx.goto("design", { ...back, previous: design });
  if (stop.status !== "widened") return end(ctx, state, stop);
  const previous = widenDesign(design, stop, messagesFor(settings.language).design.widened);
  return ctx.goto("design", { ...back, previous, kept: { base, audit } });
}

export async function end(
  ctx: Context,
  { settings }: Approved,
  stop: Extract<Stop, { status: "aborted" | "exported" }>,
) {
  if (stop.status === "aborted") return ctx.abort(stop.reason);
  await releaseWork(ctx, settings);
  return ctx.done({ commit: null, patch: stop.patch });
}

export async function pauseBeforeWork(ctx: Context, settings: Settings) {
  return (await afterInterruption(ctx, settings, false)).option === "abort" ? quit(ctx, settings) : undefined;
}

export async function pauseAtWork(ctx: MayRedesign, state: Approved) {
  const { option } = await afterInterruption(ctx, state.settings, true);
  if (option === "continue") return undefined;
  if (option === "rollback") return leave(ctx, state, await rolledBack(ctx));
  return quit(ctx, state.settings);
}
