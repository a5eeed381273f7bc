import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { ifExists, type Steps } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { gitStep, readTextFile } from "../blocks/index.js";
import { folderOf, readTask } from "./read-tasks.js";
import type { SkeinTask } from "./task-file.js";

/** A task's three documents, each empty if it is not there. */
export type Documents = Record<"prd" | "design" | "implement", string>;

/** What is in a task's folder. `research` holds all the notes in `research/`, whoever put them there. */
export interface Folder {
  task: SkeinTask;
  documents: Documents;
  research: { path: string; notes: string }[];
}

export const pathsOf = (id: string) => ({
  folder: folderOf(id),
  prd: `${folderOf(id)}/prd.md`,
  design: `${folderOf(id)}/design.md`,
  implement: `${folderOf(id)}/implement.md`,
});

export const researchFolderOf = (id: string) => `${folderOf(id)}/research`;

export async function readFolder(repo: Repository, id: string): Promise<Folder> {
  const paths = pathsOf(id);
  // Saving a file with other line ends, or with more or fewer at its end, is no edit.
  const read = async (path: string) => ((await readTextFile(repo, path)) ?? "").replace(/\r\n?/g, "\n").trimEnd();
  const notes = (await researchPaths(repo, id)).map(async (path) => ({ path, notes: await read(path) }));
  const research = await Promise.all(notes);
  return {
    task: await readTask(repo, id),
    documents: { prd: await read(paths.prd), design: await read(paths.design), implement: await read(paths.implement) },
    research,
  };
}

/** Every phase starts from the folder as it is, so that edits by hand and earlier research always count. */
export function folderStep(steps: Steps, key: string, id: string): Promise<Folder> {
  return gitStep(steps, key, (repo) => readFolder(repo, id));
}

async function researchPaths({ root }: Repository, id: string): Promise<string[]> {
  const folder = researchFolderOf(id);
  const entries = root ? await ifExists(readdir(join(root, folder), { withFileTypes: true })) : [];
  const notes = (entries ?? []).filter((entry) => entry.isFile() && /\.(md|txt)$/i.test(entry.name));
  return notes.map(({ name }) => `${folder}/${name}`).sort();
}

/** What the grill is bound to: the documents, and what `task.json` lets agents run and touch. */
export function grilledContent({ task, documents }: Folder) {
  const { setup = null, checks = null, untouchable, subtasks } = task;
  const commands = subtasks.flatMap(({ sid, commands }) => commands.map((command) => ({ sid, command })));
  return { ...documents, setup, checks, untouchable, commands };
}
