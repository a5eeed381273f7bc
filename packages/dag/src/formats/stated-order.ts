import type { Line } from "./markdown-lines.js";
import { type ListItem, TASK_ID } from "./spec-kit-items.js";

const RANGE = String.raw`\s?(?:[-–—~～]|\.{2,3}|through|to|至|到)\s?`;
const ONE = `${TASK_ID}(?:${RANGE}(?:${TASK_ID}|\\d{3}\\b))?`;
const REMARK = String.raw`(?:\s?\((?:(?!T\d)[^()]){0,80}\))?`;
const LIST = String.raw`(?<![\w-])${ONE}(?:${REMARK}(?:\s?(?:,? and|or|[,&+/、，和与])\s?| )${ONE}){0,200}`;
const AFTER = String.raw`(?:\b(?:depends?(?: (?:up)?on)?|dependent on|dependenc(?:y|ies)(?: on)?|deps?|prereq(?:uisite)?s?|requires?|needs|blocked (?:by|on)|waits? (?:for|on)|after)|依赖于?|前置(?:任务)?)[:：]? ?(?:completion of |both |tasks? |[#[])?`;
const BEFORE = String.raw`(?:\b(?:blocks|before|blocking)|阻塞)[:：]? ?(?:starting )?`;
const NEGATED = String.raw`(?<!(?:\bno|\bnot|n't|\bnever|\bwithout|不|无) ?(?:longer )?)`;
const SUBJECT = String.raw`(${LIST})\)?${REMARK}[:：]? ?\(?(?:(?:must|should|can|is|are|all|both|only|be|run|start|complete|completed|finish|done) ){0,4}`;

const ownAfter = new RegExp(`${NEGATED}${AFTER}(${LIST})`, "gi");
const ownBefore = new RegExp(`${NEGATED}${BEFORE}(${LIST})`, "gi");
const toldAfter = new RegExp(`${SUBJECT}(?:(?:→ ?)?${AFTER}|(?:←|<-+) ?)(?=(${LIST}))`, "gi");
const toldBefore = new RegExp(`${SUBJECT}(?:${BEFORE}(?:[a-z ]{1,30}\\()?|(?:→|-+>) ?)(?=(${LIST}))`, "gi");
const parts = new RegExp(`(${TASK_ID})(?:${RANGE}(${TASK_ID}|\\d{3}\\b))?`, "gi");

const NO_ORDER =
  /parallel|independent|concurrent|together|simultaneous|\[P\].*\[P\]|\b(no|not|n't) depend|并行|不依赖/i;

/** An id, or the two ends of a range. */
export type Span = [first: string, last: string];

/**
 * The orders that a line states, such as "T008 blocks T009". In the text of the task `own`, they need no subject:
 * "depends on T012-T015".
 */
export function statedOrders(line: string, own?: string): { before: Span[]; after: Span[] }[] {
  if (!/T-?\d/i.test(line)) return [];
  const text = line.replace(/[*`]|\[P\]/g, "").replace(/\s+/g, " ");
  const all = (pattern: RegExp) =>
    [...text.matchAll(pattern)].map(([, one = "", other = ""]) => [spans(one), spans(other)] as const);
  if (own === undefined) {
    return [
      ...all(toldAfter).map(([after, before]) => ({ before, after })),
      ...all(toldBefore).map(([before, after]) => ({ before, after })),
    ];
  }
  const self: Span[] = [[own, own]];
  return [
    ...all(ownAfter).map(([before]) => ({ before, after: self })),
    ...all(ownBefore).map(([after]) => ({ before: self, after })),
  ];
}

/** The tasks that a line names, unless it says that they have no order. Of a range, only the first counts. */
export function namedIn(line: string): string[] {
  return NO_ORDER.test(line.slice(0, 2000)) ? [] : spans(line).map(([first]) => first);
}

/** A task's lines of text. Ids listed under a label such as "Depends on:" are given that label. */
export function proseOf({ title, line, body }: ListItem): Pick<Line, "text" | "number">[] {
  let label = "";
  return [{ text: title, number: line, isCode: false }, ...body]
    .filter(({ isCode }) => !isCode)
    .map(({ text, number }) => {
      const listed = /^\s*[-*+] +([*`]*T-?\d.*)/.exec(text)?.[1];
      if (listed !== undefined) return { text: `${label} ${listed}`, number };
      if (text.trim() !== "") label = /[:：][*\s]*$/.test(text.slice(-20)) ? text.slice(-40) : "";
      return { text, number };
    });
}

function spans(list: string): Span[] {
  return [...list.matchAll(parts)].map(([, first = "", last = first]) => [
    first.replace(/^t/, "T"),
    last.replace(/^t?/i, "T"),
  ]);
}
