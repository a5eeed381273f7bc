import { plainText } from "@gatewright/adapters/terminal";
import { listRuns, localTime, type RunView } from "@gatewright/core";
import { type Command, openProject } from "../command.js";
import { ownRuns, readOwnRun } from "../origin.js";
import { publicView, showRun } from "../show-run.js";

export const statusCommand: Command = async ({ args: [id], flags }) => {
  await using project = await openProject(flags);
  if (id !== undefined) return showRun(await readOwnRun(project, id), 0);
  const runs = await ownRuns(project.repo, await listRuns(project.store));
  return { status: 0, json: { runs: runs.map(publicView) }, text: () => tabulate(runs) };
};

function tabulate(runs: RunView[]): string {
  if (runs.length === 0) return "There are no runs in this repository.";
  const rows = runs.map((view) => {
    const note = view.status === "failed" ? view.error.code : view.cards.map(({ kind }) => kind).join(", ");
    const started = view.startedAt && localTime(new Date(view.startedAt)).slice(0, 16);
    return [view.run, view.workflow, view.status, view.phase ?? "", started, note];
  });
  const head = ["RUN", "WORKFLOW", "STATUS", "PHASE", "STARTED", "NEEDS"];
  const widths = head.map((title, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), title.length),
  );
  const line = (row: string[]) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
  return plainText([head, ...rows].map(line).join("\n"));
}
