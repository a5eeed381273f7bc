import type { Repository } from "@gatewright/git-guard";
import { listTasks, refreshBoard } from "@gatewright/workflows";

/** A run can't rewrite skein's board as it stops. Where no unfinished task has been started, this writes nothing. */
export async function catchUpBoard(repo: Repository): Promise<void> {
  if ((await listTasks(repo)).tasks.some(({ run, status }) => run && status !== "done")) await refreshBoard(repo);
}
