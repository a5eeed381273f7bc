import { parsePlanText, type ReadPlanOptions } from "../index.js";

/** Reads lines of text, and gives the graph as `{ id: "its dependencies" }` beside all else that was found. */
export async function read(lines: string | string[], options: ReadPlanOptions & { fileName?: string } = {}) {
  const notices: string[] = [];
  const onNotice = (notice: string) => void notices.push(notice);
  const { plan, sources } = await parsePlanText([lines].flat().join("\n"), { ...options, onNotice });
  const graph = Object.fromEntries(plan.tasks.map(({ id, dependsOn }) => [id, dependsOn.toSorted().join(" ")]));
  return { plan, tasks: plan.tasks, sources, graph, notices: notices.join("\n") };
}

export const fenced = (...lines: string[]) => ["```mermaid", "flowchart TD", ...lines, "```"];
