import type { Claim } from "./claims.js";
import type { TaskNode } from "./task-graph.js";

/** Tasks in plan order. All before `next` have been entered, so nobody need look at them again. */
interface Queue {
  nodes: TaskNode[];
  next: number;
}

/**
 * Puts all tasks in one line, each after its dependencies. Of two tasks that overlap, the earlier in the plan comes
 * first, unless a chain of dependencies and such choices already leads the other way.
 *
 * A topological sort can't promise that: to place a task early it must pull its dependencies forward, past tasks that
 * they may overlap. So this is a depth-first walk, in which a task also pulls forward the earlier tasks that it overlaps.
 */
export function lineUp(nodes: readonly TaskNode[], claimsOf: (node: TaskNode) => Claim[]): TaskNode[] {
  const rivalsOf = rivalQueues(nodes, claimsOf);
  const states = nodes.map((): "new" | "on-stack" | "in-line" => "new");
  const line: TaskNode[] = [];
  const stack: { node: TaskNode; ahead: Iterator<TaskNode, undefined> }[] = [];
  const heldBy = new Int32Array(nodes.length).fill(-1);
  let marked = 0;

  const isNew = ({ index }: TaskNode) => states[index] === "new";
  const isHeld = ({ index }: TaskNode) => states[heldBy[index] ?? -1] === "on-stack";

  /** What depends on a task on the stack can't be pulled forward. Most plans never ask, so it is marked on demand. */
  function dependsOnStack(node: TaskNode): boolean {
    if (isHeld(node)) return true;
    for (const { node: holder } of stack.slice(marked)) {
      const reached = [holder];
      for (const { dependants } of reached) {
        for (const dependant of dependants) {
          if (isHeld(dependant)) continue;
          heldBy[dependant.index] = holder.index;
          reached.push(dependant);
        }
      }
    }
    marked = stack.length;
    return isHeld(node);
  }

  function* aheadOf(node: TaskNode): Generator<TaskNode, undefined> {
    yield* node.dependencies;
    for (const queue of rivalsOf(node)) {
      for (let at = queue.next; ; at = Math.max(at + 1, queue.next)) {
        const rival = queue.nodes[at];
        if (!rival || rival.index >= node.index) break;
        if (isNew(rival) && !dependsOnStack(rival)) yield rival;
        if (!isNew(rival) && at === queue.next) queue.next++;
      }
    }
  }

  function enter(node: TaskNode): void {
    if (!isNew(node)) return;
    states[node.index] = "on-stack";
    stack.push({ node, ahead: aheadOf(node) });
  }

  for (const node of nodes) {
    enter(node);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { value: next } = top.ahead.next();
      if (next) {
        enter(next);
      } else {
        states[top.node.index] = "in-line";
        line.push(top.node);
        stack.pop();
        marked = Math.min(marked, stack.length);
      }
    }
  }
  return line;
}

/** For each task, shared queues that between them hold every task that it overlaps. */
function rivalQueues(nodes: readonly TaskNode[], claimsOf: (node: TaskNode) => Claim[]): (node: TaskNode) => Queue[] {
  const places = new Map<string, { all: Queue; whole: Queue }>();
  const queues = nodes.map((node) =>
    claimsOf(node).map(({ place, whole }) => {
      const holders = places.get(place) ?? { all: { nodes: [], next: 0 }, whole: { nodes: [], next: 0 } };
      places.set(place, holders);
      holders.all.nodes.push(node);
      if (whole) holders.whole.nodes.push(node);
      return whole ? holders.all : holders.whole;
    }),
  );
  return ({ index }) => queues[index] ?? [];
}
