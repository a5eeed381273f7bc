import { rm } from "node:fs/promises";
import { plainText } from "@gatewright/adapters/terminal";
import { discard, GatewrightError, listRuns, readRun } from "@gatewright/core";
import { type CleanUp, cleanSlots, ownStore, releaseOwner } from "@gatewright/git-guard";
import { updateBoardAfter } from "../board.js";
import { type Command, openProject, reportFile } from "../command.js";
import { assertHasRemote } from "../deployment.js";
import { assertNotLanding } from "../kept-work.js";
import { assertOwnRun } from "../origin.js";
import { cancelRemoteJobs } from "../workers.js";

function assertAllRemoved({ failed }: CleanUp): void {
  if (failed.length === 0) return;
  const reasons = failed.map(({ path, reason }) => `Could not remove ${path}: ${reason}`);
  throw new GatewrightError("slot-failed", `${reasons.join("\n")}\nEnd whatever is using it, and try again.`);
}

export const discardCommand: Command = async ({ args: [run = ""], flags }) => {
  await using project = await openProject(flags);
  const { repo, store } = project;
  // A run that can't be read can still be discarded.
  const view = await readRun(store, run).catch(() => undefined);
  if (view) {
    await assertOwnRun(repo, view);
    assertHasRemote(project, view);
    await assertNotLanding(store, view);
  }
  await discard(store, run, async () => {
    if (view) await cancelRemoteJobs(view);
    await rm(reportFile(repo, run), { force: true });
    assertAllRemoved(await releaseOwner({ ...repo, owner: run }));
  });
  if (view) await updateBoardAfter(repo, view);
  return { status: 0, json: { run, discarded: true }, text: () => plainText(`Discarded run ${run}.`) };
};

export const cleanCommand: Command = async ({ flags }) => {
  await using project = await openProject(flags);
  const { repo, store } = project;
  // Runs that were started here without --store have the same slots.
  const runs = await Promise.all((flags.store ? [store, ownStore(repo)] : [store]).map(listRuns));
  const unfinished = runs.flat().flatMap(({ run, status }) => (status === "done" ? [] : run));
  const cleaned = await cleanSlots(repo, { unfinished });
  assertAllRemoved(cleaned);
  const { removed } = cleaned;
  return { status: 0, json: { removed }, text: () => `Removed ${removed} ${removed === 1 ? "slot" : "slots"}.` };
};
