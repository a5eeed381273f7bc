import { GatewrightError } from "@gatewright/core";
import { atLine, invalidPlan } from "../problems.js";
import { type Account, alignIds, lacking } from "./compare.js";
import { type Fence, type Line, markdownLines } from "./markdown-lines.js";
import { draftOf, type FoundTask, isFlowchart, type PlanSource, type Reader, type Reading } from "./reading.js";
import { inListOrder, statedTasks } from "./spec-kit.js";
import { listItems } from "./spec-kit-items.js";
import { tableTasks } from "./table.js";
import { findTables, type Table } from "./table-shape.js";

const NO_PLAN =
  'No plan was found in it. Give JSON or YAML with "tasks", a Mermaid flowchart, a table with the headings "id" and ' +
  '"depends on", or a list of items like "- [ ] T001 Do this".';

/** A table or a list. `tasks` has the dependencies that it states, and `ordered` adds any that its layout gives. */
interface Written extends Account {
  source: PlanSource;
  ordered(): readonly FoundTask[];
}

/** Reads a chart, a table or spec-kit's list. Where a chart comes with one of the others, they have to agree. */
export const readMarkdown: Reader = async (text, reading) => {
  const { lines, fences } = markdownLines(text, reading.what);
  const fence = chooseChart(fences, reading);
  const written = writtenTasks(lines, fence !== undefined, reading);
  const goal = /^# Tasks: (.+)/i.exec(lines.find((line) => line.text.startsWith("# "))?.text ?? "")?.[1]?.trim();
  if (!fence) {
    if (!written) throw invalidPlan(reading.what, [NO_PLAN]);
    return draftOf(written.ordered(), [written.source], goal);
  }

  const { chartTasks } = await import("./chart.js");
  const drawn = chartTasks(fence.lines.join("\n"), fence.line, reading);
  if (!written) return draftOf(drawn, ["chart"], goal);
  const chart = { name: "chart", tasks: alignIds(drawn, written.tasks) };
  const details = new Map(written.tasks.map((task) => [task.id, task]));
  const isList = written.source === "spec-kit";
  if (isList && !reading.chart && !chart.tasks.some(({ id }) => details.has(id))) {
    reading.onNotice(
      atLine(fence.line, "This chart shows none of the listed tasks, so it is not read. --chart 1 reads it."),
    );
    return draftOf(written.ordered(), [written.source], goal);
  }

  const [unshown, unwritten] = [lacking(written, chart), lacking(isList ? withNoOrder(chart) : chart, written)];
  const differences = [...unshown.missing, ...unwritten.missing];
  if (differences.length > 0 && !reading.chart) {
    const advice = `Its chart and its ${written.name} disagree. Correct one, or choose: --chart 1 follows the chart, and --chart 0 the ${written.name}.`;
    throw invalidPlan(reading.what, [advice, ...differences]);
  }
  tell([...differences, ...(isList ? [] : [...unshown.implied, ...unwritten.implied])], reading);
  const sources: PlanSource[] = [written.source, "chart"];
  if (!isList && !reading.chart) return draftOf(written.tasks, sources, goal);
  if (details.size < written.tasks.length) return draftOf(written.tasks, sources, goal);
  return draftOf(
    chart.tasks.map((node) => withDetails(node, details.get(node.id))),
    sources,
    goal,
  );
};

function chooseChart(fences: readonly Fence[], { what, chart, onNotice }: Reading): Fence | undefined {
  const charts = fences.filter(({ language, lines }) => language === "mermaid" && isFlowchart(lines.join("\n")));
  const places = charts
    .slice(0, 10)
    .map(({ line }, place) => `${place + 1} at line ${line}`)
    .join(", ");
  if (chart === undefined && charts.length > 1) {
    onNotice(
      `There are ${charts.length} flowcharts (${places}), and the others are not read. Choose one with --chart N.`,
    );
  }
  const chosen = charts[(chart ?? 1) - 1];
  if (chosen || !chart) return chosen;
  throw new GatewrightError("invalid-input", `${what} has no flowchart ${chart}. It has ${places || "none"}.`);
}

function writtenTasks(lines: readonly Line[], hasChart: boolean, reading: Reading): Written | undefined {
  const { items, notes } = listItems(lines, reading);
  const tables = taskTables(findTables(lines), hasChart || items.length > 0, reading);
  const rows = tables.flatMap((table) => table.rows);
  if (items.length > rows.length) {
    const tasks = statedTasks(items, notes, reading);
    if (tables[0])
      reading.onNotice(atLine(tables[0].line, "This table is not read: the longer list of tasks gives the plan."));
    return { name: "list", source: "spec-kit", tasks, ordered: () => inListOrder(tasks, items, reading) };
  }
  if (tables.length === 0) return undefined;
  const listed = new Map(statedTasks(items, [], reading).map((task) => [task.id, task]));
  const tasks = tableTasks(tables, reading).map((row) => withDetails(row, listed.get(row.id)));
  const list = { name: "list", tasks: [...listed.values()] };
  tell(lacking(list, { name: "table", tasks }).missing, reading);
  return { name: "table", source: "table", tasks, ordered: () => tasks };
}

/** Those with a column of dependencies. One with no heading for an id counts only if the file has nothing better. */
function taskTables(all: readonly Table[], hasOtherPlan: boolean, { what, onNotice }: Reading): Table[] {
  const named = all.filter(({ columns }) => (columns.id ?? columns.title) !== undefined);
  const isOrdered = ({ columns }: Table) => columns.dependsOn !== undefined;
  const tables = (named.some(isOrdered) || hasOtherPlan ? named : all).filter(isOrdered);
  const unordered = named.filter((table) => !isOrdered(table));
  if (tables.length === 0 && !hasOtherPlan && unordered[0]) {
    const problem = 'This table has no column of dependencies. Give it one with the heading "depends on".';
    throw invalidPlan(what, [atLine(unordered[0].line, problem)]);
  }
  const similar = unordered.find(({ columns }) => columns.id !== undefined && columns.title !== undefined);
  if (tables.length > 0 && similar)
    onNotice(atLine(similar.line, "This table has no column of dependencies, so it is not read."));
  return tables;
}

/** A list states only some dependencies, so a chart may well show more. */
function withNoOrder({ name, tasks }: Account): Account {
  return { name, tasks: tasks.map((task) => ({ ...task, dependsOn: [] })) };
}

function withDetails(task: FoundTask, details: FoundTask | undefined): FoundTask {
  const known = Object.entries(details ?? {}).filter(([, value]) => value !== undefined);
  return { ...task, ...Object.fromEntries(known), dependsOn: task.dependsOn, line: task.line };
}

function tell(notices: readonly string[], { onNotice }: Reading): void {
  for (const notice of notices.slice(0, 5)) onNotice(notice);
  if (notices.length > 5) onNotice("There are more differences like those.");
}
