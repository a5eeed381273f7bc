import { cancel, type RunView, readEvents, readRun, type Store } from "@gatewright/core";
import { describeKeptWork } from "@gatewright/workflows";
import { type Command, openProject } from "../command.js";
import { showRun } from "../show-run.js";

export const cancelCommand: Command = async ({ args: [id = ""], signal }) => {
  const { store } = await openProject();
  const reason = await keptWork(store, await readRun(store, id));
  return showRun(await cancel(store, id, { reason, signal }), 0);
};

/** The reason that a cancelled run gives, with the commands that get its work back. */
export async function keptWork(store: Store, { run, meta }: RunView): Promise<string> {
  return `Cancelled. ${describeKeptWork(await readEvents(store, run), Object(meta).language)}`.trim();
}
