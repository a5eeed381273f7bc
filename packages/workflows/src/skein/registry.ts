import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { GatewrightError, localTime, parseOrThrow } from "@gatewright/core";
import { pathInCheckout, type Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { editJsonFile, whileLocked } from "../blocks/index.js";
import { refreshBoard } from "./board.js";
import { newIdSchema, taskIdSchema } from "./ids.js";
import { folderOf, idOf, readTask, takenId, taskFile, unknownTask, usedIds } from "./read-tasks.js";
import { asItStands, nextCommand } from "./standing.js";
import { doneSubtasks, markTask } from "./subtasks.js";
import { ARCHIVE, now, type Raw, type SkeinTask } from "./task-file.js";

/* Every change to the registry. Each is atomic, keeps the fields that it does not know, and refreshes the board. */

const newTaskSchema = z.object({
  id: newIdSchema,
  name: z.string().trim().optional(),
  desc: z.string().trim().default(""),
  /** The tasks that must be finished first. */
  deps: z.array(taskIdSchema).default([]),
  /** In minutes of an agent's time, not a person's. */
  estimate: z.number().positive().nullable().default(null),
});

/** Registers a task. Throws `invalid-input` if its id is a code or is taken, and `unknown-task` for an unknown dependency. */
export async function createTask(repo: Repository, given: z.input<typeof newTaskSchema>): Promise<SkeinTask> {
  const task = parseOrThrow(newTaskSchema, given, { code: "invalid-input", what: "The task" });
  const { id, desc, estimate } = task;
  const deps = [...new Set(task.deps)];
  await editJsonFile(repo, taskFile(folderOf(id)), async (raw) => {
    const used = await usedIds(repo);
    if (used.includes(id)) throw takenId(id);
    const missing = deps.find((dep) => !used.includes(dep));
    if (missing !== undefined) throw unknownTask(missing);
    Object.assign(raw, {
      id,
      name: task.name || id,
      desc,
      status: "pending",
      deps,
      contracts: [],
      estimate,
      subtasks: [],
      created: now(),
      updated: now(),
    });
  });
  await refreshBoard(repo);
  return readTask(repo, id);
}

/** `change` edits the file's own object in place, and also gets the task as it was read. */
export async function updateTask(
  repo: Repository,
  id: string,
  change: (raw: Raw, task: SkeinTask) => void,
): Promise<void> {
  await editJsonFile(repo, taskFile(folderOf(id)), (raw, task) => {
    if (!task) throw unknownTask(id);
    const before = JSON.stringify(raw);
    change(raw, task);
    if (JSON.stringify(raw) !== before) raw.updated = now();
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

/**
 * Moves a task's whole folder into the archive, and resolves to where it is. Throws `task-not-ready` unless the task is
 * done, or `force` says that it was finished some other way.
 */
export async function finishTask(repo: Repository, id: string, { force = false } = {}): Promise<string> {
  const folder = folderOf(id);
  const archived = `${ARCHIVE}/${localTime().slice(0, 10).replace("-", "/")}/${idOf(folder)}`;
  const [from, to] = [await pathInCheckout(repo, folder), await pathInCheckout(repo, archived)];
  await editJsonFile(repo, taskFile(folder), async (raw, task) => {
    if (!task) throw unknownTask(id);
    if (existsSync(to)) throw new GatewrightError("invalid-input", `${archived} exists already. Move it away first.`);
    if (task.status === "done") return;
    const allDone = task.subtasks.length > 0 && doneSubtasks(task).length === task.subtasks.length;
    if (!allDone && !force) {
      const standing = await asItStands(repo, { ...task, id });
      const next = nextCommand(standing) ?? `gatewright task start ${id}`;
      const advice = `Run \`${next}\`, or add --force if it was finished by hand.`;
      throw new GatewrightError("task-not-ready", `Task "${id}" is ${standing.status}, not done. ${advice}`);
    }
    markTask(raw, "done");
  });
  // Under the lock of the files' edits, so that none is written to a folder that has just gone.
  await whileLocked(repo, "edit", async () => {
    if (!existsSync(from)) throw unknownTask(id);
    await mkdir(dirname(to), { recursive: true });
    await rename(from, to);
  });
  await refreshBoard(repo);
  return archived;
}
