import { GatewrightError } from "@gatewright/core";
import { type Plan, type PlanTask, parsePlan, parsePlanText, withoutDone } from "@gatewright/dag";
import type { Repository } from "@gatewright/git-guard";
import { sealOf } from "../blocks/index.js";
import { type Folder, grilledContent, pathsOf, readFolder } from "./folder.js";
import { unfinishedDeps } from "./read-tasks.js";
import { UNTOUCHABLE } from "./task-file.js";

const notReady = (message: string) => new GatewrightError("task-not-ready", message);

/**
 * A task's plan: the subtasks of `implement.md`, whose table and graph must agree, with the commands and the progress
 * that `task.json` holds. Throws `task-not-ready` or `invalid-plan`.
 */
export async function planIn({ task, documents }: Folder): Promise<Plan> {
  const paths = pathsOf(task.id);
  for (const kind of ["prd", "implement"] as const) {
    if (!documents[kind])
      throw notReady(`${paths[kind]} is missing or empty. Run: gatewright run skein --id ${task.id}`);
  }
  const what = paths.implement;
  const { plan: written, sources } = await parsePlanText(documents.implement, { what, fileName: what });
  if (!sources.includes("chart")) throw notReady(`${what} has no Mermaid graph, and nothing is executed without one.`);

  const registered = new Map(task.subtasks.map((subtask) => [subtask.sid, subtask]));
  const tasks = written.tasks.map((each) => {
    const { commands, status } = registered.get(each.id) ?? {};
    return { ...each, commands, done: each.done || status === "done" || undefined };
  });
  const { name, id, setup, checks, untouchable } = task;
  const plan = { goal: name || id, setup, checks, untouchable, tasks };
  // Only what is still to do is held to the untouchable paths.
  const open = withoutDone(plan);
  if (open.tasks.length > 0) parsePlan({ ...open, untouchable: [...untouchable, ...UNTOUCHABLE] }, { what });
  return plan;
}

/** The subtasks of the plan, or `undefined` while there is none that can be used. */
export async function writtenSubtasks(folder: Folder): Promise<PlanTask[] | undefined> {
  try {
    return (await planIn(folder)).tasks;
  } catch (error) {
    if (GatewrightError.is(error)) return undefined;
    throw error;
  }
}

/** All that starting a task needs. Throws `task-not-ready` without the graph, the grill and finished dependencies. */
export async function readyToStart(repo: Repository, id: string): Promise<{ folder: Folder; plan: Plan }> {
  const folder = await readFolder(repo, id);
  const { task } = folder;
  const refuse = (why: string) => notReady(`Task "${id}" can't start. ${why}`);
  const archive = `To archive it: gatewright task finish ${id}`;
  if (task.status === "done") throw refuse(`It is done. ${archive}`);
  const waiting = await unfinishedDeps(repo, task);
  if (waiting.length > 0) throw refuse(`It waits for ${waiting.join(", ")}.`);
  const plan = await planIn(folder);
  if (task.grill?.digest !== sealOf(grilledContent(folder))) {
    const why = task.grill ? "Its documents or commands were edited after the grill" : "It has not been grilled";
    throw refuse(`${why}. Run: gatewright run skein --id ${id}`);
  }
  if (plan.tasks.every(({ done }) => done)) throw refuse(`Every subtask is done. ${archive}`);
  return { folder, plan };
}
