import type { RunView } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { listTasks, refreshBoard, skeinStart, type TaskList } from "@gatewright/workflows";

/** Resolves to the tasks that it found. Where no unfinished one has been started, this writes nothing. */
export async function catchUpBoard(repo: Repository): Promise<TaskList> {
  const found = await listTasks(repo);
  if (found.tasks.some(({ run, status }) => run && status !== "done")) await refreshBoard(repo);
  return found;
}

/** A run can't rewrite skein's board as it stops, so the command that drove or ended it does. */
export async function updateBoardAfter(repo: Repository, { workflow }: RunView): Promise<void> {
  if (workflow === skeinStart.name) await catchUpBoard(repo);
}
