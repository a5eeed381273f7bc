import type { Steps } from "@gatewright/core";
import { abortKeepingWork, closePanes, finishedTasks, gitStep, type Landing } from "../blocks/index.js";
import { blocks, code, firstSentence, list, section } from "../text/index.js";
import { bullets } from "./describe.js";
import { addProgress, writePlanFiles } from "./plan-files.js";
import type { Built, FlowResult, Planned, Unplanned } from "./state.js";
import { wordsFor } from "./words.js";

type Ended = Planned & Partial<Built>;

/** Puts the final statuses in the plan files, and says what is done and what is not. With no `landing`, it was aborted. */
export async function sumUp(steps: Steps, state: Ended, landing?: Landing): Promise<FlowResult> {
  const { design, options, evidence } = state;
  const { end, statuses, files, verify } = wordsFor(state.settings.language).flow;
  const { tasks } = design.plan;
  const done = new Set((await finishedTasks(steps, "finished", design.plan)).map(({ id }) => id));
  const verified = evidence?.verified ?? false;
  const open = [
    evidence &&
      !verified &&
      landing?.verdict !== "passed" &&
      (evidence.results.length > 0 ? verify.failed : verify.none),
    landing?.verdict === "waived" && end.waived,
    done.size > 0 && !landing?.commit && end.notLanded,
  ];
  const unfinished = [
    ...tasks.flatMap(({ id, objective = id }) => (done.has(id) ? [] : `${id}: ${firstSentence(objective)}`)),
    ...open.flatMap((problem) => problem || []),
  ];
  const claim = options.dryRun ? end.dryRun : verified ? end.verified : done.size > 0 ? end.unverified : "";
  const summary = `${end.summary(done.size, tasks.length)} ${claim}`.trim();

  const waiting = options.dryRun ? "pending" : "unfinished";
  await writePlanFiles(steps.scope("files"), state, waiting);
  const final = list(tasks.map(({ id }) => `${code(id)}: ${statuses[done.has(id) ? "done" : waiting]}`));
  const closing = blocks(section(files.final, summary, final), section(end.unfinished, bullets(unfinished)));
  await addProgress(steps, "final", state, `\n${closing}\n`);
  return { commit: null, ...landing, verified, summary, unfinished };
}

/** The reason for an abort, once the panes are closed and whatever plan files there are have their final statuses. */
export async function abandon(steps: Steps, state: Unplanned, reason?: string): Promise<string> {
  const { design, written, settings } = state;
  await gitStep(steps, "panes", (repo) => closePanes(repo));
  const why = reason ?? (await abortKeepingWork(steps, settings.language)).reason;
  if (!design || !written) return why;
  const { summary, unfinished } = await sumUp(steps, { ...state, design });
  const { end } = wordsFor(settings.language).flow;
  return [why, summary, ...(unfinished.length > 0 ? [`${end.unfinished}: ${unfinished.join("; ")}`] : [])].join("\n");
}
