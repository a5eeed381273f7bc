import { linkCounter } from "../limits.js";
import { atLine, invalidPlan, quote } from "../problems.js";
import { duplicateId } from "../task-graph.js";
import { tell } from "./compare.js";
import type { FoundTask, Reading } from "./reading.js";
import type { List } from "./spec-kit-items.js";
import { namedIn, proseOf, statedOrders } from "./stated-order.js";

/**
 * Adds the order that the list itself gives. Neighbours marked [P] under one heading form a step, every other task is
 * a step of its own, and each step waits for the one before it.
 */
export function inListOrder(tasks: readonly FoundTask[], list: List, reading: Reading): FoundTask[] {
  const { items } = list;
  const { what } = reading;
  const steps: string[][] = [];
  const stepOf = new Map<string, number>();
  for (const [place, { id, parallel, section, line }] of items.entries()) {
    if (stepOf.has(id)) throw invalidPlan(what, [atLine(line, duplicateId(id))]);
    const previous = items[place - 1];
    if (!(parallel && previous?.parallel && previous.section === section)) steps.push([]);
    steps.at(-1)?.push(id);
    stepOf.set(id, steps.length - 1);
  }
  tell(unreadOrders(tasks, list, stepOf), reading);
  const count = linkCounter(what);
  return tasks.map((task) => {
    const step = stepOf.get(task.id) ?? 0;
    const later = task.dependsOn.find((id) => (stepOf.get(id) ?? 0) > step);
    if (later !== undefined) {
      const problem = `${quote(task.id)} is said to wait for ${quote(later)}, which the list puts after it. Move one of them.`;
      throw invalidPlan(what, [atLine(task.line, problem)]);
    }
    const before = steps[step - 1] ?? [];
    count(before.length);
    return { ...task, dependsOn: [...before, ...task.dependsOn] };
  });
}

/** People have more ways to state an order than are read. One that is missed matters only within a step. */
function unreadOrders(
  tasks: readonly FoundTask[],
  { items, notes }: List,
  stepOf: ReadonlyMap<string, number>,
): string[] {
  const stated = new Map(tasks.map(({ id, dependsOn }) => [id, new Set(dependsOn)]));
  const unordered = (one: string, other: string) =>
    one !== other &&
    stepOf.has(one) &&
    stepOf.get(one) === stepOf.get(other) &&
    !stated.get(one)?.has(other) &&
    !stated.get(other)?.has(one);
  const notice = (line: number, one: string, other: string | undefined) => {
    if (other === undefined) return [];
    const words = `No order between ${one} and ${other} is read here, so they run side by side.`;
    return [atLine(line, `${words} If one has to wait, write "depends on" and the other's id in its text.`)];
  };
  const inTasks = items.flatMap((item) =>
    proseOf(item).flatMap(({ text, number }) =>
      notice(
        number,
        item.id,
        namedIn(text).find((id) => unordered(item.id, id)),
      ),
    ),
  );
  const inNotes = notes.flatMap(({ text, number }) => {
    if (statedOrders(text).length > 0) return [];
    // "T002, T003 and T004" is one group, and says nothing of an order within it.
    const [first = "", ...rest] = namedIn(text.replace(/(?<=\d)(?:\s?(?:,? and|[,&+/、，])\s?T\d+)+/g, ""));
    return notice(
      number,
      first,
      rest.find((id) => unordered(first, id)),
    );
  });
  return [...inTasks, ...inNotes];
}
