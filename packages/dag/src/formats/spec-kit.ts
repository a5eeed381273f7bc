import { linkCounter } from "../limits.js";
import { atLine, invalidPlan } from "../problems.js";
import { unknownId } from "../task-graph.js";
import { isDone, minutesIn, objectiveOf } from "./fields.js";
import type { Line } from "./markdown-lines.js";
import { isAtRoot, pathsIn } from "./paths.js";
import type { FoundTask, Reading } from "./reading.js";
import { finder } from "./references.js";
import type { ListItem } from "./spec-kit-items.js";
import { proseOf, type Span, statedOrders } from "./stated-order.js";

/** A list's tasks, with only the dependencies that it states in words. */
export function statedTasks(items: readonly ListItem[], notes: readonly Line[], { what }: Reading): FoundTask[] {
  const tasks = withFullPaths(items.map(describe));
  const places = new Map(tasks.map(({ id }, place) => [id, place]));
  const count = linkCounter(what);
  const problems: string[] = [];
  const link = ({ text, number }: Pick<Line, "text" | "number">, own?: string) => {
    const among = ([first, last]: Span) => {
      const [from, to] = [places.get(first), places.get(last)];
      if (from !== undefined && to !== undefined) return tasks.slice(Math.min(from, to), Math.max(from, to) + 1);
      if (own) problems.push(atLine(number, unknownId(own, from === undefined ? first : last)));
      return [];
    };
    for (const order of statedOrders(text, own)) {
      const [before, after] = [order.before.flatMap(among), order.after.flatMap(among)];
      count(before.length * after.length);
      // "Setup (T001-T004) → T002 ..." goes on to speak of one of them, and states no order.
      if (!own && after.some((task) => before.includes(task))) continue;
      for (const task of after) for (const other of before) if (other !== task) task.dependsOn.push(other.id);
    }
  };
  for (const item of items) for (const part of proseOf(item)) link(part, item.id);
  for (const note of notes) link(note);
  if (problems.length > 0) throw invalidPlan(what, problems);
  return tasks;
}

/** A list gives a file's whole path once, and after that only its name. Folders are taken as they are written. */
function withFullPaths(tasks: readonly FoundTask[]): FoundTask[] {
  const full = [...new Set(tasks.flatMap(({ files = [] }) => files))].filter((path) => path.includes("/"));
  const find = finder([full], (path) => path.slice(path.lastIndexOf("/") + 1));
  const whole = (path: string) => (path.includes("/") || isAtRoot(path) ? path : (full[find(path) ?? -1] ?? path));
  return tasks.map((task) => ({ ...task, files: task.files && [...new Set(task.files.map(whole))] }));
}

function describe({ id, line, title, body, ticked }: ListItem): FoundTask {
  const prose = body.filter(({ isCode }) => !isCode).map(({ text }) => text);
  const field = (name: RegExp) =>
    prose.flatMap((text) => {
      const [, label = "", value = ""] = /^[\s*-]{0,20}([\p{L} ()]{2,30})\**[:：]\**(.*)/u.exec(text) ?? [];
      return name.test(label) ? [value.trim()] : [];
    });
  const listed = field(/^(files?|paths?|文件)/i).flatMap((value) => pathsIn(value));
  const files = [...new Set([...pathsIn(title), ...(listed.length > 0 ? listed : prose.flatMap(pathsIn))])];
  const heading = title.replace(/\[P\] ?/gi, "").replace(/^[\s:：.–—*-]+/, "");
  const details = body
    .map(({ text }) => text)
    .join("\n")
    .trimEnd()
    .replace(/\n-{3,}$/, "");
  return {
    id,
    objective: objectiveOf(heading, details),
    files: files.length > 0 ? files : undefined,
    dependsOn: [],
    estimateMinutes: minutesIn(field(/^estimate/i)[0] ?? ""),
    done: ticked || field(/^(status|状态)$/i).some(isDone) || undefined,
    line,
  };
}
