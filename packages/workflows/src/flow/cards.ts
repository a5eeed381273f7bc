import { type CardOption, type Gate, loop, type Steps } from "@gatewright/core";
import { blocks, code, list, offer, prose, section, text } from "../text/index.js";
import { stageName } from "./describe.js";
import { type Stage, stagesOf } from "./options.js";
import { recommendRoute } from "./route.js";
import type { Unplanned } from "./state.js";
import { wordsFor } from "./words.js";

export function startCard({ settings, options, requirements: { request } }: Unplanned) {
  const say = wordsFor(settings.language);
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

/** The brief and the card after a stage. `more` are its ways back. */
export function afterStage<Id extends string = never>(
  steps: Steps,
  { settings }: Unplanned,
  { stage, brief, more = [] }: { stage: Stage; brief: string; more?: CardOption<Id>[] },
) {
  const say = wordsFor(settings.language);
  return steps.gate<Id | "continue" | "abort">("stage", {
    title: say.flow.finished(stageName(say, stage)),
    body: brief,
    subject: { stage },
    options: [...offer(say, { continue: true }), ...more, ...offer(say, { abort: true })],
  });
}

const MOST_TRIES = 25;

/** Shows a card until `read` can make sense of its answer. `hint` is added once one has failed. */
export async function askUntilClear<Id extends string, Result>(
  steps: Steps,
  { card, hint, read }: { card: Gate<Id>; hint: string; read(option: Id, text: string): Result | undefined },
): Promise<Result | "abort"> {
  const outcome = await loop<null, Result | "abort">(
    steps,
    { limit: MOST_TRIES, state: null },
    async (at, _, round) => {
      const { option, text } = await at.gate("card", { ...card, body: blocks(card.body, round > 1 && hint) });
      const result = option === "abort" ? "abort" : read(option, text);
      return result === undefined ? { again: null } : { done: result };
    },
  );
  return outcome.status === "done" ? outcome.result : "abort";
}

/** The items that a text such as `1, 3` or `2-4` numbers. `undefined` if it is anything else. */
export function picked<Item>(items: readonly Item[], typed: string): Item[] | undefined {
  const wanted = typed
    .normalize("NFKC")
    .replace(/\s*[-–~]\s*/g, "-")
    .split(/[\s,;、]+|\band\b|和/)
    .filter(Boolean);
  const ranges = wanted
    .map((part) => /^(\d+)(?:-(\d+))?$/.exec(part))
    .map((match) => [Number(match?.[1]), Number(match?.[2] ?? match?.[1])] as const);
  if (ranges.length === 0 || !ranges.every(([from, to]) => from >= 1 && from <= to && to <= items.length))
    return undefined;
  return items.filter((_, index) => ranges.some(([from, to]) => index + 1 >= from && index + 1 <= to));
}
