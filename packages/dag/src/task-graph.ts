import { invalidPlan, quote } from "./problems.js";

/** All that the graph functions and the scheduler need to know of a task. */
export interface GraphTask {
  id: string;
  dependsOn?: readonly string[];
  /** 5 if it is not given. */
  estimateMinutes?: number;
}

/** A task, linked to its neighbours. Links are objects, not keys, so no id is special and no lookup is repeated. */
export interface TaskNode<T extends GraphTask = GraphTask> {
  task: T;
  /** Its place in the plan, from 0. */
  index: number;
  dependencies: readonly TaskNode<T>[];
  /** In plan order. */
  dependants: readonly TaskNode<T>[];
}

export interface TaskGraph<T extends GraphTask> {
  /** In plan order. */
  nodes: TaskNode<T>[];
  /** Each after all that it depends on. */
  sorted: TaskNode<T>[];
  byId: Map<string, TaskNode<T>>;
}

const LONGEST_CYCLE_SHOWN = 50;

const unlinked: readonly never[] = [];
const isNode = <Node>(node: Node | undefined) => node !== undefined;

/** Links the tasks, or throws `invalid-plan`. */
export function taskGraph<T extends GraphTask>(tasks: readonly T[]): TaskGraph<T> {
  const { graph, problems } = inspectGraph(tasks);
  if (problems.size > 0) throw invalidPlan("The plan", [...problems.keys()]);
  return graph;
}

/** Messages, each with the place in the plan of the task that it is about. */
export type Problems = Map<string, number | undefined>;

/** The one place where graphs are validated. The graph is of use only if there are no problems. */
export function inspectGraph<T extends GraphTask>(tasks: readonly T[]): { graph: TaskGraph<T>; problems: Problems } {
  const problems: Problems = new Map();
  const byId = new Map<string, TaskNode<T>>();
  const nodes = tasks.map((task, index) => {
    const node: TaskNode<T> = { task, index, dependencies: unlinked, dependants: unlinked };
    const { size } = byId;
    if (byId.set(task.id, node).size === size) problems.set(duplicateId(task.id), index);
    return node;
  });
  const find = (id: string) => byId.get(id);
  for (const node of nodes) {
    const { id, dependsOn = [] } = node.task;
    const found = dependsOn.map(find);
    node.dependencies = found.every(isNode) ? found : found.filter(isNode);
    if (node.dependencies === found) continue;
    for (const unknown of dependsOn.filter((other) => !byId.has(other))) {
      problems.set(unknownId(id, unknown), node.index);
    }
  }
  linkDependants(nodes);

  const isReady = countdown(nodes);
  const sorted = nodes.filter(({ dependencies }) => dependencies.length === 0);
  for (const node of sorted) {
    for (const dependant of node.dependants) if (isReady(dependant)) sorted.push(dependant);
  }
  if (sorted.length < nodes.length) problems.set(...describeCycle(nodes, new Set(sorted)));
  return { graph: { nodes, sorted, byId }, problems };
}

export function duplicateId(id: string): string {
  return `Duplicate id ${quote(id)}. Give each task an id of its own.`;
}

export function unknownId(id: string, unknown: string): string {
  return `Task ${quote(id)} depends on the unknown id ${quote(unknown)}. Add that task, or correct it.`;
}

/** Counts first: a list that grows by `push` reserves many more places than a task has dependants. */
function linkDependants<T extends GraphTask>(nodes: readonly TaskNode<T>[]): void {
  const counts = new Int32Array(nodes.length);
  for (const node of nodes) for (const { index } of node.dependencies) counts[index] = (counts[index] ?? 0) + 1;
  const lists = nodes.map((node) => {
    const list = new Array<TaskNode<T>>(counts[node.index] ?? 0);
    node.dependants = list;
    return list;
  });
  for (const node of nodes.toReversed()) {
    for (const { index } of node.dependencies) {
      const list = lists[index];
      counts[index] = (counts[index] ?? 0) - 1;
      if (list) list[counts[index]] = node;
    }
  }
}

/** Returns a function to call each time a dependency of a node is met. It says whether that was the last. */
export function countdown(nodes: readonly TaskNode[]): (node: TaskNode) => boolean {
  const met = new Int32Array(nodes.length);
  return ({ index, dependencies }) => {
    met[index] = (met[index] ?? 0) + 1;
    return met[index] === dependencies.length;
  };
}

/** Everything that `node` depends on, nearest first, found only as far as it is read. */
export function* walkUp<T extends GraphTask>(node: TaskNode<T>): Generator<TaskNode<T>, undefined> {
  const found = new Set(node.dependencies);
  for (const ancestor of found) {
    yield ancestor;
    for (const next of ancestor.dependencies) found.add(next);
  }
}

/** Every node that could not be sorted depends on another such, so following those must come round. */
function describeCycle(nodes: readonly TaskNode[], sorted: ReadonlySet<TaskNode>): [string, number | undefined] {
  const stuck = (node: TaskNode) => !sorted.has(node);
  const trail = new Set<TaskNode>();
  let at = nodes.find(stuck);
  for (; at && !trail.has(at); at = at.dependencies.find(stuck)) trail.add(at);

  const walked = [...trail];
  const ids = walked.slice(at && walked.indexOf(at)).map(({ task }) => task.id);
  const shown = ids.slice(0, LONGEST_CYCLE_SHOWN).map((id) => (/^[\p{L}\p{N}_./-]{1,80}$/u.test(id) ? id : quote(id)));
  if (ids.length > shown.length) shown.push(`(${ids.length - shown.length} more)`);
  const cycle = [...shown, shown[0]].join(" → ");
  return [`Dependency cycle: ${cycle}. Each depends on the next; remove one of those links.`, at?.index];
}
