import { type Claim, contestedClaims, type FileTask } from "./claims.js";
import { lineUp } from "./line-up.js";
import { type TaskNode, taskGraph } from "./task-graph.js";

/** A dependency that `orderOverlaps` added, and a path that both tasks may change. */
export interface AddedOrder {
  before: string;
  after: string;
  path: string;
}

/** Tasks that must come before another, each with a path that they share with it. */
type Rivals = Map<TaskNode, string>;

/** The last task to hold a place whole, and those that have held a part of it since. */
interface Holders {
  whole?: TaskNode;
  partsSince: Rivals;
}

/**
 * Adds the dependencies that keep tasks whose `files` overlap from running at once. Each one leads from an earlier task
 * in the plan to a later one, none makes a cycle and none follows from the others. The input is left as it is, and
 * plan order is kept. Throws `invalid-plan` on a bad graph.
 */
export function orderOverlaps<T extends FileTask>(tasks: readonly T[]): { tasks: T[]; added: AddedOrder[] } {
  const { nodes } = taskGraph(tasks);
  const claimsOf = contestedClaims(nodes);
  const takeTurn = turnTaker();
  const link = linker();
  const links = new Map(lineUp(nodes, claimsOf).map((node) => [node, link(node, takeTurn(node, claimsOf(node)))]));

  const added: AddedOrder[] = [];
  const ordered = nodes.map((node) => {
    const { task } = node;
    const own = links.get(node) ?? [];
    for (const order of own) added.push(order);
    if (own.length === 0) return task;
    return { ...task, dependsOn: [...(task.dependsOn ?? []), ...own.map(({ before }) => before)] };
  });
  return { tasks: ordered, added };
}

/** Given tasks in line, finds the latest holders of what each claims. Earlier holders are already ahead of those. */
function turnTaker(): (node: TaskNode, claims: readonly Claim[]) => Rivals {
  const places = new Map<string, Holders>();
  return (node, claims) => {
    const rivals: Rivals = new Map();
    for (const { place, whole, path } of claims) {
      const holders: Holders = places.get(place) ?? { partsSince: new Map() };
      if (holders.whole && !rivals.has(holders.whole)) rivals.set(holders.whole, path);
      if (whole) for (const [holder, part] of holders.partsSince) rivals.set(holder, part);
      else holders.partsSince.set(node, path);
      places.set(place, whole ? { whole: node, partsSince: new Map() } : holders);
    }
    return rivals;
  };
}

/** Given tasks in line, makes each depend on those of its rivals that it does not follow yet. */
function linker(): (node: TaskNode, rivals: Rivals) => AddedOrder[] {
  const placed = new Map<TaskNode, { position: number; rivals: Rivals }>();
  const positionOf = (node: TaskNode) => placed.get(node)?.position ?? 0;

  return (node, rivals) => {
    placed.set(node, { position: placed.size, rivals });
    // Latest first, since following one rival may mean following earlier ones too.
    const latestFirst = [...rivals].sort(([a], [b]) => positionOf(b) - positionOf(a));
    const floor = positionOf(latestFirst.at(-1)?.[0] ?? node);
    const unordered = new Set(rivals.keys());
    const seen = new Set<TaskNode>();

    function strikeOut(start: readonly TaskNode[]): void {
      const pending = [start];
      while (unordered.size > 0 && pending.length > 0) {
        for (const ancestor of pending.pop() ?? []) {
          if (seen.has(ancestor) || positionOf(ancestor) < floor) continue;
          seen.add(ancestor);
          unordered.delete(ancestor);
          // An ancestor follows its own rivals, which saves walking all the way back to one that many tasks share.
          const known = placed.get(ancestor)?.rivals ?? new Map();
          for (const rival of known.size < unordered.size ? known.keys() : unordered) {
            if (known.has(rival)) unordered.delete(rival);
          }
          pending.push(ancestor.dependencies);
        }
      }
    }

    const dependencies = [...node.dependencies];
    node.dependencies = dependencies;
    strikeOut(dependencies);
    const added: AddedOrder[] = [];
    for (const [rival, path] of latestFirst) {
      if (!unordered.has(rival)) continue;
      dependencies.push(rival);
      added.push({ before: rival.task.id, after: node.task.id, path });
      strikeOut([rival]);
    }
    return added.reverse();
  };
}
