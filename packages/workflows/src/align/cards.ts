import { blocks, bullets, code, list, offer, section, text } from "../text/index.js";
import type { Alignment } from "./align-file.js";
import { wordsFor } from "./words.js";

/** Any JSON as lines of text, since people give the style any shape. */
export function linesOf(value: unknown, name?: string): string[] {
  if (value === null || value === "") return [];
  if (typeof value !== "object") return [name ? `${name}: ${value}` : String(value)];
  if (Array.isArray(value)) return value.flatMap((item) => linesOf(item, name));
  return Object.entries(value).flatMap(([key, item]) => linesOf(item, name ? `${name}.${key}` : key));
}

export function alignmentCard(alignment: Alignment, language: string) {
  const say = wordsFor(language);
  const { align } = say;
  const { task_id, task_goal, task_type, acceptance_criteria, boundary, behavior_spec: spec } = alignment;
  const part = (title: string, items: string[]) => section(title, bullets(items) || say.none);
  const criteria = acceptance_criteria.map(({ name, description }) => `${code(name)}: ${text(description)}`);
  return {
    kind: "alignment",
    // The file will say that the user confirmed it.
    needsPerson: true,
    title: align.title(task_id),
    body: blocks(
      section(say.design.goal, text(task_goal), task_type && `${align.type}: ${code(task_type)}`),
      section(say.requirements.acceptance, list(criteria)),
      part(align.inScope, boundary.in_scope),
      part(align.outOfScope, boundary.out_of_scope),
      part(align.always, spec.always_do),
      part(align.askFirst, spec.ask_first),
      part(align.never, spec.never_do),
      part(align.style, linesOf(alignment.code_style_follow)),
    ),
    subject: alignment,
    options: offer(say, { confirm: true, adjust: true, abort: true }),
  };
}

export function adjustCard(alignment: Alignment, language: string) {
  const say = wordsFor(language);
  return {
    kind: "alignment-adjust",
    title: say.align.adjustTitle,
    subject: alignment,
    options: offer(say, {
      goal: "optional",
      criteria: "optional",
      boundary: "optional",
      style: "optional",
      abort: true,
    }),
  };
}
