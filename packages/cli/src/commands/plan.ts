import { plainText } from "@gatewright/adapters/terminal";
import { criticalPath, draw, layers, type Plan, planDiagram, readPlan } from "@gatewright/dag";
import type { Command } from "../command.js";
import { type Flags, formatOf, usageError } from "../usage.js";

const COLUMNS_IN_A_FILE = 400;

export const planCommand: Command = async ({ args: [file = ""], flags }) => {
  const format = formatOf(flags, ["json", "mermaid", "ascii", "svg"]);
  const plan = await readPlanFile(file, flags);
  const layered = layers(plan.tasks);
  const json = { ...plan, layers: layered };
  if (!format || format === "json") return { status: 0, json, text: () => describePlan(plan, layered) };
  const drawing = await draw(planDiagram(plan.tasks), format, { columns: process.stdout.columns || COLUMNS_IN_A_FILE });
  return { status: 0, json: { ...json, drawing }, text: () => drawing };
};

/** Reads the plan that `--chart` and `--tag` choose from a file. Notices go to standard error. */
export function readPlanFile(file: string, { chart, tag }: Pick<Flags, "chart" | "tag">): Promise<Plan> {
  if (chart !== undefined && !/^\d+$/.test(chart)) {
    throw usageError("--chart takes a flowchart's number in the file, from 1, or 0 to leave charts out.");
  }
  const onNotice = (notice: string) => process.stderr.write(`gatewright: ${plainText(notice)}\n`);
  return readPlan(file, { chart: chart === undefined ? undefined : Number(chart), tag, onNotice });
}

function describePlan({ goal, tasks }: Plan, layered: string[][]): string {
  const firstLine = (text = "") => text.trim().split("\n", 1)[0] ?? "";
  const rows = new Map(
    tasks.map(({ id, objective, dependsOn, done }) => {
      const parts = [id, firstLine(objective), dependsOn.length > 0 ? `(after ${dependsOn.join(", ")})` : ""];
      return [id, `  [${done ? "x" : " "}] ${parts.filter(Boolean).join("  ")}`];
    }),
  );
  const { ids, minutes } = criticalPath(tasks);
  const done = tasks.filter((task) => task.done).length;
  const lines = [
    ...(goal ? [firstLine(goal), ""] : []),
    ...layered.flatMap((layer, index) => [`Layer ${index + 1}`, ...layer.map((id) => rows.get(id) ?? id)]),
    "",
    `Tasks: ${tasks.length}${done > 0 ? `, of which ${done} done` : ""}`,
    `Longest path: ${ids.join(" → ")} (about ${Math.ceil(minutes)} min)`,
  ];
  return plainText(lines.map((line) => line.replaceAll("\n", " ")).join("\n"));
}
