import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { GatewrightError, ifExists } from "@gatewright/core";
import { type Plan, parsePlanText } from "@gatewright/dag";
import type { Repository } from "@gatewright/git-guard";
import { readTextFile, sealOf } from "../blocks/index.js";
import { folderOf, readTask, unfinishedDeps } from "./read-tasks.js";

export const pathsOf = (id: string) => ({
  folder: folderOf(id),
  prd: `${folderOf(id)}/prd.md`,
  design: `${folderOf(id)}/design.md`,
  implement: `${folderOf(id)}/implement.md`,
});

/** A task's three documents, each empty if it is not there. The grill is bound to them. */
export type Documents = Record<"prd" | "design" | "implement", string>;

/** Saving a file with other line ends, or with more or fewer at its end, is no edit. */
export async function readDocuments(repo: Repository, id: string): Promise<Documents> {
  const paths = pathsOf(id);
  const read = async (path: string) => ((await readTextFile(repo, path)) ?? "").replace(/\r\n?/g, "\n").trimEnd();
  return { prd: await read(paths.prd), design: await read(paths.design), implement: await read(paths.implement) };
}

/** The notes in the task's `research/` folder, whoever put them there. */
export async function readResearch(repo: Repository, id: string): Promise<{ path: string; notes: string }[]> {
  const folder = `${folderOf(id)}/research`;
  const entries = (await ifExists(readdir(join(repo.root ?? "", folder), { withFileTypes: true }))) ?? [];
  const paths = entries.flatMap((entry) =>
    entry.isFile() && /\.(md|txt)$/i.test(entry.name) ? `${folder}/${entry.name}` : [],
  );
  return Promise.all(paths.sort().map(async (path) => ({ path, notes: (await readTextFile(repo, path)) ?? "" })));
}

/** The plan in `implement.md`, whose table and graph must agree. */
export async function planIn(id: string, { prd, implement }: Documents): Promise<Plan> {
  const paths = pathsOf(id);
  const missing = prd === "" ? paths.prd : implement === "" && paths.implement;
  if (missing)
    throw new GatewrightError("task-not-ready", `${missing} is missing. Run: gatewright run skein --id ${id}`);
  const { plan, sources } = await parsePlanText(implement, { what: paths.implement, fileName: paths.implement });
  if (sources.includes("chart")) return plan;
  throw new GatewrightError(
    "task-not-ready",
    `${paths.implement} has no Mermaid graph, and nothing is executed without one.`,
  );
}

/** All that starting a task needs. Throws `task-not-ready` without the graph, the grill and finished dependencies. */
export async function readyToStart(repo: Repository, id: string) {
  const task = await readTask(repo, id);
  const refuse = (why: string) => new GatewrightError("task-not-ready", `Task "${id}" can't start. ${why}`);
  if (task.status === "done") throw refuse(`It is done. To archive it: gatewright task finish ${id}`);
  const waiting = await unfinishedDeps(repo, task);
  if (waiting.length > 0) throw refuse(`It waits for ${waiting.join(", ")}.`);
  const documents = await readDocuments(repo, id);
  const plan = await planIn(id, documents);
  if (task.grill?.digest !== sealOf(documents)) {
    const why = task.grill ? "Its documents were edited after the grill" : "It has not been grilled";
    throw refuse(`${why}. Run: gatewright run skein --id ${id}`);
  }
  const known = new Map(task.subtasks.map((subtask) => [subtask.sid, subtask]));
  const tasks = plan.tasks.map((each) => {
    const { commands = [], status } = known.get(each.id) ?? {};
    return {
      ...each,
      commands: commands.length > 0 ? commands : undefined,
      done: each.done || status === "done" || undefined,
    };
  });
  if (tasks.every(({ done }) => done))
    throw refuse(`Every subtask is done. To archive it: gatewright task finish ${id}`);
  return { task, documents, plan: { goal: task.name || id, tasks } };
}
