import { inScope } from "@gatewright/core";
import { findPlaceholders } from "../text/index.js";
import type { Phase } from "./plan-schema.js";
import type { Unplanned } from "./state.js";
import { testsProblem } from "./test-first.js";

/** The specialists that phases may go to: those that the person named, or else all of the host's. */
export function specialistsOf({ settings, options: { agents } }: Unplanned) {
  return Object.entries(settings.config.specialists ?? {})
    .filter(([name]) => agents.length === 0 || agents.includes(name))
    .map(([name, { description }]) => ({ name, description }));
}

/** What keeps these phases from being part of one of flow's plans, whoever wrote them. */
export function problemsIn(phases: Phase[], state: Unplanned): string[] {
  const { precise, tdd } = state.options;
  const names = specialistsOf(state).map(({ name }) => name);
  return phases.flatMap((phase) => {
    const { id, objective = "", files = [], standard, checklist, specialist, edits } = phase;
    const own = inScope({ allow: files });
    const problems = [
      (!objective.trim() || files.length === 0) && "needs an objective and its files",
      (!standard.trim() || checklist.length === 0) && "needs a standard and a checklist",
      specialist && !names.includes(specialist) && `names ${JSON.stringify(specialist)}, who is not a specialist here`,
      edits.some(({ path }) => !own(path)) && "has an edit outside its files",
      testsProblem(phase, tdd),
      precise && edits.length === 0 && "needs its edits, since the plan is to be precise",
      precise && hasPlaceholder(phase) && "has a placeholder where content should be",
    ];
    return problems.filter(Boolean).map((problem) => `Phase ${JSON.stringify(id)} ${problem}.`);
  });
}

function hasPlaceholder({ objective = "", standard, checklist, edits }: Phase): boolean {
  const ofEdits = edits.flatMap(({ where, change, command, expected }) => [where, change, command, expected]);
  return [objective, standard, ...checklist, ...ofEdits].some((words) => findPlaceholders(words).length > 0);
}
