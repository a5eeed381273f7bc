import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { describeError, GatewrightError, ifExists, parseOrThrow } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { readJsonFile } from "../blocks/index.js";
import { ARCHIVE, type SkeinTask, TASKS, taskFileSchema, taskIdSchema } from "./task-file.js";

/** The one place where an id becomes a path. */
export const folderOf = (id: string) =>
  `${TASKS}/${parseOrThrow(taskIdSchema, id, { code: "invalid-input", what: `The id ${JSON.stringify(id)}` })}`;

export const taskFile = (folder: string) => ({ path: `${folder}/task.json`, schema: taskFileSchema });

export const unknownTask = (id: string) =>
  new GatewrightError("unknown-task", `There is no task ${JSON.stringify(id)}. See \`gatewright task list\`.`);

export async function findTask(repo: Repository, id: string): Promise<SkeinTask | undefined> {
  const task = await readJsonFile(repo, taskFile(folderOf(id)));
  // The folder is what names a task. The id in a file that was copied by hand could name another.
  return task && { ...task, id: id.trim() };
}

/** Reads a task that is not archived. Throws `unknown-task`, or `invalid-file` if its `task.json` is damaged. */
export async function readTask(repo: Repository, id: string): Promise<SkeinTask> {
  return (await findTask(repo, id)) ?? Promise.reject(unknownTask(id));
}

async function foldersIn({ root }: Repository, folder: string): Promise<string[]> {
  const entries = (root && (await ifExists(readdir(join(root, folder), { withFileTypes: true })))) || [];
  return entries.flatMap((entry) => (entry.isDirectory() ? `${folder}/${entry.name}` : [])).sort();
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
      const task = await readJsonFile(repo, taskFile(folder));
      if (task) list.tasks.push({ ...task, id: idOf(folder) });
    } catch (error) {
      if (!GatewrightError.is(error)) throw error;
      list.damaged.push({ id: idOf(folder), message: describeError(error).message });
    }
  }
  return list;
}

/** The tasks that are not archived, by id. */
export async function listTasks(repo: Repository): Promise<TaskList> {
  return readFolders(
    repo,
    (await foldersIn(repo, TASKS)).filter((folder) => folder !== ARCHIVE),
  );
}

/** The ids of all tasks, archived ones included. */
export async function usedIds(repo: Repository): Promise<string[]> {
  const { tasks, damaged } = await listTasks(repo);
  return [...[...tasks, ...damaged].map(({ id }) => id), ...(await archivedFolders(repo)).map(idOf)];
}

/** Those of a task's dependencies that are neither done nor archived. */
export async function unfinishedDeps(repo: Repository, { deps }: SkeinTask): Promise<string[]> {
  const archived = new Set((await archivedFolders(repo)).map(idOf));
  const tasks = await Promise.all(deps.map((id) => findTask(repo, id)));
  return deps.filter((id, index) => (tasks[index] ? tasks[index].status !== "done" : !archived.has(id)));
}
