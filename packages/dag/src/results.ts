import { GatewrightError } from "@gatewright/core";
import { quote } from "./problems.js";
import type { ScheduleResult, TaskOutcome } from "./schedule-types.js";
import { type GraphTask, type TaskGraph, type TaskNode, walkUp } from "./task-graph.js";

/** A task's `result`. Only its ancestors can be read: whether any other task is done by now is a matter of timing. */
export function resultReader<R>(
  node: TaskNode,
  outcomeOf: (node: TaskNode) => TaskOutcome<R> | undefined,
): (id: string) => R {
  const unseen = walkUp(node);
  const seen = new Map<string, TaskOutcome<R> | undefined>();
  return (id) => {
    while (!seen.has(id)) {
      const { value: ancestor } = unseen.next();
      if (!ancestor) break;
      seen.set(ancestor.task.id, outcomeOf(ancestor));
    }
    const outcome = seen.get(id);
    if (outcome?.status === "done") return outcome.value;
    const message = `Task ${quote(node.task.id)} asked for the result of ${quote(id)}. Add that to its dependsOn.`;
    throw new GatewrightError("invalid-input", message);
  };
}

/** Marks each task with no outcome as skipped, because of a failed task that it depends on or else the first to fail. */
export function collectResult<R>(
  { nodes, sorted }: TaskGraph<GraphTask>,
  byIndex: (TaskOutcome<R> | undefined)[],
  firstFailed: string | undefined,
): ScheduleResult<R> {
  const blame = ({ index, task }: TaskNode) => {
    const outcome = byIndex[index];
    if (outcome?.status === "failed") return outcome.cancelledBy ?? task.id;
    return outcome?.status === "skipped" ? outcome.because : undefined;
  };
  if (firstFailed !== undefined) {
    for (const { index, dependencies } of sorted) {
      const because = dependencies.map(blame).find((id) => id !== undefined) ?? firstFailed;
      byIndex[index] ??= { status: "skipped", because, attempts: 0 };
    }
  }
  const outcomes = new Map<string, TaskOutcome<R>>();
  for (const { task, index } of nodes) {
    const outcome = byIndex[index];
    if (outcome) outcomes.set(task.id, outcome);
  }
  return { ok: firstFailed === undefined, outcomes };
}
