import { GatewrightError } from "@gatewright/core";
import { type FlowModel, type FlowParseResult, parseFlowchart } from "@mermaid-js/diagram-flowchart/language";
import { printable } from "../drawing/diagram.js";
import { realIds } from "../drawing/to-mermaid.js";
import { linkCounter, MOST_LINKS, MOST_TASKS, tooLargeChart } from "../limits.js";
import { atLine, invalidPlan, quote } from "../problems.js";
import { isDone, withoutEntities } from "./fields.js";
import { draftOf, type FoundTask, type Reader, type Reading } from "./reading.js";

const READS_BACKWARDS = /^(depends( on)?|requires|needs|blocked by|after|依赖于?)$/i;

export const readChart: Reader = (text, reading) => {
  if ((reading.chart ?? 1) !== 1) throw new GatewrightError("invalid-input", `${reading.what} is one chart, number 1.`);
  return draftOf(chartTasks(text, 1, reading), ["chart"]);
};

/** A flowchart's nodes as tasks, each waiting for those with an arrow to it. `firstLine` is its place in the file. */
export function chartTasks(text: string, firstLine: number, { what, onNotice }: Reading): FoundTask[] {
  if (isFarTooLarge(text)) throw tooLargeChart(what);
  // A space at the end of a subgraph's line would be an error to Mermaid, or part of its title.
  const lines = text.split("\n").map((line) => line.trimEnd());
  const source = lines.join("\n");
  const parsed = parseFlowchart(source, { maxEdges: MOST_LINKS, maxNodes: MOST_TASKS });
  const lineAt = lineFinder(source, firstLine);
  const error = parsed.diagnostics.find(({ severity }) => severity === "error");
  if (error) {
    if (/^(Node|Edge) limit/.test(error.message)) throw tooLargeChart(what);
    const line = lineAt(error.range.start);
    const written = quote(lines[line - firstLine]?.trim() ?? "");
    throw invalidPlan(what, [atLine(line, `Mermaid can't read ${written}: ${printable(error.message)}`)]);
  }

  const { vertices, edges, subgraphs } = parsed.model;
  const groups = groupsOf(subgraphs);
  const ids = realIds(source);
  const offsets = new Map(parsed.symbols.toReversed().map(({ name, range }) => [name, range.start]));
  const tasks = new Map<string, FoundTask>();
  for (const vertex of vertices) {
    if (groups.has(vertex.id)) continue;
    const id = ids.get(vertex.id) ?? vertex.id;
    tasks.set(vertex.id, { id, ...described(id, vertex), dependsOn: [], line: lineAt(offsets.get(vertex.id) ?? 0) });
  }

  const members = (name: string): FoundTask[] => {
    const names = new Set([name]);
    for (const found of names) for (const member of groups.get(found) ?? []) names.add(member);
    return [...names].flatMap((found) => tasks.get(found) ?? []);
  };
  const count = linkCounter(what);
  for (const { start, end, type, ast } of edges.filter(({ stroke }) => stroke !== "invisible")) {
    if (type !== "arrow_point") {
      const problem = `The link between ${quote(start)} and ${quote(end)} does not say which comes first.`;
      throw invalidPlan(what, [
        atLine(lineAt(offsetOf(ast, parsed)), `${problem} Write --> for an order, or ~~~ for none.`),
      ]);
    }
    const [before, after] = [members(start), members(end)];
    count(before.length * after.length);
    for (const task of after) {
      for (const other of before) if (other !== task || start === end) task.dependsOn.push(other.id);
    }
  }

  const doubtful = edges.find(({ text }) => READS_BACKWARDS.test(text.trim()));
  if (doubtful) {
    const { start, end, text, ast } = doubtful;
    const notice = `An arrow is labelled ${quote(text)}, but is read as all are: ${quote(start)} comes before ${quote(end)}.`;
    onNotice(atLine(lineAt(offsetOf(ast, parsed)), notice));
  }
  return [...tasks.values()];
}

/** Members by subgraph. In `subgraph a ;` and `subgraph a %% note`, Mermaid takes the name for a title and makes up an id. */
function groupsOf(subgraphs: FlowModel["subgraphs"]): Map<string, readonly string[]> {
  const filled = subgraphs.filter(({ nodes }) => nodes.length > 0);
  const unnamed = filled.filter(({ id }) => /^subGraph\d+$/.test(id));
  return new Map([
    ...unnamed.map(({ title, nodes }) => [title.replace(/%%.*/, "").trim(), nodes] as const),
    ...filled.map(({ id, nodes }) => [id, nodes] as const),
  ]);
}

/** The parser applies its limits only after reading everything, which for millions of nodes takes gigabytes. */
function isFarTooLarge(source: string): boolean {
  const names = new Set<string>();
  for (const [, name = ""] of source.matchAll(/(?:^|[-=]>|&)[ \t]{0,40}([\p{L}\p{N}_.]+)/gmu)) {
    if (names.add(name).size > 1.1 * MOST_TASKS) return true;
  }
  return false;
}

function described(id: string, { text = "", classes }: FlowModel["vertices"][number]) {
  const label = withoutEntities(text.replace(/<br\s*\/?>/gi, " ")).trim();
  const objective = label.startsWith(`${id}: `) ? label.slice(id.length + 2) : label;
  return {
    objective: objective === "" || objective === printable(id) ? undefined : objective,
    done: classes.some((name) => isDone(name.replace(/^status-/, ""))) || undefined,
  };
}

function offsetOf(id: string | undefined, { ast }: FlowParseResult): number {
  type Node = { id: string; range: { start: number }; children?: readonly Node[] };
  const nodes: Node[] = [ast];
  for (const node of nodes) {
    if (node.id === id) return node.range.start;
    for (const child of node.children ?? []) nodes.push(child);
  }
  return 0;
}

function lineFinder(source: string, firstLine: number): (offset: number) => number {
  const ends = Array.from(source.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return firstLine + low;
  };
}
