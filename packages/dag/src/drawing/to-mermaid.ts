import { GatewrightError } from "@gatewright/core";
import { quote } from "../problems.js";
import { type Diagram, printable } from "./diagram.js";

const PLAIN_ID = /^[a-z\d\u4e00-\u9fa5]\w*(?:[\u4e00-\u9fa5]\w*|[-.][a-z\d\u4e00-\u9fa5]\w*)*$/i;
/** Mermaid sees a keyword at the start of `end-to-end` too, and after the digits of `1end`. */
const KEYWORD =
  /(?:^|[^a-z_])(?:end|graph|subgraph|flowchart|swimlane|style|linkStyle|interpolate|default|class|classDef|click|call|href|accTitle|accDescr|_self|_blank|_parent|_top)\b|direction$|^[ovx]$/;

/**
 * Writes a Mermaid flowchart, which reads back as the same graph. An id that Mermaid can't spell gets a stand-in, and a
 * comment that gives the real one. A node with a status has the class `status-NAME`. Throws `invalid-input` if an edge
 * names a node that is not there.
 */
export function toMermaid({ direction, nodes, edges }: Diagram): string {
  const lines = [`flowchart ${direction === "right" ? "LR" : "TD"}`];
  const names = new Map<string, string>();
  for (const { id, label = id, status } of nodes) {
    const name = PLAIN_ID.test(id) && !KEYWORD.test(id) ? id : `_${names.size + 1}`;
    names.set(id, name);
    if (name !== id) lines.push(`  %% ${name} is ${JSON.stringify(id).replace(/[^\p{L}\p{N}"\\_./-]/gu, asEscapes)}`);
    lines.push(`  ${name}${label === name ? "" : `[${asLabel(label)}]`}${status ? `:::${statusClass(status)}` : ""}`);
  }
  const nameOf = (id: string) => {
    const name = names.get(id);
    if (name !== undefined) return name;
    throw new GatewrightError("invalid-input", `An edge names ${quote(id)}, which the diagram lacks. Add that node.`);
  };
  for (const { from, to, label, emphasis } of edges) {
    lines.push(`  ${nameOf(from)} ${emphasis ? "==>" : "-->"}${label ? `|${asLabel(label)}|` : ""} ${nameOf(to)}`);
  }
  const emphasised = nodes.filter(({ emphasis }) => emphasis).map(({ id }) => nameOf(id));
  if (emphasised.length > 0) lines.push("  classDef emphasis stroke-width:3px", `  class ${emphasised} emphasis`);
  return lines.join("\n");
}

/** The real ids that `toMermaid` left in a chart's comments, by stand-in. */
export function realIds(chart: string): Map<string, string> {
  const comments = chart.matchAll(/^[ \t]*%% (_\d+) is ("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*")[ \t]*$/gmu);
  return new Map([...comments].map(([, name = "", id = ""]) => [name, JSON.parse(id)]));
}

function statusClass(status: string): string {
  return `status-${status.toLowerCase().replace(/[^a-z\d]+/g, "_")}`;
}

/** Even inside quotes, Mermaid acts on HTML, Markdown, maths, icons, directives and `direction TB`. */
function asLabel(text: string): string {
  const special = /["#$%&<>\\`;]|:(?! )|(?<=direction) /g;
  return `"${printable(text).replace(special, (character) => `#${character.charCodeAt(0)};`) || " "}"`;
}

function asEscapes(character: string): string {
  const units = character.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));
  return character === " " ? " " : units.map((unit) => `\\u${unit}`).join("");
}
