import { fence } from "@gatewright/core";
import { type PlanTask, planDiagram, toMermaid } from "@gatewright/dag";
import type { Token, Tokens } from "marked";
import { blocks, code, firstSentence, section, table } from "../text/index.js";
import { acceptanceCell, idCell, objectiveCell, oneLine } from "./cells.js";
import { wordsFor } from "./words.js";

const COLUMNS = ["sid", "name", "depends_on", "files", "acceptance", "estimate"];
const ID_COLUMN = /^(s?id|#|编号|(sub)?task ?id)$/i;
const NAME_COLUMN = /^(name|title|(sub)?task|名称|标题|子?任务)$/i;
const ORDER_COLUMN = /^(deps?|depends([ _]on)?|dependenc(y|ies)|依赖于?|前置)$/i;
const OUR_COLUMNS = [ID_COLUMN, NAME_COLUMN, ORDER_COLUMN, /^(files?|acceptance|estimate|文件|验收(标准)?|预估)$/i];

const bare = ({ text }: Tokens.TableCell) => text.replace(/^[`*]+|[`*]+$/g, "");
const placeOf = ({ header }: Tokens.Table, column: RegExp) => header.findIndex((cell) => column.test(bare(cell)));
const idPlace = (old: Tokens.Table) => [ID_COLUMN, NAME_COLUMN].map((id) => placeOf(old, id)).find((at) => at >= 0);

function isSubtaskTable(token: Token): token is Tokens.Table {
  const found = token as Tokens.Table;
  return token.type === "table" && placeOf(found, ORDER_COLUMN) >= 0 && idPlace(found) !== undefined;
}

const isChecklist = (token: Token): token is Tokens.List =>
  token.type === "list" && token.items.some(({ task, text }: Tokens.ListItem) => task && text.startsWith("("));

const isGraph = (token: Token) =>
  token.type === "code" && /^mermaid\b/i.test(token.lang ?? "") && /^\s*(flowchart|graph)\b/m.test(token.text);

interface Implementation {
  tasks: readonly PlanTask[];
  /** The tasks that the old document holds, whose items of the checklist are therefore not a person's own. */
  previous: readonly PlanTask[];
  language: string;
}

/**
 * `implement.md`: the table, the checklist and the graph, all from the same tasks, each in place of the one in `old`.
 * Everything else stays, and so do a person's own columns, items and ticks.
 */
export async function renderImplement({ tasks, previous, language }: Implementation, old: string): Promise<string> {
  const tokens = (await import("marked")).lexer(old);
  const say = wordsFor(language).skein.implement;
  const [tables, oldList] = [tokens.filter(isSubtaskTable), tokens.find(isChecklist)];
  const nodes = tasks.map(({ id, dependsOn, estimateMinutes }) => ({ id, dependsOn, estimateMinutes }));
  const parts = [
    { heading: say.subtasks, old: tables[0], content: subtaskTable(tasks, tables) },
    { heading: say.checklist, old: oldList, content: checklist(tasks, previous, oldList) },
    { heading: say.graph, old: tokens.find(isGraph), content: fence(toMermaid(planDiagram(nodes)), "mermaid") },
  ];
  const rewritten = tokens.map((token) => {
    const part = parts.find(({ old }) => old === token);
    if (part) return part.content + token.raw.slice(token.raw.trimEnd().length);
    // The first table now has the rows of them all.
    return isSubtaskTable(token) ? "" : token.raw;
  });
  const added = parts.filter(({ old }) => !old).map(({ heading, content }) => section(heading, content));
  return blocks(rewritten.join("").trimEnd(), ...added);
}

function subtaskTable(tasks: readonly PlanTask[], tables: Tokens.Table[]): string {
  const theirs = theirColumns(tables);
  const rows = tasks.map(({ id, objective = id, dependsOn, files = [], acceptance = [], estimateMinutes }) => [
    idCell(id),
    objectiveCell(objective),
    dependsOn.map(idCell).join(", "),
    files.map(code).join(", "),
    acceptanceCell(acceptance),
    estimateMinutes === undefined ? "" : String(Number(estimateMinutes.toFixed(2))),
    ...[...theirs.values()].map((cells) => cells.get(id) ?? cells.get(idCell(id)) ?? ""),
  ]);
  return table([...COLUMNS, ...theirs.keys()], rows);
}

/** The cells of the columns that a person has added, by heading and then by subtask. */
function theirColumns(tables: Tokens.Table[]): Map<string, Map<string, string>> {
  const columns = new Map<string, Map<string, string>>();
  for (const old of tables) {
    for (const [place, heading] of old.header.entries()) {
      if (OUR_COLUMNS.some((ours) => ours.test(bare(heading)))) continue;
      const cells = columns.get(heading.text) ?? new Map<string, string>();
      columns.set(heading.text, cells);
      for (const row of old.rows) {
        const id = row[idPlace(old) ?? 0];
        if (id) cells.set(id.text, row[place]?.text ?? "").set(bare(id), row[place]?.text ?? "");
      }
    }
  }
  return columns;
}

/** The id is in brackets because an item that began with one such as `T1` would be read as a task of its own. */
function itemsOf({ id, objective = id, acceptance = [] }: PlanTask): string[] {
  const criteria = acceptance.map(oneLine).filter(Boolean);
  const items = criteria.length > 0 ? criteria : [oneLine(firstSentence(objective))];
  return items.map((item) => `(${idCell(id)}) ${item}`);
}

function checklist(tasks: readonly PlanTask[], previous: readonly PlanTask[], old?: Tokens.List): string {
  const items = old?.items ?? [];
  const firstLine = ({ text }: Tokens.ListItem) => text.split("\n", 1)[0] ?? "";
  const written = new Map(items.map((item) => [firstLine(item), item.raw.trimEnd()]));
  const ours = new Set([...previous, ...tasks].flatMap(itemsOf));
  const theirs = items.filter((item) => !ours.has(firstLine(item))).map(({ raw }) => raw.trimEnd());
  return [...tasks.flatMap(itemsOf).map((item) => written.get(item) ?? `- [ ] ${item}`), ...theirs].join("\n");
}
