import { atLine, invalidPlan } from "../problems.js";
import { nameIn, splitRow } from "./cells.js";
import { type Account, lacking, tell, withDetails } from "./compare.js";
import { inListOrder } from "./list-order.js";
import type { Line } from "./markdown-lines.js";
import type { FoundTask, PlanSource, Reading } from "./reading.js";
import { statedTasks } from "./spec-kit.js";
import { listItems } from "./spec-kit-items.js";
import { tableTasks } from "./table.js";
import { findTables, type Table } from "./table-shape.js";

/** A table or a list. `tasks` has the dependencies that it states, and `ordered` adds any that its layout gives. */
export interface Written extends Account {
  source: PlanSource;
  /** It does not claim to state every dependency. */
  isPartial: boolean;
  ordered(): readonly FoundTask[];
}

/** The tasks that a document writes out, as opposed to those that it draws. Of a list and a table, the longer counts. */
export function writtenTasks(
  lines: readonly Line[],
  drawn: readonly FoundTask[] | undefined,
  reading: Reading,
): Written | undefined {
  const { items, notes } = listItems(lines, reading);
  const all = findTables(lines);
  const named = all.filter(({ columns }) => (columns.id ?? columns.title) !== undefined);
  const unordered = named.filter((table) => !isOrdered(table));
  // A table with no heading for an id counts only if the file has nothing better.
  const tables = (named.some(isOrdered) || drawn || items.length > 0 ? named : all).filter(isOrdered);

  if (items.length > tables.flatMap(({ rows }) => rows).length) {
    const notice = "The list of tasks is longer than this table, so the table only adds to the list's order.";
    if (tables[0]) reading.onNotice(atLine(tables[0].line, notice));
    const rows = new Map(tables.flatMap(asSentences).map((row) => [row.number, row]));
    const stated = [...notes.filter(({ number }) => !rows.has(number)), ...rows.values()];
    const tasks = statedTasks(items, stated, reading);
    return {
      name: "list",
      source: "spec-kit",
      isPartial: true,
      tasks,
      ordered: () => inListOrder(tasks, { items, notes: stated }, reading),
    };
  }
  if (tables.length > 0) {
    const similar = unordered.find(({ columns }) => columns.id !== undefined && columns.title !== undefined);
    if (similar) reading.onNotice(atLine(similar.line, "This table has no column of dependencies, so it is not read."));
    const odd = tables.find((table) => keyHeadings(table) !== keyHeadings(tables[0]));
    if (odd)
      reading.onNotice(atLine(odd.line, "This table has other headings than the first, but is read as tasks too."));
    const list = { name: "list", tasks: statedTasks(items, [], reading) };
    const listed = new Map(list.tasks.map((task) => [task.id, task]));
    const table = asWritten(
      tableTasks(tables, reading).map((row) => withDetails(row, listed.get(row.id))),
      false,
    );
    tell(lacking(list, table).missing, reading);
    return table;
  }
  if (drawn) {
    const describing = describingTables(unordered, drawn);
    return describing.length > 0 ? asWritten(tableTasks(describing, reading), true) : undefined;
  }
  if (!unordered[0]) return undefined;
  const problem = 'This table has no column of dependencies. Give it one with the heading "depends on".';
  throw invalidPlan(reading.what, [atLine(unordered[0].line, problem)]);
}

/** The tables with no dependencies that say more about a chart's nodes. They all have the headings of the first. */
function describingTables(tables: readonly Table[], drawn: readonly FoundTask[]): Table[] {
  const ids = new Set(drawn.map(({ id }) => id));
  const first = tables.find(({ columns, rows }) =>
    rows.some(({ text }) => ids.has(nameIn(splitRow(text)[columns.id ?? -1] ?? ""))),
  );
  return tables.filter(({ headings }) => headings.join("|") === first?.headings.join("|"));
}

/** A table's rows as a list would state them. */
function asSentences({ columns, rows }: Table): Line[] {
  return rows.map((row) => {
    const cells = splitRow(row.text).map(nameIn);
    return { ...row, text: `${cells[columns.id ?? columns.title ?? 0]} depends on ${cells[columns.dependsOn ?? -1]}` };
  });
}

/** What a table calls its tasks and their dependencies. One about libraries or risks calls them something else. */
function keyHeadings(table: Table | undefined): string {
  const { id, title, dependsOn } = table?.columns ?? {};
  return [id ?? title, dependsOn].map((place) => table?.headings[place ?? 0]?.toLowerCase()).join("|");
}

function isOrdered({ columns }: Table): boolean {
  return columns.dependsOn !== undefined;
}

function asWritten(tasks: readonly FoundTask[], isPartial: boolean): Written {
  return { name: "table", source: "table", isPartial, tasks, ordered: () => tasks };
}
