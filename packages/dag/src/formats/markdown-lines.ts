import { atLine, invalidPlan } from "../problems.js";

export interface Line {
  /** From 1. */
  number: number;
  text: string;
  /** In a fenced block, or one of its fences. */
  isCode: boolean;
}

export interface Fence {
  language: string;
  /** The number of the first line inside it. */
  line: number;
  lines: string[];
}

/** A fenced block or a comment whose closing `mark` is still to come. */
interface OpenBlock {
  mark: string;
  line: number;
  fence?: Fence;
  isQuoted?: boolean;
  hidesTasks?: boolean;
  hasInnerFence?: boolean;
}

/**
 * A document's lines less its HTML comments, and its outermost fenced blocks. It goes line by line because a Markdown
 * parser keeps no line numbers, and drops in silence the cells and rows of a table that a slip has put out of shape.
 */
export function markdownLines(text: string, what: string): { lines: Line[]; fences: Fence[] } {
  const lines: Line[] = [];
  const fences: Fence[] = [];
  let open: OpenBlock | undefined;
  for (const [index, typed] of text.replaceAll("\u00a0", " ").split("\n").entries()) {
    if (typed === "" && !open && lines.at(-1)?.text === "") continue;
    const number = index + 1;
    const line = open && !open.isQuoted ? typed : typed.replace(/^ {0,3}> ?/, "");
    const trimmed = line.trim();
    if (open) {
      const { fence } = open;
      if (/^([-*+] \[.\]|\||#+ T\d)/.test(trimmed)) open.hidesTasks = true;
      if (fence) lines.push({ number, text: line, isCode: true });
      if (closes(open, trimmed)) open = undefined;
      else fence?.lines.push(line);
      continue;
    }
    const [, mark, language = ""] =
      /^(?:[-*+] |\d+\. )?(`{3,}(?=[^`]*$)|~{3,})\s*\{?(\w*)/.exec(trimmed.slice(0, 200)) ?? [];
    if (mark) {
      const fence = { language: language.toLowerCase(), line: number + 1, lines: [] };
      fences.push(fence);
      open = { mark, line: number, fence, isQuoted: line !== typed };
    } else if (trimmed.startsWith("<!--") && !trimmed.includes("-->")) {
      open = { mark: "-->", line: number };
      continue;
    }
    lines.push({ number, text: mark ? line : withoutComments(line), isCode: mark !== undefined });
  }
  if (open?.hidesTasks) {
    throw invalidPlan(what, [
      atLine(open.line, `This block is never closed, and hides what follows. End it with ${open.mark}.`),
    ]);
  }
  return { lines, fences };
}

function closes(block: OpenBlock, line: string): boolean {
  const { mark, fence, hasInnerFence } = block;
  if (!fence) return line.includes(mark);
  if (!line.startsWith(mark)) return false;
  const isBare = /^(`+|~+)$/.test(line);
  // People put a fence inside an example of Markdown without making the outer one longer.
  block.hasInnerFence = !isBare && /^(md|markdown)$/.test(fence.language);
  return isBare && !hasInnerFence;
}

/** Only at either end of a line: one in the middle may be in backticks. */
function withoutComments(line: string): string {
  const trimmed = line.trim();
  if (trimmed.startsWith("<!--")) return trimmed.slice(trimmed.indexOf("-->") + 3);
  return trimmed.endsWith("-->") && line.includes("<!--") ? line.slice(0, line.lastIndexOf("<!--")) : line;
}
