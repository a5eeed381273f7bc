import type { PlanTask } from "@gatewright/dag";
import { code } from "../text/index.js";

/* A planner's words as cells of a table, written so that dag's reader gives them back exactly. */

/** The reader leaves the escapes of a longer cell as they are. */
const LONGEST_CELL = 20_000;

const PLAIN_CODE = /((?<![`\\])`[^`\\|\s\p{C}](?:[^`\\|\p{C}\p{Zl}\p{Zp}\u00a0]*[^`\\|\s\p{C}])?`(?!`))/u;
/** Markup, and whatever would start a link, inside which no escape counts. */
const MARKUP = /[\\`*[\]<|~@]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&(?=#?\w)|:(?=\/\/)|(?<=www)\./giu;
/** The reader takes a bare no-break space for a plain one. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u00a0]/gu;
/** It could be one of the ways to write "none", which the reader takes for an empty cell. */
const LIKE_NOTHING = /^[(（]?\s*([-–—−/∅]*|n(one\.?|\/?a|il|ull|othing|o dependenc\w+)|[无無](依赖)?|没有)\s*[)）]?$/i;

// The reader knows no entity above six digits, and such a character needs none.
const entity = (character: string) => {
  const point = character.codePointAt(0) ?? 0;
  return point < 1e6 ? `&#${point};` : character;
};

/** Plain code spans stay as they are, since the reader keeps them. `more` escapes what else splits the cell. */
function sentence(words: string, more: (escaped: string) => string): string {
  if (LIKE_NOTHING.test(words.trim())) return words.trim().replace(/^./u, entity).replace(UNSEEN, entity);
  const parts = words.trim().split(PLAIN_CODE);
  const escaped = (part: string) => more(part.replace(MARKUP, "\\$&")).replace(UNSEEN, entity);
  return parts.map((part, place) => (place % 2 === 1 ? part : escaped(part))).join("");
}

export const objectiveCell = (objective: string) => sentence(objective, (part) => part.replaceAll("\n", "<br>"));

/** The same words outside a table, on one line. */
export const oneLine = (words: string) => sentence(words, (part) => part);

/** One criterion. In its cell a semicolon or a line break would begin the next. */
const criterion = (words: string) => sentence(words, (part) => part.replaceAll(";", "\\;").replaceAll("；", entity));

export const acceptanceCell = (criteria: readonly string[]) => criteria.map(criterion).filter(Boolean).join("<br>");

/** Backticks can't hold every id exactly. */
export const idCell = (id: string) =>
  /[\\`|\p{C}\p{Zl}\p{Zp}\u00a0]/u.test(id) ? id.replace(/[^\p{L}\p{N}]/gu, entity) : code(id);

/** What a table can't hold of a subtask, as messages for its planner. */
export function cellProblems({ id, objective = "", acceptance = [], files = [] }: PlanTask): string[] {
  const tooLong = [objectiveCell(objective), acceptanceCell(acceptance)].some(({ length }) => length > LONGEST_CELL);
  return [
    ...(tooLong ? [`Subtask "${id}" says too much for one row of a table. Shorten it, or split it.`] : []),
    ...files
      .filter((path) => path.includes("*") || path.search(UNSEEN) >= 0)
      .map((path) => `Subtask "${id}" lists ${JSON.stringify(path)}. Give plain paths or folders, with no globs.`),
  ];
}
