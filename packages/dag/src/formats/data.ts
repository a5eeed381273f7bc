import { isDeepStrictEqual } from "node:util";
import { limitTasks } from "../limits.js";
import { taskShape } from "../plan.js";
import { listed, quote } from "../problems.js";
import { respell } from "../spelling.js";
import { waitsFor } from "./compare.js";
import { type Fields, isDone, isFields, objectiveOf } from "./fields.js";
import type { PlanSource, Reading } from "./reading.js";
import { chooseTag, isTag, isTaskMasters, noSuchTag } from "./tags.js";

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
  if (tag) {
    // Our own plan may be wrapped in a key such as "plan", and must not lose its checks and guards for that.
    const outer = Object.entries(data).filter(([key, value]) => key !== "tags" && !isTag(value));
    const around = isTaskMasters(tag.tasks) ? {} : { ...Object.fromEntries(outer), ...tag.fields };
    return { value: { ...around, tasks: translate(tag.tasks, reading) }, path: tag.path, source: "task-master" };
  }

  const [key = "tasks", tasks] = Object.entries(data).find(([name]) => name.toLowerCase() === "tasks") ?? [];
  if (!Array.isArray(tasks)) return { value: data, path: [key] };
  const isTaskMaster = isTaskMasters(tasks);
  if (isTaskMaster && (reading.tag ?? "master") !== "master") throw noSuchTag(["master"], reading);
  const value = { ...data, [key]: translate(tasks, reading) };
  return { value, path: [key], source: isTaskMaster ? "task-master" : undefined };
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
  noteUnreadIds(translated.filter(isFields), ids, reading);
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
  if (theirs.done === undefined && (isDone(String(theirs.status)) || theirs.completed === true)) ours.done = true;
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

/** An unknown key is dropped, but one that lists other tasks may well have been meant as an order. */
function noteUnreadIds(tasks: readonly Fields[], ids: ReadonlySet<string>, { onNotice }: Reading): void {
  // Subtasks and skein's ticked criteria have numbers of their own. Any other key is judged once.
  const passed = new Set(["subtasks", "验收done"]);
  for (const task of tasks) {
    for (const [key, value] of Object.entries(task)) {
      if (passed.has(key) || !Array.isArray(value) || value.length === 0) continue;
      if (!value.every((id) => typeof id !== "object" && ids.has(String(id)))) continue;
      passed.add(key);
      if (Object.keys(Object(respell({ [key]: value }, taskShape.shape, () => {}))).length > 0) continue;
      onNotice(`${quote(key)} lists other tasks, but is not read. Only "dependsOn" gives an order.`);
      return;
    }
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
