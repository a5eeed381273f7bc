import { cancel, GatewrightError, type RunView, readMemos, type Store } from "@gatewright/core";
import { describeKeptWork, isLanding } from "@gatewright/workflows";
import { updateBoardAfter } from "./board.js";
import type { Project, Reply } from "./command.js";
import { commandFor } from "./deployment.js";
import { showRun } from "./show-run.js";
import { cancelRemoteJobs } from "./workers.js";

/* However a run is stopped, the person is told where its work is. */

/** A workflow's own abort gives the commands for its work, and so does a cancellation. */
const SAYS_WHERE = /git diff-tree|^Cancelled/;

async function withKeptWork(store: Store, { run, meta }: RunView, reason: string): Promise<string> {
  return `${reason} ${describeKeptWork(await readMemos(store, run), Object(meta).language)}`.trim();
}

/** Shows a run. One that was stopped from outside its workflow, as at its budget card, is also told where its work is. */
export async function showOutcome({ repo, store }: Project, view: RunView): Promise<Reply> {
  await updateBoardAfter(repo, view);
  if (view.status !== "aborted" || SAYS_WHERE.test(view.reason)) return showRun(view);
  return showRun({ ...view, reason: await withKeptWork(store, view, view.reason) });
}

/** Cancels a run, with a reason that says where its work is. */
export async function cancelKeepingWork(store: Store, view: RunView, signal: AbortSignal): Promise<RunView> {
  await assertNotLanding(store, view);
  const reason = () => withKeptWork(store, view, "Cancelled.");
  const cancelled = await cancel(store, view.run, { reason: await reason(), signal });
  await cancelRemoteJobs(view);
  // A live run may have got further, even as far as its commit, before it heard.
  return cancelled.status === "aborted" ? { ...cancelled, reason: await reason() } : cancelled;
}

/** A run that stopped while writing to the repository may have moved the branch and not yet the index. */
export async function assertNotLanding(store: Store, view: RunView): Promise<void> {
  const { run, status } = view;
  if (status === "aborted" || !isLanding(await readMemos(store, run))) return;
  const message = `Run ${run} is in the middle of landing its change. Let it finish first: ${commandFor(view, "resume")}`;
  throw new GatewrightError("run-busy", message);
}
