import type { CardOption, Steps } from "@gatewright/core";
import { blocks, code, list, offer, prose, section, text } from "../text/index.js";
import { stageName } from "./describe.js";
import type { Options } from "./options.js";
import { recommendRoute } from "./route.js";
import { type Stage, stagesOf } from "./stages.js";
import type { Unplanned, Verified } from "./state.js";
import { wordsFor } from "./words.js";

export function startCard(request: string, options: Options, language: string) {
  const say = wordsFor(language);
  const { start } = say.flow;
  const stages = stagesOf(options);
  const { route, reasons } = recommendRoute({ task: request });
  const unsure = (stage: Stage) => stage === "1.5" || stage === "5.7" || (stage === "5.5" && !options.iterate);
  return {
    kind: "stages",
    title: start.title,
    body: blocks(
      section(say.requirements.request, prose(request)),
      section(
        start.stages,
        list(stages.map((stage) => stageName(say, stage) + (unsure(stage) ? ` (${start.ifNeeded})` : ""))),
      ),
      !options.plan && start.noPlan,
      options.guard && `--guard: ${code(options.guard)}`,
      start.route(text(start.routes[route]), reasons.map((reason) => start.reasons[reason]).join(", ")),
    ),
    subject: { task: request, stages, options, route, reasons },
    options: offer(say, { continue: true, reword: "required", abort: true }),
  };
}

interface Brief<Id extends string> {
  stage: Stage;
  brief: string;
  /** The checks fail, and going on leads to a stage that tries to mend that. */
  failed?: boolean;
  /** The options besides going on and stopping. */
  more?: CardOption<Id>[];
}

/** The brief and the card after a stage. */
export function afterStage<Id extends string = never>(
  steps: Steps,
  { settings }: Unplanned,
  { stage, brief, failed = false, more = [] }: Brief<Id>,
) {
  const say = wordsFor(settings.language);
  const name = stageName(say, stage);
  return steps.gate<Id | "continue" | "abort">("stage", {
    title: failed ? say.flow.failedSoFar(name) : say.flow.finished(name),
    body: brief,
    subject: { stage, failed },
    options: [...offer(say, { continue: true }), ...more, ...offer(say, { abort: true })],
  });
}

/** The checks fail, or there are none, and no stage is left to try by itself. `ways` are the ways to try again. */
export function stageFailed<Id extends string>(
  steps: Steps,
  { settings, evidence }: Verified,
  { stage, brief, ways }: { stage: Stage; brief: string; ways: CardOption<Id>[] },
) {
  const say = wordsFor(settings.language);
  return steps.gate<Id | "replan" | "deliver" | "abort">("stage-failed", {
    title: say.flow.failed(stageName(say, stage)),
    body: brief,
    subject: { stage, evidence },
    options: [...ways, ...offer(say, { replan: "required", deliver: true, abort: true })],
  });
}
