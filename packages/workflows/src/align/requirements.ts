import { type Requirements, requested } from "../blocks/index.js";
import type { Alignment } from "./align-file.js";
import { linesOf } from "./cards.js";
import { wordsFor } from "./words.js";

/** An alignment as requirements, so that it stands in for clarifying and all of it reaches implementers and the audit. */
export function requirementsOf(alignment: Alignment, language?: string): Requirements {
  const { align: say } = wordsFor(language);
  const { task_goal, acceptance_criteria, boundary, behavior_spec: spec, code_style_follow } = alignment;
  const rules: [string, string[]][] = [
    [say.inScope, boundary.in_scope],
    [say.always, spec.always_do],
    [say.askFirst, spec.ask_first],
    [say.never, spec.never_do],
    [say.style, linesOf(code_style_follow)],
  ];
  return {
    ...requested(task_goal),
    summary: task_goal,
    acceptance: acceptance_criteria.map(({ name, description }) => `${name}: ${description}`),
    decisions: rules.flatMap(([title, items]) => items.map((item) => ({ answer: `${title}: ${item}` }))),
  };
}
