import { stripVTControlCharacters } from "node:util";
import { GatewrightError } from "@gatewright/core";
import { isFlowchart, type PlanSource, type Reader, type ReadPlanOptions } from "./formats/reading.js";
import { limitBytes } from "./limits.js";
import { type Plan, parsePlan } from "./plan.js";
import { invalidPlan, quote } from "./problems.js";

/** A format is loaded only when a text needs it. */
const readers = {
  json: async () => (await import("./formats/json.js")).readJson,
  yaml: async () => (await import("./formats/yaml.js")).readYaml,
  chart: async () => (await import("./formats/chart.js")).readChart,
  markdown: async () => (await import("./formats/markdown.js")).readMarkdown,
} satisfies Record<string, () => Promise<Reader>>;

/**
 * Reads a plan from text: ours as JSON or YAML, a Mermaid flowchart, Markdown with a chart, a table or spec-kit's list,
 * Task Master's tasks or skein's. `sources` says what the plan was taken from. `fileName` helps to tell the format, and
 * `what` is how messages refer to the plan. Throws `invalid-plan` with the line and the cause, or `too-large`.
 */
export async function parsePlanText(
  given: string,
  options: ReadPlanOptions & { what?: string; fileName?: string } = {},
): Promise<{ plan: Plan; sources: PlanSource[] }> {
  const { what = "The plan", fileName = "", chart, tag, onNotice = () => {} } = options;
  limitBytes(Buffer.byteLength(given), what);
  const text = asTyped(given);
  if (text.trim() === "") throw invalidPlan(what, ["The file is empty."]);

  const read = await readers[formatOf(text, fileName)]();
  const { value, lines, sources } = await read(text, { what, chart, tag, onNotice });
  if (chart && !sources.includes("chart"))
    throw new GatewrightError("invalid-input", `${what} has no chart to choose.`);
  if (tag !== undefined && !sources.includes("task-master")) {
    throw new GatewrightError("invalid-input", `${what} has no tags, so ${quote(tag)} can't be chosen.`);
  }
  return { plan: parsePlan(value, { what, lines }), sources };
}

/** Takes off what saving or pasting adds, such as a chat's fence around everything. Every line keeps its number. */
function asTyped(given: string): string {
  const text = stripVTControlCharacters(given)
    .replace(/^\ufeff+/, "")
    .replace(/\r\n?/g, "\n");
  const [, before, inside] = /^(\s*)```(?:json|ya?ml|md|markdown)?(\n.*\n)```$/s.exec(text.trimEnd()) ?? [];
  return inside === undefined || /^```/m.test(inside) ? text : before + inside;
}

function formatOf(text: string, fileName: string): keyof typeof readers {
  if (/\.ya?ml$/i.test(fileName)) return "yaml";
  if (isFlowchart(text) || /\.(mmd|mermaid)$/i.test(fileName)) return /^[ \t]*```/m.test(text) ? "markdown" : "chart";
  if (/\.json$/i.test(fileName) || /^\s*(\{|\[\s*\{)/.test(text)) return "json";
  const isMarkdown = /\.(md|markdown)$/i.test(fileName) || /^(```|\||- \[.\] )/m.test(text);
  return !isMarkdown && /^["']?(sub)?tasks["']?[ \t]*:/im.test(text) ? "yaml" : "markdown";
}
