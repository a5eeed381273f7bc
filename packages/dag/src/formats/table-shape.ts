import { nameIn, splitRow } from "./cells.js";
import type { Line } from "./markdown-lines.js";

/** Headings in lower case, without separators or a remark in brackets. Of several that fit, the earlier pattern wins. */
const headings = {
  id: [/^(sid|(sub)?task(id|no|number)|stepid|(子?任务)?(id|编号|标识)|編號|key|slug)$/, /^(#|no|nr|number|序号)$/],
  title: [
    /^((sub)?task|step|item|work(item)?|(子?任[务務]|步骤))$/,
    /^((sub)?task)?(name|title)$|^(子?任务)?(名称?|名字|标题)$/,
  ],
  description: [
    /^((sub)?task)?(desc|description|objective|goal|details?|summary|what)$|^(子?任务)?(描述|说明|内容|目标)$/,
  ],
  dependsOn: [
    /^(task|direct|hard)?(depend(s|son|supon|on|ent?on|enc(y|ies))?|deps?|blockedby|prereq(uisite)?s?|predecessors?)(ids?|tasks?)?$/,
    /^(前置|直接|任务)?(依[赖賴]|前置|先决|前驱)(于|项|子?任务|关系|条件|id|编号|dependson)?$/,
    /^(requires|needs|(runs?|starts?)?after|waits(for|on)|upstream|blockers?)$/,
  ],
  files: [
    /^(target|affected|key|main)?(files?|(file)?paths?)(touched|changed|tochange|tomodify)?$|^(涉及|修改|改动|目标|相关)?(文件|路径)(范围|路径|列表)?$/,
  ],
  acceptance: [/^(acceptance(criteria)?|donewhen|definitionofdone|dod|验收(标准|条件|项)?)$/],
  estimate: [
    /^(est(imated?)?(time|minutes|mins?|hours)?|duration|time|minutes|hours)$|^(预估|预计|估计|估算|估时|耗时|工时)/,
  ],
  status: [/^(status|state|done|completed?|[状狀][态態]|完成)$/],
  blocks: [/^(blocks|unblocks|dependents|dependants|successors|被依赖|阻塞|后续任务)$/],
};

/** `alsoDependsOn` is a second column of dependencies, as where "Blocked by" stands beside "Depends on". */
export type Column = keyof typeof headings | "alsoDependsOn";

export interface Table {
  line: number;
  headings: string[];
  /** The place of each column that was recognised. */
  columns: Partial<Record<Column, number>>;
  rows: Line[];
}

/** Every table of a document. Rows that a blank line or a heading has cut off still belong to the table above them. */
export function findTables(lines: readonly Line[]): Table[] {
  const tables: Table[] = [];
  const prose = lines.filter(({ text, isCode }) => !isCode && text.trim() !== "");
  let lastRow = -1;
  for (const [place, line] of prose.entries()) {
    if (!/[|｜]/.test(line.text)) continue;
    if (!isRule(line) && startsTable(line, isRule(prose[place + 1]), line.number === lastRow + 1)) {
      const names = splitRow(line.text).map(nameIn);
      tables.push({ line: line.number, headings: names, columns: columnsOf(names), rows: [] });
    } else if (line.number !== lastRow + 1 && !looksLikeRow(line, tables.at(-1))) continue;
    else if (!isRule(line)) tables.at(-1)?.rows.push(line);
    lastRow = line.number;
  }
  return tables;
}

/** A rule in the middle of a table may only divide it, and people forget the one under the headings. */
function startsTable({ text }: Line, isRuled: boolean, followsRow: boolean): boolean {
  if (isRuled !== followsRow) return isRuled;
  const { id, title, dependsOn } = columnsOf(splitRow(text).map(nameIn));
  return dependsOn !== undefined && (id ?? title) !== undefined;
}

function looksLikeRow({ text }: Line, table: Table | undefined): boolean {
  if (/^\s*[|｜]/.test(text)) return true;
  const isProse = /^\s*([-*+]|#+) |[.。:]$/.test(text);
  return !isProse && splitRow(text).length === table?.headings.length;
}

function isRule(line: Line | undefined): boolean {
  return (
    line !== undefined &&
    /^[\s|｜:–—-]+$/.test(line.text) &&
    /[|｜]/.test(line.text) &&
    /[-–—]{2}|^[^ ]*$|:/.test(line.text.trim())
  );
}

function columnsOf(names: readonly string[]): Table["columns"] {
  const spellings = names.map((name) => {
    const plain = name.slice(0, 100).normalize("NFKC").toLowerCase();
    const [outside = ""] = plain.split("(");
    return [outside, ...outside.split("/")].map((part) =>
      part.replace(/[^\p{L}#]|(?<=\p{L}.*)#/gu, (c) => (c === "#" ? "no" : "")),
    );
  });
  const find = (pattern: RegExp) => spellings.findIndex((all) => all.some((spelling) => pattern.test(spelling)));
  const columns: Table["columns"] = Object.fromEntries(
    Object.entries(headings).flatMap(([column, patterns]) => {
      const place = patterns.map(find).find((found) => found >= 0);
      return place === undefined ? [] : [[column, place]];
    }),
  );
  const second = spellings.findIndex(
    (all, place) => place !== columns.dependsOn && all.some((name) => headings.dependsOn.some((it) => it.test(name))),
  );
  if (second >= 0) columns.alsoDependsOn = second;
  const [task = -1, name = -1] = headings.title.map(find);
  if (columns.id === undefined && task >= 0 && name >= 0) return { ...columns, id: task, title: name };
  return columns;
}
