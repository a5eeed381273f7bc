import type { PlanTask } from "@gatewright/dag";
import { firstSentence } from "../text/index.js";
import { now, type Raw, type SkeinTask, type Status, setStatus } from "./task-file.js";

/* Edits to a task as it is in its file, for `updateTask`. */

const subtasksIn = (raw: Raw) => (raw.subtasks ?? []) as Raw[];

/** The ids of the subtasks whose work has landed. */
export const doneSubtasks = ({ subtasks }: SkeinTask) =>
  subtasks.filter(({ status }) => status === "done").map(({ sid }) => sid);

/** Makes a task's subtasks those of a plan. One that was there keeps its status and its other fields. */
export function setSubtasks(raw: Raw, tasks: readonly PlanTask[]): void {
  const old = new Map(subtasksIn(raw).map((subtask) => [String(subtask.sid), subtask]));
  raw.subtasks = tasks.map(({ id, objective = id, dependsOn, acceptance = [], estimateMinutes, commands, done }) => {
    const known = old.get(id);
    const subtask: Raw = { sid: id, ...known, name: firstSentence(objective), depends_on: dependsOn };
    if ("验收" in subtask) Object.assign(subtask, { 验收: acceptance, acceptance: undefined });
    else subtask.acceptance = acceptance;
    // A new subtask's status is written in the language of the task's.
    subtask.status ??= raw.status;
    if (done || !known?.status) setStatus(subtask, done ? "done" : "pending");
    subtask.estimate = estimateMinutes ?? subtask.estimate ?? null;
    subtask.commands = commands?.length ? commands : undefined;
    return subtask;
  });
}

/** Moves the task to a status, and notes when it started or finished. */
export function markTask(raw: Raw, to: Status): void {
  setStatus(raw, to);
  if (to === "running") Object.assign(raw, { started: now(), finished: undefined });
  if (to === "done") raw.finished = now();
}

/** The same for a subtask, whose time ends when its implementer's does. */
export function markSubtask(raw: Raw, sid: string, to: Status): void {
  const subtask = subtasksIn(raw).find((each) => String(each.sid) === sid);
  if (!subtask) return;
  setStatus(subtask, to);
  if (to === "running") Object.assign(subtask, { started: now(), finished: undefined });
  if (to === "checking") subtask.finished = now();
}
