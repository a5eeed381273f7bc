import { fence, type Steps } from "@gatewright/core";
import { drawTasks, editsInScope } from "../blocks/index.js";
import { blocks, code, describeDesign, describeEdits, offer, section, table } from "../text/index.js";
import { describePhases } from "./describe.js";
import { diagramOf, planFiles } from "./plan-files.js";
import { QUALITIES, WEIGHTS } from "./score.js";
import type { Planned } from "./state.js";
import { wordsFor } from "./words.js";

/** The card that approves a plan. `file` is where it can be edited. */
export async function planCard(steps: Steps, state: Planned, file: string) {
  const { settings, options, design, score, written } = state;
  const say = wordsFor(settings.language);
  const { plan: words } = say.flow;
  const mine = await editsInScope(steps, state);
  const reasons = options.planReview ? [] : reasonsForReview(state);
  const marks = QUALITIES.map((name) => [words.marks[name], `${WEIGHTS[name]}%`, `${score?.marks[name]}/10`]);
  const inCheckout = written && !options.strict && !settings.apart;
  return {
    kind: "plan",
    title: words.title(score?.total ?? 0),
    body: blocks(
      describeDesign(say, design),
      (await diagramOf(steps, state)) || (await drawTasks(steps, design.plan)),
      section(words.phases, describePhases(say, design.plan)),
      section(words.score, table(words.scoreColumns, marks)),
      describeEdits(say, mine),
      reasons.length > 0 && words.suggested(reasons.map((reason) => words.suggestions[reason]).join(", ")),
      words.editHere(code(file)),
      inCheckout && words.orEdit(code(planFiles(options).plan)),
    ),
    subject: { ...design, ...mine, score, file, reviewSuggested: reasons },
    options: offer(say, {
      approve: true,
      "include-mine": mine.uncommitted.length > 0,
      review: reasons.length > 0,
      edit: true,
      revise: "required",
      abort: true,
    }),
  };
}

/** What stands in for that card while the file holds a plan that can't be used. */
export function miseditCard({ settings }: Planned, file: string, problem: string) {
  const say = wordsFor(settings.language);
  const { plan: words } = say.flow;
  return {
    kind: "plan-invalid",
    title: words.invalid,
    body: blocks(fence(problem), words.mend(code(file))),
    subject: { file, problem },
    options: offer(say, { edit: true, "drop-edits": true, abort: true }),
  };
}

function reasonsForReview({ options, design: { plan } }: Planned) {
  const reasons = [
    ["modules", new Set(plan.modules).size >= 3],
    ["technology", plan.technologyChoice],
    ["risk", plan.sensitive],
    ["phases", plan.tasks.length >= 5],
    ["deep", options.suggestReview],
  ] as const;
  return reasons.flatMap(([reason, holds]) => (holds ? reason : []));
}
