import { cancel, GatewrightError, type RunView, readMemos, type Store } from "@gatewright/core";
import { closePanes, describeKeptWork, isLanding } from "@gatewright/workflows";
import { type Command, openProject, type Reply } from "../command.js";
import { commandFor } from "../deployment.js";
import { readOwnRun } from "../origin.js";
import { showRun } from "../show-run.js";
import { cancelRemoteJobs } from "../workers.js";

export const cancelCommand: Command = async ({ args: [id = ""], flags, signal }) => {
  await using project = await openProject(flags);
  const view = await cancelKeepingWork(project.store, await readOwnRun(project, id), signal);
  await closePanes({ ...project.repo, owner: id });
  return showRun(view, 0);
};

/** Shows a run. One that was stopped from outside its workflow, as at its budget card, is also told where its work is. */
export async function report(store: Store, view: RunView): Promise<Reply> {
  if (view.status !== "aborted" || /git diff-tree|^Cancelled/.test(view.reason)) return showRun(view);
  const kept = describeKeptWork(await readMemos(store, view.run), Object(view.meta).language);
  return showRun({ ...view, reason: `${view.reason} ${kept}`.trim() });
}

/** Cancels a run, with a reason that says where its work is. */
export async function cancelKeepingWork(store: Store, view: RunView, signal: AbortSignal): Promise<RunView> {
  await assertNotLanding(store, view);
  const reason = async () =>
    `Cancelled. ${describeKeptWork(await readMemos(store, view.run), Object(view.meta).language)}`.trim();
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
