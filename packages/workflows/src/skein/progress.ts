import { isDeepStrictEqual } from "node:util";
import type { Steps } from "@gatewright/core";
import type { PlanTask } from "@gatewright/dag";
import { type Design, gitStep } from "../blocks/index.js";
import { readFolder } from "./folder.js";
import { findTask } from "./read-tasks.js";
import { updateTask } from "./registry.js";
import { reachable } from "./standing.js";
import { doneSubtasks, markSubtask, markTask } from "./subtasks.js";
import type { Status } from "./task-file.js";
import { writtenSubtasks } from "./task-plan.js";

/* How a start keeps `task.json` current. A task that is archived meanwhile is left alone, and the run goes on. */

type Building = { id: string; design: Design };

/** Marks the task, and the subtasks that this run builds. One that has the status already keeps its times. */
export function markAll(steps: Steps, { id, design }: Building, to: { task: Status; subtasks: Status }): Promise<void> {
  return gitStep(steps, "status", async (repo, step) => {
    if (!(await findTask(repo, id))) return;
    const run = await reachable(repo, step.run);
    await updateTask(repo, id, (raw, { subtasks }) => {
      raw.run = run;
      markTask(raw, to.task);
      const there = subtasks.filter(({ status }) => status === to.subtasks).map(({ sid }) => sid);
      for (const task of design.plan.tasks) if (!there.includes(task.id)) markSubtask(raw, task.id, to.subtasks);
    });
  });
}

export function markOne(steps: Steps, { id }: Building, { sid, to }: { sid: string; to: Status }): Promise<void> {
  return gitStep(steps, to, async (repo) => {
    if (await findTask(repo, id)) await updateTask(repo, id, (raw) => markSubtask(raw, sid, to));
  });
}

/** Since this run began, the task may have been given more subtasks, or one may ask for something else. Those are not done. */
export function markLanded(steps: Steps, { id, design }: Building): Promise<void> {
  return gitStep(steps, "status", async (repo) => {
    if (!(await findTask(repo, id))) return;
    const written = (await writtenSubtasks(await readFolder(repo, id))) ?? [];
    const changed = (built: PlanTask) => written.some((now) => now.id === built.id && asksMore(now, built));
    await updateTask(repo, id, (raw, task) => {
      const done = new Set(doneSubtasks(task));
      for (const built of design.plan.tasks) {
        markSubtask(raw, built.id, changed(built) ? "pending" : "done");
        if (!changed(built)) done.add(built.id);
      }
      markTask(raw, task.subtasks.every(({ sid }) => done.has(sid)) ? "done" : "pending");
    });
  });
}

/** What the document leaves empty may have been filled in by a planner, and is no difference. */
const asksMore = (now: PlanTask, built: PlanTask) =>
  (["objective", "acceptance"] as const).some((key) => now[key] && !isDeepStrictEqual(now[key], built[key]));
