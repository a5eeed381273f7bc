import { limitTasks } from "../limits.js";
import { atLine } from "../problems.js";
import type { Line } from "./markdown-lines.js";
import type { Reading } from "./reading.js";

export const TASK_ID = String.raw`T-?\d+(?:\.\d+)*(?:[a-zA-Z]\d?|-[a-zA-Z]+\d*(?<!-T\d+))?(?![\w])`;

const BULLET = String.raw`(?:[-*+•]|\d+[.)])`;
const BOX = String.raw`\[(?<mark>[^\]P]{0,2})\]`;
const DECORATION = String.raw`(?<lead>(?:[\s*_~\x60[\p{Extended_Pictographic}\ufe0f]|\[(?:P|US\d+)\]|Task\s){0,20})`;
const NAMED = String.raw`${DECORATION}(?<id>${TASK_ID})(?!\s?[-–]\s?T\d)[*_~\x60\]]*(?<rest>.*)`;
const CHECKBOX = new RegExp(String.raw`^\s*(?:${BULLET}\s*)?${BOX}${NAMED}`, "iu");
const HEADING = new RegExp(String.raw`^ {0,3}#{1,6}\s+(?:${BULLET}\s*)?(?:${BOX})?${NAMED}`, "iu");
const PLAIN_ITEM = new RegExp(String.raw`^${BULLET}\s${NAMED}`, "u");
/** What divides a list as a heading does: a phase's name, a checkpoint, a line in bold, a rule or an underline. */
const DIVIDER = /^(\*\*)?((phase|阶段)\s*\d|checkpoint)|^\*\*[^*]+\*\*[:：]?\s*$|^(-{3,}|={3,})\s*$/i;
/** In the middle of a heading, a tick is part of what the task is about. */
const TICKED_HEADING =
  /^[\s:：*–—-]*(✅|\[x\])|(✅|\[x\])\ufe0f?[\s*(]*((done|completed?|已?完成)[\s\d*)/-]*)?(\([^()]*\)\s*)?$/iu;

/** A checkbox or heading that begins with a task's id, and what stands under it. */
export interface ListItem {
  id: string;
  line: number;
  /** The rest of its first line. */
  title: string;
  body: Line[];
  ticked: boolean;
  parallel: boolean;
  /** Counts the headings and dividers above it, other than those of tasks. */
  section: number;
}

/** `level` is that of its heading, or 0 for a checkbox. */
type OpenItem = { item: ListItem; level: number; indent: number };

/** The tasks of a spec-kit list, and the lines that stand in its sections on dependencies. */
export interface List {
  items: ListItem[];
  notes: Line[];
}

export function listItems(lines: readonly Line[], { what, onNotice }: Reading): List {
  const items: ListItem[] = [];
  const notes: Line[] = [];
  const strays: { line: number; section: number; id?: string }[] = [];
  let section = 0;
  let notesLevel = 0;
  let open: OpenItem | undefined;
  for (const line of lines.map(withoutEscapes)) {
    const { text, number, isCode } = line;
    const level = isCode ? 0 : (/^ {0,3}(#{1,6})\s/.exec(text)?.[1]?.length ?? 0);
    const item = isCode ? undefined : itemAt(line, level > 0, section);
    if (open && item?.id === open.item.id && open.level && !level) {
      open.item.ticked ||= item.ticked;
      open.item.body.push(line);
    } else if (item) {
      limitTasks(items.push(item), what);
      open = { item, level, indent: text.search(/\S/) };
    } else if (open && belongsTo(open, line, level)) {
      open.item.body.push(line);
    } else {
      open = undefined;
      if (level || (!isCode && DIVIDER.test(text))) section++;
      if (level && level <= notesLevel) notesLevel = 0;
      if (level > 1 && !notesLevel && /dependenc|execution order|依赖/i.test(text)) notesLevel = level;
      if (notesLevel) notes.push(line);
      const plain = (isCode ? CHECKBOX : PLAIN_ITEM).exec(text)?.groups?.id;
      if (plain || (!isCode && /^[-*+] \[.?\]/.test(text))) strays.push({ line: number, section, id: plain });
    }
  }

  const ids = new Set(items.map(({ id }) => id));
  const sections = new Set(items.map((item) => item.section));
  const lost = strays.filter((stray) => (stray.id ? !ids.has(stray.id) : sections.has(stray.section)));
  if (items.length > 0 && lost[0]) {
    const others = lost.length > 1 ? `, nor are ${lost.length - 1} more like it` : "";
    onNotice(
      atLine(
        lost[0].line,
        `This item is not read as a task${others}. A task begins like "- [ ] T001", outside any fence.`,
      ),
    );
  }
  return { items, notes };
}

/** Editors and formatters save `\[P\]` and `my\_file.py`. Code is left as it is, and so is a Windows path. */
function withoutEscapes(line: Line): Line {
  if (line.isCode || !line.text.includes("\\")) return line;
  const text = line.text.replace(/`[^`]*`|[^\s`]+/g, (word) =>
    /^`|\\([\p{L}\p{N}]|__)/u.test(word) ? word : word.replace(/\\([[\]_])/g, "$1"),
  );
  return { ...line, text };
}

function itemAt({ text, number }: Line, isHeading: boolean, section: number): ListItem | undefined {
  const { id, mark = "", lead = "", rest = "" } = (isHeading ? HEADING : CHECKBOX).exec(text)?.groups ?? {};
  if (id === undefined) return undefined;
  const ticked =
    /[x✓✔✅]/iu.test(mark) || /~~|✅/u.test(lead) || (isHeading && TICKED_HEADING.test(rest.slice(0, 1000)));
  const parallel = /\[P\]/i.test(lead + rest);
  return { id: id.replace(/^t/, "T"), line: number, title: rest, body: [], ticked, parallel, section };
}

/** A heading's task runs to the next heading of its level, and a checkbox's while lines are indented or run on. */
function belongsTo(open: OpenItem, { text, isCode }: Line, level: number): boolean {
  if (open.level > 0) return level === 0 || level > open.level;
  if (level > 0) return false;
  const indent = text.search(/\S/);
  if (indent < 0 || indent > open.indent) return true;
  const runsOn = open.item.body.at(-1)?.text.trim() !== "";
  return runsOn && !isCode && !/^\s*([-*+] |\d+[.)] |---|\||(\*\*)?(checkpoint|phase))/i.test(text);
}
