import { isDeepStrictEqual } from "node:util";
import { GatewrightError } from "@gatewright/core";
import { limitTasks } from "../limits.js";
import { invalidPlan, quote } from "../problems.js";
import { waitsFor } from "./compare.js";
import { isDone, objectiveOf } from "./fields.js";
import type { PlanSource, Reading } from "./reading.js";

type Fields = Record<string, unknown>;

/** Turns parsed JSON or YAML into our plan's shape. `path` leads to the tasks in it, and `source` names another tool. */
export function fromData(data: unknown, reading: Reading): { value: unknown; path: string[]; source?: PlanSource } {
  if (!isFields(data)) return { value: data, path: [] };
  if (Array.isArray(data.subtasks) && data.tasks === undefined) {
    const value = {
      goal: objectiveOf(data.name, data.desc),
      acceptance: statements(data.contracts),
      tasks: translate(data.subtasks, reading),
    };
    return { value, path: ["subtasks"], source: "skein" };
  }
  const tag = chooseTag(data, reading);
  if (tag) return { value: { tasks: translate(tag.tasks, reading) }, path: tag.path, source: "task-master" };

  const [key = "tasks", tasks] = Object.entries(data).find(([name]) => name.toLowerCase() === "tasks") ?? [];
  if (!Array.isArray(tasks)) return { value: data, path: [key] };
  const isTaskMaster = tasks.some((task) => isFields(task) && "title" in task && "dependencies" in task);
  if (isTaskMaster && (reading.tag ?? "master") !== "master") throw noSuchTag(["master"], reading);
  const value = { ...data, [key]: translate(tasks, reading) };
  return { value, path: [key], source: isTaskMaster ? "task-master" : undefined };
}

/** Task Master keeps each tag's tasks under its name. Before it had tags they were at the top, and some files have both. */
function chooseTag(data: Fields, reading: Reading) {
  const holder = isFields(data.tags) ? ["tags"] : [];
  const tags = Object.entries(isFields(data.tags) ? { ...data, ...data.tags } : data).flatMap(([name, tag]) =>
    isFields(tag) && Array.isArray(tag.tasks)
      ? [{ name, tasks: tag.tasks, path: [...(data[name] === tag ? [] : holder), name, "tasks"] }]
      : [],
  );
  if (tags.length === 0) return undefined;
  const hasOwn = Array.isArray(data.tasks) && data.tasks.length > 0;
  const filled = tags.filter(({ tasks }) => tasks.length > 0);
  const names = (reading.tag === undefined ? filled : tags).map(({ name }) => name);
  const only = filled.length === 1 && !hasOwn ? filled[0] : undefined;
  const chosen =
    reading.tag === undefined
      ? (filled.find(({ name }) => name === "master") ?? only)
      : tags.find(({ name }) => name === reading.tag);
  if (!chosen && reading.tag !== undefined) throw noSuchTag(names, reading);
  if (!chosen && !hasOwn && filled.length > 0) {
    throw invalidPlan(reading.what, [
      `It has no tasks under "master". Choose one of the tags ${listed(names)} with --tag.`,
    ]);
  }
  const others = names.filter((name) => name !== chosen?.name);
  if (reading.tag === undefined && others.length > 0) {
    reading.onNotice(`The tasks under ${listed(others)} are not read. Choose another tag with --tag.`);
  }
  if (chosen && hasOwn)
    reading.onNotice(`The tag ${quote(chosen.name)} is read, and the tasks outside any tag are not.`);
  return chosen ?? (hasOwn ? undefined : tags[0]);
}

function noSuchTag(names: readonly string[], { what, tag = "" }: Reading): GatewrightError {
  return new GatewrightError("invalid-input", `${what} has no tag ${quote(tag)}. Choose from ${listed(names)}.`);
}

/** Fills in our fields from those of Task Master and skein. All other keys are left for validation to judge. */
function translate(tasks: readonly unknown[], reading: Reading): unknown[] {
  limitTasks(tasks.length, reading.what);
  const ids = new Set(tasks.map((task) => (isFields(task) ? String(task.id) : "")));
  // Only whole tasks run, so to wait for the subtask 3.2 is to wait for task 3.
  const whole = (id: unknown) => (!ids.has(String(id)) && /^(\d+)\.\d+$/.exec(String(id))?.[1]) || id;
  const translated = tasks.map((task) => {
    if (!isFields(task)) return task;
    const result: Fields = { ...task, ...ourFields(task) };
    if (task.depends_on !== undefined && isDeepStrictEqual(task.deps, task.depends_on)) result.deps = undefined;
    if (Array.isArray(task.dependencies)) {
      result.dependencies = task.dependencies.flatMap((id) =>
        whole(id) !== id && whole(id) === String(task.id) ? [] : [whole(id)],
      );
    }
    return result;
  });
  noteWhatIsLost(translated.filter(isFields), reading);
  return translated;
}

/** Whatever the task does not already give under our own name. Keys may be in any letter case. */
function ourFields(task: Fields): Fields {
  const given = Object.entries(task).filter(([, value]) => value !== null);
  const theirs = Object.fromEntries(given.map(([key, value]) => [key.toLowerCase(), value]));
  const find = (pattern: RegExp) => given.find(([key]) => pattern.test(key));
  const ours: Fields = {};
  if (theirs.sid !== undefined) ours.id = theirs.sid;
  if (theirs.sid !== undefined && !find(/^estimate.+/i)) ours.estimateMinutes = theirs.estimate;
  if (!find(/^objectives?$/i)) {
    const { title, name, description, desc, details, subtasks } = theirs;
    ours.objective = objectiveOf(title ?? name, description ?? desc, details, steps(subtasks));
  }
  const [key = "acceptance", acceptance] = find(/^acceptance([_ -]?criteria)?$/i) ?? [];
  if (!Array.isArray(acceptance)) ours[key] = statements(acceptance ?? theirs.验收 ?? theirs.teststrategy);
  if (theirs.done === undefined && isDone(String(theirs.status))) ours.done = true;
  return ours;
}

function noteWhatIsLost(tasks: readonly Fields[], { onNotice }: Reading): void {
  const deferred = tasks.filter(({ status }) => status === "deferred").map(({ id }) => String(id));
  if (deferred.length > 0) onNotice(`Deferred tasks count as still to do: ${listed(deferred)}.`);

  const dependencies = (task: unknown) =>
    isFields(task) && Array.isArray(task.dependencies) ? task.dependencies.map(String) : [];
  const graph = new Map(tasks.map((task) => [String(task.id), dependencies(task)]));
  for (const task of tasks) {
    const id = String(task.id);
    const outside = (Array.isArray(task.subtasks) ? task.subtasks : []).flatMap(dependencies).find((subtask) => {
      const [other = "", part] = subtask.split(".");
      return part !== undefined && other !== id && graph.has(other) && !waitsFor(id, other, graph);
    });
    if (outside === undefined) continue;
    onNotice(
      `A subtask of ${quote(id)} waits for ${quote(outside)}, but only the dependencies of whole tasks are read.`,
    );
    return;
  }
}

/** Subtasks as a checklist for the objective. */
function steps(subtasks: unknown): string {
  const lines = (Array.isArray(subtasks) ? subtasks : []).map((subtask) => {
    const { title, description, details, status }: Fields = isFields(subtask) ? subtask : { title: subtask };
    const done = isDone(String(status));
    const text = objectiveOf(title, description, done ? undefined : details) ?? "";
    return `- [${done ? "x" : " "}] ${text.replace(/\n+/g, "\n  ")}`;
  });
  return lines.join("\n");
}

function statements(given: unknown): string[] | undefined {
  const all = [given].flat().flatMap((item) => objectiveOf(item) ?? []);
  return all.length > 0 ? all : undefined;
}

function listed(names: readonly string[]): string {
  return `${names.slice(0, 20).map(quote).join(", ")}${names.length > 20 ? ", …" : ""}`;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
