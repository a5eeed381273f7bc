import type { RunView } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { listTasks, refreshBoard, skeinStart } from "@gatewright/workflows";

/** Where no unfinished task has been started, this writes nothing. */
export async function catchUpBoard(repo: Repository): Promise<void> {
  if ((await listTasks(repo)).tasks.some(({ run, status }) => run && status !== "done")) await refreshBoard(repo);
}

/** A run can't rewrite skein's board as it stops, so the command that drove or ended it does. */
export async function updateBoardAfter(repo: Repository, { workflow }: RunView): Promise<void> {
  if (workflow === skeinStart.name) await catchUpBoard(repo);
}
