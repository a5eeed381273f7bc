import { closePanes } from "@gatewright/workflows";
import { updateBoardAfter } from "../board.js";
import { type Command, openProject } from "../command.js";
import { cancelKeepingWork } from "../kept-work.js";
import { readOwnRun } from "../origin.js";
import { showRun } from "../show-run.js";

export const cancelCommand: Command = async ({ args: [id = ""], flags, signal }) => {
  await using project = await openProject(flags);
  const view = await cancelKeepingWork(project.store, await readOwnRun(project, id), signal);
  await closePanes({ ...project.repo, owner: id });
  await updateBoardAfter(project.repo, view);
  return showRun(view, 0);
};
