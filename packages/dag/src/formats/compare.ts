import { atLine, quote } from "../problems.js";
import type { FoundTask, Reading } from "./reading.js";
import { taskFinder } from "./references.js";

/** Each costs a walk through the graph, and no message shows this many. */
const MOST_FOUND = 200;
const MOST_TOLD = 5;

/**
 * Gives a chart's nodes the ids of the tasks that they stand for. A chart can't spell every id, so `T1_2`, or `B` with the
 * label "T1.2 Parse", stands for `T1.2`.
 */
export function alignIds(chart: readonly FoundTask[], tasks: readonly FoundTask[]): FoundTask[] {
  const ids = new Set(tasks.map(({ id }) => id));
  const free = new Set(ids);
  for (const { id } of chart) free.delete(id);
  if (free.size === 0) return [...chart];

  const find = taskFinder(tasks, (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
  const renamed = new Map<string, string>();
  for (const { id, objective = "" } of chart.filter(({ id }) => !ids.has(id))) {
    const [word = ""] = objective.replace(/^task\s+/i, "").split(/[\s:：]/, 1);
    const names = [word, id, objective, id.replace(/^\D+/, "")];
    const meant = names
      .map((name) => (ids.has(name) ? name : tasks[find(name) ?? -1]?.id))
      .find((found) => found && free.has(found));
    if (meant !== undefined && free.delete(meant)) renamed.set(id, meant);
  }
  const rename = (id: string) => renamed.get(id) ?? id;
  return chart.map((node) => ({ ...node, id: rename(node.id), dependsOn: node.dependsOn.map(rename) }));
}

/** One of two accounts of a plan, with how a message refers to it. */
export interface Account {
  name: string;
  tasks: readonly FoundTask[];
}

/**
 * What `one` has and `other` lacks. Tasks and orders are `missing`. A dependency that `other` has only by way of
 * further tasks is `implied`.
 */
export function lacking(one: Account, other: Account): { missing: string[]; implied: string[] } {
  const others = new Map(other.tasks.map(({ id, dependsOn }) => [id, [...dependsOn]]));
  const missing: string[] = [];
  const implied: string[] = [];
  for (const { id, dependsOn, line } of one.tasks) {
    if (missing.length > MOST_FOUND) break;
    const direct = new Set(others.get(id));
    if (!others.has(id))
      missing.push(atLine(line, `The ${one.name} has ${quote(id)}, and the ${other.name} does not.`));
    for (const before of new Set(dependsOn)) {
      if (direct.has(before) || !others.has(id) || !others.has(before)) continue;
      const order = `In the ${one.name} ${quote(id)} waits for ${quote(before)}, and in the ${other.name} it does`;
      if (waitsFor(id, before, others)) {
        implied.push(atLine(line, `${order} so only through other tasks.`));
        // A short cut for the walks from later tasks.
        others.get(id)?.push(before);
      } else missing.push(atLine(line, `${order} not.`));
    }
  }
  return { missing, implied };
}

/** Whether `id` depends on `before`, directly or not. The graph need not be valid. */
export function waitsFor(id: string, before: string, graph: ReadonlyMap<string, readonly string[]>): boolean {
  const found = new Set(graph.get(id));
  for (const ancestor of found) {
    if (ancestor === before) return true;
    for (const next of graph.get(ancestor) ?? []) found.add(next);
  }
  return false;
}

/** A task that keeps its own order, and takes the rest from another account of it. */
export function withDetails(task: FoundTask, details: FoundTask | undefined): FoundTask {
  if (!details) return task;
  const known = Object.entries(details).filter(([, value]) => value !== undefined);
  return { ...task, ...Object.fromEntries(known), dependsOn: task.dependsOn, line: task.line };
}

/** Passes on the first few of what may be many notices of one kind. */
export function tell(notices: readonly string[], { onNotice }: Reading): void {
  for (const notice of notices.slice(0, MOST_TOLD)) onNotice(notice);
  if (notices.length > MOST_TOLD) onNotice("There are more like those.");
}
