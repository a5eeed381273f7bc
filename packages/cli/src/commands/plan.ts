import { plainText } from "@gatewright/adapters/terminal";
import { criticalPath, layers, readPlan } from "@gatewright/dag";
import type { Command } from "../command.js";
import { usageError } from "../usage.js";

export const planCommand: Command = async ({ args: [file = ""], flags: { format } }) => {
  if (format !== undefined && format !== "json") throw usageError(`There is no format "${format}". Use --format json.`);
  const plan = await readPlan(file);
  const layered = layers(plan.tasks);
  const text = () => {
    const { ids, minutes } = criticalPath(plan.tasks);
    const lines = layered.map((layer, index) => `Layer ${index + 1}: ${layer.join(", ")}`);
    return plainText([...lines, `Longest path: ${ids.join(" → ")} (about ${Math.ceil(minutes)} min)`].join("\n"));
  };
  return { status: 0, json: { ...plan, layers: layered }, text };
};
