import TinyQueue from "tinyqueue";
import { ownMinutes, remainingMinutes } from "./critical-path.js";
import { layersOf } from "./layers.js";
import type { ScheduleEvent } from "./schedule-types.js";
import { countdown, type GraphTask, type TaskGraph, type TaskNode } from "./task-graph.js";

/** Decides which task may start next. It is all that differs between an eager and a layered schedule. */
export interface ReadyQueue<T extends GraphTask> {
  readonly size: number;
  pop(): TaskNode<T> | undefined;
  done(node: TaskNode<T>): void;
  /** Called when nothing is running and nothing can start. Returns whether more tasks have become ready. */
  refill(stopping: boolean): boolean;
}

export function eagerQueue<T extends GraphTask>(graph: TaskGraph<T>): ReadyQueue<T> {
  const isReady = countdown(graph.nodes);
  const roots = graph.nodes.filter(({ dependencies }) => dependencies.length === 0);
  const ready = new TinyQueue(roots, longestFirst(remainingMinutes(graph)));
  return {
    get size() {
      return ready.length;
    },
    pop: () => ready.pop(),
    done({ dependants }) {
      for (const dependant of dependants) if (isReady(dependant)) ready.push(dependant);
    },
    refill: () => false,
  };
}

export function layeredQueue<T extends GraphTask>(
  graph: TaskGraph<T>,
  emit: ((event: ScheduleEvent) => void) | undefined,
): ReadyQueue<T> {
  const isReady = countdown(graph.nodes);
  const layers = layersOf(graph);
  const unblocked = new Set(layers[0]);
  let ready: TaskNode<T>[] = [];
  let layer = 0;
  const announce = (type: "layer-started" | "layer-finished") =>
    emit?.({ type, layer, ids: (layers[layer - 1] ?? []).map(({ task }) => task.id) });
  return {
    get size() {
      return ready.length;
    },
    pop: () => ready.pop(),
    done({ dependants }) {
      for (const dependant of dependants) if (isReady(dependant)) unblocked.add(dependant);
    },
    refill(stopping) {
      if (layer > 0) announce("layer-finished");
      // A task's last dependency lies in the layer just before its own, so what is unblocked now is the next layer.
      if (stopping || unblocked.size === 0) return false;
      ready = [...unblocked].sort(longestFirst(ownMinutes)).reverse();
      unblocked.clear();
      layer++;
      announce("layer-started");
      return true;
    },
  };
}

function longestFirst(minutes: (node: TaskNode) => number): (a: TaskNode, b: TaskNode) => number {
  return (a, b) => minutes(b) - minutes(a) || a.index - b.index;
}
