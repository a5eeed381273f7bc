import { limitTasks, linkCounter } from "../limits.js";
import { atLine, invalidPlan, quote } from "../problems.js";
import { unknownId } from "../task-graph.js";
import { isNothing, itemsIn, nameIn, proseIn, splitRow } from "./cells.js";
import { tell } from "./compare.js";
import { isDone, minutesIn, objectiveOf } from "./fields.js";
import { pathsIn, withoutGlob } from "./paths.js";
import type { FoundTask, Reading } from "./reading.js";
import { referenceReader } from "./references.js";
import type { Column, Table } from "./table-shape.js";

const TOTAL = /^((sub|grand )?totals?|合计|总计|小计)[:：]?$/i;
const YES = /^(y|yes|true|x|是)$/i;
const NUMBERED =
  /^(?:task\s*|任务\s*)?([a-z]{0,4}-?\d+(?:[.-]\d+)*[a-z]?)(?:\s*[:：]\s*|[.)]?\s+(?:[-–—]\s+)?)(\S.*)/is;

/** The rows of these tables as one list of tasks. Throws `invalid-plan` for a row or a reference that is not clear. */
export function tableTasks(tables: readonly Table[], reading: Reading): FoundTask[] {
  const { what } = reading;
  limitTasks(tables.flatMap(({ rows }) => rows).length, what);
  const problems: string[] = [];
  const notices: string[] = [];
  const rows = tables.flatMap((table) => readRows(table, problems, notices));
  const tasks = rows.map(({ task }) => task);
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const read = referenceReader(tasks);
  const count = linkCounter(what);
  for (const { task, cell } of problems.length > 0 ? [] : rows) {
    const named = (column: Column) =>
      itemsIn(cell(column)).flatMap((item, _, all) => {
        const ids = read(item, all.length === 1);
        if (!ids && column === "dependsOn") problems.push(atLine(task.line, unknownId(task.id, item.text)));
        else if (!ids) notices.push(atLine(task.line, `${quote(item.text)} names no task, so it gives no order.`));
        count(ids?.length ?? 0);
        return ids ?? [];
      });
    for (const id of [...named("dependsOn"), ...named("alsoDependsOn")]) task.dependsOn.push(id);
    for (const id of named("blocks")) byId.get(id)?.dependsOn.push(task.id);
  }
  tell(notices, reading);
  if (problems.length > 0) throw invalidPlan(what, problems);
  return tasks;
}

function readRows({ headings, columns, rows }: Table, problems: string[], notices: string[]) {
  const idPlace = columns.id ?? columns.title ?? 0;
  const unit = /\b(h|hrs?|hours?|days?)\b|小时|天/i.exec(headings[columns.estimate ?? -1] ?? "")?.[0].toLowerCase();
  const asksIfDone = /done|complete|完成/i.test(headings[columns.status ?? -1] ?? "");
  const isFinished = (status: string) => isDone(status) || (asksIfDone && YES.test(status));
  return rows.flatMap(({ number: line, text }) => {
    const cells = splitRow(text);
    const cell = (column: Column) => cells[columns[column] ?? -1] ?? "";
    const idCell = cells[idPlace] ?? "";
    const name = nameIn(idCell);
    const [first = "", ...others] = cells.filter((content) => content !== "");
    const isCaption =
      others.length === 0 && (first === "" || /^\*\*.*(\s|\p{sc=Han}).*\*\*$/u.test(first.slice(0, 200)));
    const isTotal = (name === "" || idCell.startsWith("**")) && TOTAL.test(nameIn(first));
    const isHeadings = name === headings[idPlace] && nameIn(cell("dependsOn")) === headings[columns.dependsOn ?? -1];
    if (isCaption || isTotal || isHeadings) return [];

    const size = `This row has ${cells.length} cells under ${headings.length} headings.`;
    if (cells.length < headings.length) notices.push(atLine(line, `${size} The last are taken to be empty.`));
    if (cells.slice(headings.length).some((content) => content !== "")) {
      problems.push(atLine(line, `${size} Write a | in a cell as \\|.`));
    } else if (name === "" || /^[-–—]$/.test(idCell)) {
      problems.push(atLine(line, `This row has no id under ${quote(headings[idPlace] ?? "")}. Give it one.`));
    }

    const [, id = name, title] = (columns.id === undefined && !idCell.startsWith("`") && NUMBERED.exec(name)) || [];
    const titles = columns.id === undefined ? [title] : proseIn(cell("title"));
    const task: FoundTask = {
      id,
      objective: objectiveOf(...titles, ...proseIn(cell("description"))),
      files: unlessEmpty(filesIn(cell("files"))),
      dependsOn: [],
      estimateMinutes: minutesIn(nameIn(cell("estimate")), unit),
      acceptance: unlessEmpty(proseIn(cell("acceptance"), /;(?:\s|$)|[；\n]/)),
      done: isFinished(nameIn(cell("status"))) || /^~~.*~~$/.test(idCell) || undefined,
      line,
    };
    return [{ task, cell }];
  });
}

function filesIn(cell: string): string[] {
  return itemsIn(cell).flatMap(({ text, exact }) => {
    if (!exact && isNothing(text)) return [];
    const isPath = exact || (/^[^\s(（]\S*$/.test(text) && /[./\\]|file$/.test(text));
    return isPath ? withoutGlob(text.replaceAll("\\", "/")) : pathsIn(text.replace(/^(\S+)/, "`$1`"));
  });
}

function unlessEmpty(list: string[]): string[] | undefined {
  return list.length > 0 ? list : undefined;
}
