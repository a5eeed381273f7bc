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

type Node = Diagram["nodes"][number];

/** What `draw` can make. */
export type DiagramFormat = "mermaid" | "ascii" | "svg";

/**
 * Draws a diagram as Mermaid source, as boxes and lines for a terminal, or as an SVG that is safe to inline in a page.
 * Pictures shorten long labels. Past 300 nodes or 600 edges they become a list of each node with those that lead to it.
 * Text too wide for `columns` (120 by default) becomes that list too, under boxes with only ids if those fit.
 */
export async function draw(
  diagram: Diagram,
  format: DiagramFormat,
  { columns = 120 }: { columns?: number } = {},
): Promise<string> {
  if (format === "mermaid") return toMermaid(diagram);
  const fits = diagram.nodes.length > 0 && diagram.nodes.length <= MOST_NODES && diagram.edges.length <= MOST_EDGES;
  if (!fits) return format === "svg" ? styled(svgList(list(diagram))) : list(diagram).join("\n");

  const mermaid = await loadMermaid();
  const labelled = (label: (node: Node) => string) =>
    toMermaid({ ...diagram, nodes: diagram.nodes.map((node) => ({ ...node, label: label(node) })) });
  if (format === "svg") {
    const source = labelled(({ id, label = id }) => shorten(label, LONGEST_LABEL));
    return styled((await mermaid.render(`diagram-${digest(source).slice(-12)}`, source)).svg);
  }
  const boxes = async (label: (node: Node) => string) => {
    const picture = await mermaid.render("diagram", labelled(label), { format, ascii: { maxWidth: columns } });
    return picture.columns <= columns ? picture.text.trimEnd() : undefined;
  };
  const whole = await boxes(caption);
  if (whole) return whole;
  const narrow = await boxes(({ id }) => shorten(id, LONGEST_LABEL));
  return [...(narrow ? [narrow, ""] : []), ...list(diagram)].join("\n");
}

function caption({ id, label = id, status }: Node): string {
  return `${shorten(label, LONGEST_LABEL)}${status ? ` (${status})` : ""}`;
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
  return nodes.map((node) => {
    const after = sources.get(node.id)?.join(", ");
    return `${node.emphasis ? "*" : " "} ${printable(`${caption(node)}${after ? ` ← ${after}` : ""}`)}`;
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
