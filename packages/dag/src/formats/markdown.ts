import { GatewrightError } from "@gatewright/core";
import { atLine, invalidPlan } from "../problems.js";
import { alignIds, lacking, tell, withDetails } from "./compare.js";
import { type Fence, markdownLines } from "./markdown-lines.js";
import { draftOf, type FoundTask, isFlowchart, type Reader, type Reading } from "./reading.js";
import { type Written, writtenTasks } from "./written.js";

const NO_PLAN =
  'No plan was found in it. Give JSON or YAML with "tasks", a Mermaid flowchart, a table with the headings "id" and ' +
  '"depends on", or a list of items like "- [ ] T001 Do this".';

/** Reads a chart, a table or spec-kit's list, or a chart together with one of the others. */
export const readMarkdown: Reader = async (text, reading) => {
  const { lines, fences } = markdownLines(text, reading.what);
  const goal = /^# Tasks: (.+)/i.exec(lines.find((line) => line.text.startsWith("# "))?.text ?? "")?.[1]?.trim();
  const fence = chooseChart(fences, reading);
  const drawn = fence && (await import("./chart.js")).chartTasks(fence.lines.join("\n"), fence.line, reading);
  const written = writtenTasks(lines, drawn, reading);
  if (!written && !drawn) throw invalidPlan(reading.what, [NO_PLAN]);
  if (!written) return draftOf(drawn ?? [], ["chart"], goal);
  if (!drawn) return draftOf(written.ordered(), [written.source], goal);

  const chart = alignIds(drawn, written.tasks);
  const ids = new Set(written.tasks.map(({ id }) => id));
  if (written.isPartial && !reading.chart && !chart.some(({ id }) => ids.has(id))) {
    reading.onNotice(atLine(fence.line, "This chart shows none of the tasks, so it is not read. --chart 1 reads it."));
    return draftOf(written.ordered(), [written.source], goal);
  }
  // With an id given twice there is nothing to compare, and validation will name it.
  const tasks = ids.size < written.tasks.length ? written.tasks : reconcile(chart, written, reading);
  return draftOf(tasks, [written.source, "chart"], goal);
};

function chooseChart(fences: readonly Fence[], { what, chart, onNotice }: Reading): Fence | undefined {
  const charts = fences.filter(({ language, lines }) => language === "mermaid" && isFlowchart(lines.join("\n")));
  const places = charts.slice(0, 10).map(({ line }, place) => `${place + 1} at line ${line}`);
  if (chart === undefined && charts.length > 1) {
    onNotice(`There are other flowcharts, which are not read. Choose one with --chart: ${places.join(", ")}.`);
  }
  const chosen = charts[(chart ?? 1) - 1];
  if (chosen || !chart) return chosen;
  throw new GatewrightError(
    "invalid-input",
    `${what} has no flowchart ${chart}. It has ${places.join(", ") || "none"}.`,
  );
}

/**
 * A table must say the same as the chart. A list states only some of the order, so the chart gives the graph, and must
 * lack nothing of the work that is still to do. A chart that was chosen by number always gives the graph.
 */
function reconcile(drawn: readonly FoundTask[], written: Written, reading: Reading): readonly FoundTask[] {
  const { name, tasks, isPartial } = written;
  const chart = { name: "chart", tasks: drawn };
  const nodes = { ...chart, tasks: drawn.map((node) => ({ ...node, dependsOn: [] })) };
  const unshown = lacking(written, chart);
  const unwritten = lacking(isPartial ? nodes : chart, written);
  const differences = [...unshown.missing, ...unwritten.missing];
  const faults = isPartial ? lacking({ name, tasks: tasks.filter(({ done }) => !done) }, chart).missing : differences;
  if (faults.length > 0 && !reading.chart) {
    const advice = `Correct one, or choose: --chart 1 follows the chart, and --chart 0 the ${name}.`;
    throw invalidPlan(reading.what, [`Its chart and its ${name} disagree. ${advice}`, ...faults]);
  }
  tell(isPartial ? differences : [...differences, ...unshown.implied, ...unwritten.implied], reading);
  if (!isPartial && !reading.chart) return tasks;
  const details = new Map(tasks.map((task) => [task.id, task]));
  return drawn.map((node) => withDetails(node, details.get(node.id)));
}
