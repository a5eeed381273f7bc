import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { describeError, GatewrightError, ifExists, parseOrThrow } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { readJsonFile } from "../blocks/index.js";
import { taskIdSchema } from "./ids.js";
import { asItStands } from "./standing.js";
import { ARCHIVE, type SkeinTask, TASKS, taskFileSchema } from "./task-file.js";

/** The one place where an id becomes a path. */
export const folderOf = (id: string) =>
  `${TASKS}/${parseOrThrow(taskIdSchema, id, { code: "invalid-input", what: `The id ${JSON.stringify(id)}` })}`;

export const taskFile = (folder: string) => ({ path: `${folder}/task.json`, schema: taskFileSchema });

export const unknownTask = (id: string) =>
  new GatewrightError("unknown-task", `There is no task ${JSON.stringify(id)}. See \`gatewright task list\`.`);

export const takenId = (id: string) =>
  new GatewrightError("invalid-input", `There is, or was, a task "${id}". Choose another id.`);

async function taskIn(repo: Repository, folder: string): Promise<SkeinTask | undefined> {
  const task = await readJsonFile(repo, taskFile(folder));
  // The folder is what names a task. The id in a file that was copied by hand could name another.
  return task && asItStands(repo, { ...task, id: idOf(folder) });
}

export const findTask = async (repo: Repository, id: string) => taskIn(repo, folderOf(id));

/** Reads a task that is not archived. Throws `unknown-task`, or `invalid-file` if its `task.json` is damaged. */
export async function readTask(repo: Repository, id: string): Promise<SkeinTask> {
  const task = await findTask(repo, id);
  if (!task) throw unknownTask(id);
  return task;
}

async function foldersIn({ root }: Repository, folder: string): Promise<string[]> {
  const entries = root ? await ifExists(readdir(join(root, folder), { withFileTypes: true })) : [];
  return (entries ?? []).flatMap((entry) => (entry.isDirectory() ? `${folder}/${entry.name}` : [])).sort();
}

export const idOf = (folder: string) => folder.slice(folder.lastIndexOf("/") + 1);

/** The folders under `archive/YEAR/MONTH-DAY/`, the latest first. */
export async function archivedFolders(repo: Repository): Promise<string[]> {
  let folders = [ARCHIVE];
  for (let depth = 0; depth < 3; depth++)
    folders = (await Promise.all(folders.map((each) => foldersIn(repo, each)))).flat();
  return folders.reverse();
}

/** Tasks, and apart from them those that can't be read, so that one damaged file hides no other. */
export interface TaskList {
  tasks: SkeinTask[];
  damaged: { id: string; message: string }[];
}

export async function readFolders(repo: Repository, folders: string[]): Promise<TaskList> {
  const list: TaskList = { tasks: [], damaged: [] };
  for (const folder of folders) {
    try {
      const task = await taskIn(repo, folder);
      if (task) list.tasks.push(task);
    } catch (error) {
      if (!GatewrightError.is(error)) throw error;
      list.damaged.push({ id: idOf(folder), message: describeError(error).message });
    }
  }
  return list;
}

/** The tasks that are not archived, by id. */
export async function listTasks(repo: Repository): Promise<TaskList> {
  const folders = (await foldersIn(repo, TASKS)).filter((folder) => folder !== ARCHIVE);
  return readFolders(repo, folders);
}

/** The ids of all tasks, archived ones included. */
export async function usedIds(repo: Repository): Promise<string[]> {
  const { tasks, damaged } = await listTasks(repo);
  return [...[...tasks, ...damaged].map(({ id }) => id), ...(await archivedFolders(repo)).map(idOf)];
}

/** Those of a task's dependencies that are neither done nor archived. */
export async function unfinishedDeps(repo: Repository, { deps }: SkeinTask): Promise<string[]> {
  const finished = new Set((await archivedFolders(repo)).map(idOf));
  const { tasks, damaged } = await listTasks(repo);
  for (const { id } of [...tasks, ...damaged]) finished.delete(id);
  for (const { id, status } of tasks) if (status === "done") finished.add(id);
  return deps.filter((id) => !finished.has(id));
}
