import type { Steps } from "@gatewright/core";
import { abortKeepingWork, closePanes, gitStep, type Landing } from "../blocks/index.js";
import { blocks, bullets, code, firstSentence, list, section } from "../text/index.js";
import { finishedPhases } from "./finished.js";
import { addProgress, writePlanFiles } from "./plan-files.js";
import type { Built, FlowResult, Planned, Unplanned } from "./state.js";
import { verdictOn } from "./verify.js";
import { wordsFor } from "./words.js";

type Ended = Planned & Partial<Built>;

/** Puts the final statuses in the plan files, and says what is done and what is not. With no `landing`, it was aborted. */
export async function sumUp(steps: Steps, state: Ended, landing?: Landing): Promise<FlowResult> {
  const { design, options, evidence } = state;
  const { end, statuses, files } = wordsFor(state.settings.language).flow;
  const { tasks } = design.plan;
  const done = await finishedPhases(steps, design.plan);
  const unfinished = tasks
    .filter(({ id }) => !done.has(id))
    .map(({ id, objective = id }) => `${id}: ${firstSentence(objective)}`);
  // An audit that passed has run the checks again, on whatever its fixers made of the work.
  if (evidence && !evidence.verified && landing?.verdict !== "passed") unfinished.push(verdictOn(state, evidence));
  if (landing?.verdict === "waived") unfinished.push(end.waived);
  if (done.size > 0 && !landing?.commit) unfinished.push(end.notLanded);
  const summary = `${end.summary(done.size, tasks.length)} ${claimOf(state, done.size > 0)}`.trim();

  const waiting = options.dryRun ? "pending" : "unfinished";
  await writePlanFiles(steps.scope("files"), state, waiting);
  const final = list(tasks.map(({ id }) => `${code(id)}: ${statuses[done.has(id) ? "done" : waiting]}`));
  const closing = blocks(section(files.final, summary, final), section(end.unfinished, bullets(unfinished)));
  await addProgress(steps, "final", state, `\n${closing}\n`);
  return { commit: null, ...landing, verified: evidence?.verified ?? false, summary, unfinished };
}

/** The most that the evidence allows to be said. */
function claimOf(state: Ended, worked: boolean): string {
  const { end } = wordsFor(state.settings.language).flow;
  if (state.options.dryRun) return end.dryRun;
  if (state.evidence?.verified) return verdictOn(state, state.evidence);
  return worked ? end.unverified : "";
}

/** The reason for an abort, once the panes are closed and whatever plan files there are have their final statuses. */
export async function abandon(steps: Steps, state: Unplanned, reason?: string): Promise<string> {
  const { written, settings } = state;
  const say = wordsFor(settings.language);
  await gitStep(steps, "panes", (repo) => closePanes(repo));
  // A block that only reads knows nothing of the work so far, and says no more than that the person chose to stop.
  const isBare = reason === undefined || reason === say.stopped.byChoice;
  const why = isBare ? (await abortKeepingWork(steps, settings.language)).reason : reason;
  if (!written) return why;
  // A revision that was never approved must not reach the files this way.
  const { summary, unfinished } = await sumUp(steps, { ...state, design: written });
  const lines = [why, summary];
  if (unfinished.length > 0) lines.push(`${say.flow.end.unfinished}: ${unfinished.join("; ")}`);
  return lines.join("\n");
}
