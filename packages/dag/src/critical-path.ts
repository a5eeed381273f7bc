import { type GraphTask, type TaskGraph, type TaskNode, taskGraph } from "./task-graph.js";

const DEFAULT_MINUTES = 5;

/**
 * The chain of dependent tasks with the largest sum of `estimateMinutes`, first task first: no schedule can be
 * shorter. A task with no estimate counts as 5 minutes, and ties go to plan order. Throws `invalid-plan` on a bad graph.
 */
export function criticalPath<T extends GraphTask>(tasks: readonly T[]): { ids: string[]; minutes: number } {
  const graph = taskGraph(tasks);
  const remaining = remainingMinutes(graph);
  const longest = (nodes: readonly TaskNode[]) =>
    nodes.reduce((best, node) => (best && remaining(best) >= remaining(node) ? best : node), nodes[0]);

  const first = longest(graph.nodes.filter(({ dependencies }) => dependencies.length === 0));
  const ids: string[] = [];
  for (let node = first; node; node = longest(node.dependants)) ids.push(node.task.id);
  return { ids, minutes: first ? remaining(first) : 0 };
}

export function ownMinutes({ task }: TaskNode): number {
  return task.estimateMinutes ?? DEFAULT_MINUTES;
}

/** For each task, its own minutes plus those of the longest chain that waits for it. */
export function remainingMinutes({ sorted }: TaskGraph<GraphTask>): (node: TaskNode) => number {
  const minutes = new Float64Array(sorted.length);
  const remaining = ({ index }: TaskNode) => minutes[index] ?? 0;
  for (const node of sorted.toReversed()) {
    let after = 0;
    for (const dependant of node.dependants) after = Math.max(after, remaining(dependant));
    minutes[node.index] = ownMinutes(node) + after;
  }
  return remaining;
}
