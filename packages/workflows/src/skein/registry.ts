import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { GatewrightError, parseOrThrow } from "@gatewright/core";
import type { PlanTask } from "@gatewright/dag";
import { pathInCheckout, type Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { editJsonFile, whileLocked } from "../blocks/index.js";
import { firstSentence } from "../text/index.js";
import { refreshBoard } from "./board.js";
import { folderOf, readTask, taskFile, unknownTask, usedIds } from "./read-tasks.js";
import { ARCHIVE, newIdSchema, now, type SkeinTask, type Status, setStatus, taskIdSchema } from "./task-file.js";

/* Every change to the registry. Each is atomic, keeps the fields that it does not know, and refreshes the board. */

type Raw = Record<string, unknown>;

export const newTaskSchema = z.object({
  id: newIdSchema.describe("A readable kebab-case slug, such as order-export. It names the branch and the folder"),
  name: z.string().trim().optional().describe("A short title"),
  desc: z.string().trim().default("").describe("What it is to achieve, in a few sentences"),
  deps: z.array(z.string().pipe(taskIdSchema)).default([]).describe("The ids of the tasks that must be finished first"),
  estimate: z.number().positive().nullish().describe("In minutes of an agent's time, not a person's"),
});

/** Registers a task. Throws `invalid-input` if its id is a code or is taken, and `unknown-task` for an unknown dependency. */
export async function createTask(repo: Repository, given: z.input<typeof newTaskSchema>): Promise<SkeinTask> {
  const {
    id,
    name,
    desc,
    deps,
    estimate = null,
  } = parseOrThrow(newTaskSchema, given, { code: "invalid-input", what: "The task" });
  await editJsonFile(repo, taskFile(folderOf(id)), async (raw) => {
    const used = await usedIds(repo);
    if (used.includes(id))
      throw new GatewrightError("invalid-input", `There is, or was, a task "${id}". Choose another id.`);
    const missing = deps.find((dep) => !used.includes(dep));
    if (missing !== undefined) throw unknownTask(missing);
    Object.assign(raw, { id, name: name || id, desc, status: "pending", deps: [...new Set(deps)], contracts: [] });
    Object.assign(raw, { estimate, subtasks: [], created: now(), updated: now() });
  });
  await refreshBoard(repo);
  return readTask(repo, id);
}

export async function updateTask(
  repo: Repository,
  id: string,
  change: (raw: Raw, task: SkeinTask) => void,
): Promise<void> {
  await editJsonFile(repo, taskFile(folderOf(id)), (raw, task) => {
    if (!task) throw unknownTask(id);
    change(raw, task);
    raw.updated = now();
  });
  await refreshBoard(repo);
}

/** Locks an invariant into a task. The audit gives a verdict on each. Adding one twice changes nothing. */
export async function addContract(repo: Repository, id: string, given: string): Promise<void> {
  const contract = given.trim();
  if (contract === "") throw new GatewrightError("invalid-input", "A contract can't be empty. Say what must hold.");
  await updateTask(repo, id, (raw, { contracts }) => {
    if (!contracts.includes(contract)) raw.contracts = [...contracts, contract];
  });
}

const subtasksIn = (raw: Raw) => (raw.subtasks ?? []) as Raw[];

/** Makes a task's subtasks those of a plan. One that was there keeps its status and its other fields. */
export function setSubtasks(raw: Raw, tasks: readonly PlanTask[], { withCommands = false } = {}): void {
  const old = new Map(subtasksIn(raw).map((subtask) => [String(subtask.sid), subtask]));
  raw.subtasks = tasks.map(({ id, objective = id, dependsOn, acceptance = [], estimateMinutes = null, commands }) => {
    const known = old.get(id);
    const fields = {
      name: firstSentence(objective),
      depends_on: dependsOn,
      [known && "验收" in known ? "验收" : "acceptance"]: acceptance,
    };
    const subtask = { sid: id, ...known, ...fields, status: known?.status ?? raw.status, estimate: estimateMinutes };
    if (!known) setStatus(subtask, "pending");
    return withCommands ? { ...subtask, commands } : subtask;
  });
}

/** Moves the task, or one of its subtasks, to a status, and notes when it started or finished. */
export function mark(raw: Raw, to: Status, sid?: string): void {
  const target = sid === undefined ? raw : subtasksIn(raw).find((subtask) => String(subtask.sid) === sid);
  if (!target) return;
  setStatus(target, to);
  if (to === "running") Object.assign(target, { started: now(), finished: undefined });
  if (to === (sid === undefined ? "done" : "checking")) target.finished = now();
}

/**
 * Moves a task's whole folder into the archive, and resolves to where it is. Throws `task-not-ready` unless the task is
 * done, or `force` says that it was finished some other way.
 */
export async function finishTask(repo: Repository, id: string, { force = false } = {}): Promise<string> {
  const { status, subtasks } = await readTask(repo, id);
  const allDone = subtasks.length > 0 && subtasks.every((subtask) => subtask.status === "done");
  if (status !== "done" && !allDone && !force) {
    const message = `Task "${id}" is ${status}, not done. Run \`gatewright task start ${id}\`, or add --force if it was finished by hand.`;
    throw new GatewrightError("task-not-ready", message);
  }
  const folder = folderOf(id);
  const [year, ...day] = new Date().toLocaleDateString("sv").split("-");
  const archived = `${ARCHIVE}/${year}/${day.join("-")}/${id.trim()}`;
  const [from, to] = [await pathInCheckout(repo, folder), await pathInCheckout(repo, archived)];
  if (existsSync(to)) throw new GatewrightError("invalid-input", `${archived} exists already. Move it away first.`);
  if (status !== "done") await updateTask(repo, id, (raw) => mark(raw, "done"));
  await whileLocked(repo, "edit", () => mkdir(dirname(to), { recursive: true }).then(() => rename(from, to)));
  await refreshBoard(repo);
  return archived;
}
