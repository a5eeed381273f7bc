import fc from "fast-check";
import type { GraphTask } from "./task-graph.js";

const ids = ["__proto__", "constructor", "10", "2", "a", "a#1", "a/b", "b", "c", "d", "e", "f"];

/** Acyclic graphs with awkward ids, listed in any order. Each task also gets the given random fields. */
export function graphs(fields: Record<string, fc.Arbitrary<unknown>> = {}): fc.Arbitrary<GraphTask[]> {
  const task = fc.record({ ...fields, picks: fc.array(fc.nat(), { maxLength: 2 }) });
  return fc.array(task, { maxLength: ids.length, size: "max" }).chain((drawn) => {
    const tasks = drawn.map(({ picks, ...rest }, at) => ({
      ...rest,
      id: String(ids[at]),
      dependsOn: ids.slice(0, at).filter((_, other) => picks.some((pick) => pick % at === other)),
    }));
    return fc.shuffledSubarray(tasks, { minLength: tasks.length });
  });
}

export function chain(length: number): GraphTask[] {
  return Array.from({ length }, (_, at) => ({ id: `${at}`, dependsOn: at > 0 ? [`${at - 1}`] : [] }));
}

/** All that a task depends on, by brute force. */
export function reachable(tasks: readonly GraphTask[], id: string): Set<string> {
  const direct = (of: string) => tasks.find((task) => task.id === of)?.dependsOn ?? [];
  const found = new Set(direct(id));
  for (const next of found) for (const other of direct(next)) found.add(other);
  return found;
}
