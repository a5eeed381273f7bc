import { GatewrightError } from "@gatewright/core";
import { DirectedGraph } from "graphology";
import { forEachNodeInTopologicalOrder } from "graphology-dag";
import { quote } from "./problems.js";
import { type GraphTask, type TaskGraph, type TaskNode, taskGraph, walkUp } from "./task-graph.js";

/**
 * Groups ids so that each task lies in the first layer after all that it depends on. A layer keeps plan order.
 * Throws `invalid-plan` on a bad graph.
 */
export function layers<T extends GraphTask>(tasks: readonly T[]): string[][] {
  return layersOf(taskGraph(tasks)).map((layer) => layer.map(({ task }) => task.id));
}

/**
 * Returns a function that lists all that a task depends on, directly or not, by layer and then in plan order. So any
 * two tasks come in the same order in every list. Throws `invalid-plan` on a bad graph.
 */
export function ancestors<T extends GraphTask>(tasks: readonly T[]): (id: string) => string[] {
  const graph = taskGraph(tasks);
  const order = layersOf(graph).flat();
  const ranks = new Map(order.map((node, rank) => [node, rank]));
  const rankOf = (node: TaskNode<T>) => ranks.get(node) ?? 0;
  return (id) => {
    const node = graph.byId.get(id);
    if (!node) throw new GatewrightError("invalid-input", `The plan has no task ${quote(id)} to list ancestors of.`);
    return [...walkUp(node)].sort((a, b) => rankOf(a) - rankOf(b)).map(({ task }) => task.id);
  };
}

export function layersOf<T extends GraphTask>({ nodes }: TaskGraph<T>): TaskNode<T>[][] {
  // Keyed by place, not by id: graphology keeps neighbours in plain objects, which "constructor" would break.
  const graph = new DirectedGraph<{ node: TaskNode<T> }>();
  for (const node of nodes) graph.addNode(node.index, { node });
  for (const node of nodes) for (const { index } of node.dependencies) graph.mergeEdge(index, node.index);

  const found: TaskNode<T>[][] = [];
  forEachNodeInTopologicalOrder(graph, (_key, { node }, depth) => {
    found[depth] ??= [];
    found[depth].push(node);
  });
  return found.map((layer) => layer.sort((a, b) => a.index - b.index));
}
