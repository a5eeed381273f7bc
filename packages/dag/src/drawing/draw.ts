import { digest } from "@gatewright/core";
import { type Diagram, printable } from "./diagram.js";
import { styled } from "./svg-style.js";
import { toMermaid } from "./to-mermaid.js";

/** Past these a picture can't be followed, and laying it out takes seconds. */
const MOST_NODES = 300;
const MOST_EDGES = 600;
const MOST_ROWS_IN_SVG = 1000;
const LONGEST_LABEL = 60;
const LONGEST_ROW = 140;

/** What `draw` can make. */
export type DiagramFormat = "mermaid" | "ascii" | "svg";

/**
 * Draws a diagram as Mermaid source, as boxes and lines for a terminal, or as an SVG that is safe to inline in a page.
 * Pictures shorten long labels. Past 300 nodes or 600 edges, or for text that can't fit `columns` (120 by default),
 * they list each node with those that lead to it.
 */
export async function draw(
  diagram: Diagram,
  format: DiagramFormat,
  { columns = 120 }: { columns?: number } = {},
): Promise<string> {
  if (format === "mermaid") return toMermaid(diagram);
  const fits = diagram.nodes.length > 0 && diagram.nodes.length <= MOST_NODES && diagram.edges.length <= MOST_EDGES;
  if (!fits) return format === "svg" ? styled(svgList(list(diagram))) : list(diagram).join("\n");

  const nodes = diagram.nodes.map((node) => {
    const label = shorten(node.label ?? node.id, LONGEST_LABEL);
    return { ...node, label: node.status && format === "ascii" ? `${label} (${node.status})` : label };
  });
  const source = toMermaid({ ...diagram, nodes });
  const mermaid = await loadMermaid();
  if (format === "svg") return styled((await mermaid.render(`diagram-${digest(source).slice(-12)}`, source)).svg);
  const picture = await mermaid.render("diagram", source, { format, ascii: { maxWidth: columns } });
  return picture.columns <= columns ? picture.text.trimEnd() : list(diagram).join("\n");
}

async function loadMermaid() {
  const [{ createMermaid }, { flowchart }, { ascii }] = await Promise.all([
    import("@mermaid-js/mermaid-base"),
    import("@mermaid-js/diagram-flowchart"),
    import("@mermaid-js/diagram-flowchart/ascii"),
  ]);
  // An instance of our own leaves the host's Mermaid settings alone.
  const mermaid = createMermaid();
  mermaid.initialize({ maxTextSize: Number.MAX_SAFE_INTEGER });
  await mermaid.registerPlugins([{ ...flowchart, ascii }]);
  return mermaid;
}

function list({ nodes, edges }: Diagram): string[] {
  const sources = new Map(nodes.map(({ id }) => [id, [] as string[]]));
  for (const { from, to } of edges) sources.get(to)?.push(from);
  return nodes.map(({ id, label = id, status, emphasis }) => {
    const after = sources.get(id)?.join(", ");
    const row = `${shorten(label, LONGEST_LABEL)}${status ? ` (${status})` : ""}${after ? ` ← ${after}` : ""}`;
    return `${emphasis ? "*" : " "} ${printable(row)}`;
  });
}

function svgList(all: string[]): string {
  const rows = all.slice(0, MOST_ROWS_IN_SVG).map((row) => shorten(row, LONGEST_ROW));
  if (all.length > rows.length) rows.push(`… and ${all.length - rows.length} more`);
  const texts = rows.map((row, place) => {
    const escaped = row.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    return `<text x="8" y="${20 * place + 20}" xml:space="preserve">${escaped}</text>`;
  });
  const size = `viewBox="0 0 1120 ${20 * rows.length + 12}" width="100%" style="max-width:1120px"`;
  const font = 'font-family="monospace" font-size="13" fill="var(--mermaid-nodeTextColor)"';
  return `<svg xmlns="http://www.w3.org/2000/svg" class="list" role="img" ${size} ${font}>${texts.join("")}</svg>`;
}

function shorten(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 2)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}
