import type { Workflow } from "@gatewright/core";
import { criticalPath } from "../critical-path.js";
import type { GraphTask } from "../task-graph.js";

/** A directed graph to draw. Cycles are allowed, and ids, labels and statuses may be any text. */
export interface Diagram {
  /** Top to bottom if it is not given. */
  direction?: "down" | "right";
  /** A node with no label shows its id. An emphasised node or edge is drawn heavier. */
  nodes: { id: string; label?: string; status?: string; emphasis?: boolean }[];
  edges: { from: string; to: string; label?: string; emphasis?: boolean }[];
}

/**
 * A plan's tasks, with the critical path emphasised. A label is the id and the first line of the objective. `status`
 * gives a task's status; without one, a task marked done is "done". Throws `invalid-plan` on a bad graph.
 */
export function planDiagram(
  tasks: readonly (GraphTask & { objective?: string; done?: boolean })[],
  { status }: { status?: (id: string) => string | undefined } = {},
): Diagram {
  const { ids } = criticalPath(tasks);
  const previous = new Map(ids.map((id, place) => [id, ids[place - 1]]));
  return {
    nodes: tasks.map(({ id, objective, done }) => {
      const [title] = objective?.trim().split(/[\r\n]/, 1) ?? [];
      return {
        id,
        label: title && title !== id ? `${id}: ${title}` : id,
        status: status?.(id) ?? (done ? "done" : undefined),
        emphasis: previous.has(id),
      };
    }),
    edges: tasks.flatMap(({ id, dependsOn = [] }) =>
      dependsOn.map((from) => ({ from, to: id, emphasis: previous.get(id) === from })),
    ),
  };
}

/** A workflow's phases and the transitions that it declares. The start comes first, and is emphasised. */
export function workflowDiagram(
  { start, phases }: Pick<Workflow, "start" | "phases">,
  { status }: { status?: (phase: string) => string | undefined } = {},
): Diagram {
  const names = [...new Set([start, ...Object.keys(phases)])];
  return {
    nodes: names.map((id) => ({ id, status: status?.(id), emphasis: id === start })),
    edges: names.flatMap((from) => [...new Set(phases[from]?.next)].map((to) => ({ from, to }))),
  };
}

/** Text on one line, with no character that could steer a terminal or break an XML document. */
export function printable(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, "\ufffd");
}
