import { GatewrightError, readRun } from "@gatewright/core";
import { ownStore, type Repository } from "@gatewright/git-guard";
import type { SkeinTask } from "./task-file.js";

/* A start that is killed or cancelled can't say so in `task.json`. So the file names its run, and readers ask that. */

/** What a task that its file says is under way really is, when no process is building it. */
type Halted = "waiting" | "interrupted" | "stopped";

export const isUnderWay = ({ status }: { status: string }) => status === "running" || status === "checking";

/** The run, if readers will be able to ask it. One in a host's own store is out of their reach. */
export async function reachable(repo: Repository, run: string): Promise<string | undefined> {
  return (await ownStore(repo).list()).includes(run) ? run : undefined;
}

/** The task as it really stands. A stopped start leaves all its subtasks to be done again. */
export async function asItStands(repo: Repository, task: SkeinTask): Promise<SkeinTask> {
  const halted = task.run && isUnderWay(task) ? await haltOf(repo, task.run) : undefined;
  if (!halted) return task;
  const subtasks = task.subtasks.map((subtask) => {
    if (halted === "stopped") return isUnderWay(subtask) ? { ...subtask, status: "pending" } : subtask;
    return subtask.status === "running" ? { ...subtask, status: halted } : subtask;
  });
  return { ...task, status: halted, subtasks };
}

async function haltOf(repo: Repository, run: string): Promise<Halted | undefined> {
  const store = ownStore(repo);
  // A live run reads its task at every subtask, and should not read its whole journal each time.
  if (await store.isLeased(run)) return undefined;
  try {
    const { status } = await readRun(store, run);
    if (status === "running") return undefined;
    if (status === "waiting") return status;
    return status === "interrupted" || status === "failed" ? "interrupted" : "stopped";
  } catch (error) {
    // It has been discarded, or is too damaged to be resumed.
    if (GatewrightError.is(error)) return "stopped";
    throw error;
  }
}

/** The command that takes up a task which is `waiting`, `interrupted` or `stopped`. */
export function nextCommand({ id, status, run }: SkeinTask): string | undefined {
  if (!run) return undefined;
  if (status === "waiting") return `gatewright status ${run}`;
  if (status === "interrupted") return `gatewright resume ${run}`;
  return status === "stopped" ? `gatewright task start ${id}` : undefined;
}
