import { fence } from "@gatewright/core";
import { type PlanTask, planDiagram, toMermaid } from "@gatewright/dag";
import type { Token, Tokens } from "marked";
import type { Design } from "../blocks/index.js";
import { blocks, code, firstSentence, list, prose, section, table, text } from "../text/index.js";
import type { Documents } from "./documents.js";
import type { Brief } from "./state.js";
import { wordsFor } from "./words.js";

/* Code writes the three documents. What people have added to them by hand stays. */

interface Draft {
  name: string;
  brief: Brief;
  design: Design;
  /** Whether the design needs a document of its own. */
  complex: boolean;
  language: string;
}

export async function renderDocuments(draft: Draft, old: Documents): Promise<Documents> {
  const { lexer } = await import("marked");
  const { name, brief, design, language } = draft;
  const parts = (lang: string) => {
    const { skein: say, design: shared, requirements, none } = wordsFor(lang);
    const bullets = (items: string[]) => list(items.map(text)) || none;
    const prd = new Map([
      [shared.goal, prose(brief.goal)],
      [say.prd.value, prose(brief.value)],
      [say.prd.boundary, bullets(brief.boundary)],
      [say.prd.nonGoals, bullets(brief.non_goals)],
      [requirements.acceptance, bullets(brief.acceptance)],
      [say.prd.tradeOffs, bullets(brief.trade_offs)],
    ]);
    const technical = new Map([
      [shared.approach, prose(design.approach) || none],
      [shared.breaking, blocks(bullets(design.breakingChanges), design.breakingChanges.length > 0 && say.noShims)],
      [shared.risks, bullets(design.risks)],
      [shared.rollback, prose(design.rollback) || shared.defaultRollback],
    ]);
    return { prd, design: technical };
  };
  const title = `# ${text(name)}`;
  const rewritten = (kind: "prd" | "design") => {
    const ours = new Set(["en", "zh-CN"].flatMap((lang) => [...parts(lang)[kind].keys()]));
    const [opening = "", ...others] = sectionsBut(ours, lexer(old[kind]));
    return blocks(
      opening || title,
      ...[...parts(language)[kind]].map(([heading, body]) => section(heading, body)),
      ...others,
    );
  };
  return {
    prd: rewritten("prd"),
    design: draft.complex || old.design ? rewritten("design") : "",
    implement: implementation(design.plan.tasks, lexer(old.implement || title), language),
  };
}

/** What comes before the first section, and then each section whose heading is not one of `ours`. */
function sectionsBut(ours: Set<string>, tokens: Token[]): string[] {
  const sections = [{ heading: "", raw: "" }];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === 2) sections.push({ heading: token.text, raw: "" });
    const last = sections.at(-1);
    if (last) last.raw += token.raw;
  }
  return sections.flatMap(({ heading, raw }) => (ours.has(heading) ? [] : raw.trim()));
}

const COLUMNS = ["sid", "name", "depends_on", "files", "acceptance", "estimate"];
const OUR_COLUMN =
  /^(s?id|#|name|title|task|subtask|dep\w*( on)?|files?|acceptance|estimate|编号|名称|标题|子?任务|依赖|前置|文件|验收(标准)?|预估)$/i;

const isTable = (token: Token): token is Tokens.Table =>
  token.type === "table" && token.header.some((cell: Tokens.TableCell) => /^dep|依赖|前置/i.test(cell.text));
const isChecklist = (token: Token): token is Tokens.List =>
  token.type === "list" && token.items.some(({ task }: Tokens.ListItem) => task);
const isGraph = (token: Token) => token.type === "code" && token.lang?.trim().toLowerCase() === "mermaid";

/** The table, the checklist and the graph, all from the same tasks, each in place of the one that was there. */
function implementation(tasks: PlanTask[], tokens: Token[], language: string): string {
  const say = wordsFor(language).skein.implement;
  const [oldTable, oldList, oldGraph] = [tokens.find(isTable), tokens.find(isChecklist), tokens.find(isGraph)];
  const parts: [Token | undefined, string, string][] = [
    [oldTable, say.subtasks, subtaskTable(tasks, oldTable)],
    [oldList, say.checklist, checklist(tasks, oldList)],
    [
      oldGraph,
      say.graph,
      fence(
        toMermaid(planDiagram(tasks.map(({ id, dependsOn, estimateMinutes }) => ({ id, dependsOn, estimateMinutes })))),
        "mermaid",
      ),
    ],
  ];
  const kept = tokens.map((token) => parts.find(([old]) => old === token)?.[2] ?? token.raw.trimEnd());
  return blocks(...kept, ...parts.map(([old, heading, content]) => !old && section(heading, content)));
}

function subtaskTable(tasks: PlanTask[], old?: Tokens.Table): string {
  const headings = old?.header.map((cell) => cell.text) ?? [];
  const theirs = headings.flatMap((heading, index) => (OUR_COLUMN.test(heading) ? [] : index));
  const idPlace = Math.max(
    0,
    headings.findIndex((heading) => /^(s?id|编号)$/i.test(heading)),
  );
  const oldRows = new Map(old?.rows.map((cells) => [cells[idPlace]?.text.replace(/^[`*]+|[`*]+$/g, ""), cells]));
  const rows = tasks.map(({ id, objective = id, dependsOn, files = [], acceptance = [], estimateMinutes }) => [
    code(id),
    text(objective),
    dependsOn.map(code).join(", ") || "-",
    files.map(code).join(", ") || "-",
    acceptance.map(text).join("<br>") || "-",
    String(estimateMinutes ?? "-"),
    ...theirs.map((index) => oldRows.get(id)?.[index]?.text ?? ""),
  ]);
  return table([...COLUMNS, ...theirs.map((index) => headings[index] ?? "")], rows);
}

function checklist(tasks: PlanTask[], old?: Tokens.List): string {
  const items = old?.items ?? [];
  const ticked = new Set(items.flatMap((item) => (item.checked ? item.text : [])));
  const ours = tasks.flatMap(({ id, objective = id, acceptance = [] }) =>
    (acceptance.length > 0 ? acceptance : [firstSentence(objective)]).map((item) => `${code(id)}: ${text(item)}`),
  );
  const theirs = items.flatMap((item) => (/^`[^`]+`: /.test(item.text) ? [] : item.raw.trimEnd()));
  return [...ours.map((item) => `- [${ticked.has(item) ? "x" : " "}] ${item}`), ...theirs].join("\n");
}
