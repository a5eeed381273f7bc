import { draw, workflowDiagram } from "@gatewright/dag";
import type { Command } from "../command.js";
import { loadWorkflow } from "../launch.js";
import { formatOf } from "../usage.js";

export const drawCommand: Command = async ({ args: [name = ""], flags }) => {
  const format = formatOf(flags, ["ascii", "mermaid", "svg"]) ?? "ascii";
  const diagram = workflowDiagram(await loadWorkflow(name));
  const drawing = await draw(diagram, format, { columns: process.stdout.columns || undefined });
  return { status: 0, json: { ...diagram, drawing }, text: () => drawing };
};
