import { type DiffLines, MAKE_AGAIN } from "./diff-lines.js";

/** One line of a hunk. On the side where it is absent, its number is that of the next line there. */
export interface HunkLine {
  sign: "+" | "-" | " ";
  text: string;
  oldLine: number;
  newLine: number;
  /** The line ends its file, with no line break after it. */
  unterminated?: true;
}

export const hunkHeader = /^@@ -(\d{1,10})(?:,(\d{1,10}))? \+(\d{1,10})(?:,(\d{1,10}))? @@/;

/** What may come right after a hunk in a mail: its signature, the end of its message, or a MIME boundary. */
const mailEnding = /^(--[- ]?$|-{12})/;

/** Whether the cursor is at the `---` and `+++` lines that name a file. */
export function atFileNames(lines: DiffLines): boolean {
  return lines.peek().startsWith("--- ") && lines.peek(1).startsWith("+++ ");
}

/** Reads all the hunks of one file. There must be at least one. */
export function readHunks(lines: DiffLines): HunkLine[][] {
  const hunks = [readHunk(lines)];
  while (lines.peek().startsWith("@@")) hunks.push(readHunk(lines));
  if (/^([-+]| +\S)/.test(lines.peek()) && !atFileNames(lines) && !mailEnding.test(lines.peek())) {
    lines.fail(`the hunk above has more lines than its header says. ${MAKE_AGAIN}`);
  }
  return hunks;
}

/** Only the header's counts say where a hunk ends, so a line inside it that looks like a header is just a line. */
function readHunk(lines: DiffLines): HunkLine[] {
  const header = hunkHeader.exec(lines.peek());
  if (!header) lines.fail(`expected a hunk header such as "@@ -1,2 +1,3 @@". ${MAKE_AGAIN}`);
  // No tool ends this header with a carriage return, so one here means that saving put one on every line.
  const savedWithCrlf = lines.raw?.endsWith("\r");
  let [oldLine, oldEnd] = span(header[1], header[2]);
  let [newLine, newEnd] = span(header[3], header[4]);
  lines.take();

  const hunk: HunkLine[] = [];
  while (oldLine < oldEnd || newLine < newEnd) {
    if (lines.raw === undefined) lines.fail(`it ends in the middle of a hunk. ${MAKE_AGAIN}`);
    // Editors and mail clients strip the lone space of an empty context line.
    const raw = lines.peek() === "" ? " " : savedWithCrlf ? lines.peek() : lines.raw;
    const sign = raw[0];
    if (sign !== "+" && sign !== "-" && sign !== " ") {
      lines.fail(`the hunk has fewer lines than its header says, or this one lost its first character. ${MAKE_AGAIN}`);
    }
    const line: HunkLine = { sign, text: raw.slice(1), oldLine, newLine };
    if (sign !== "+") oldLine++;
    if (sign !== "-") newLine++;
    if (oldLine > oldEnd || newLine > newEnd) lines.fail(`the hunk's lines don't match its header. ${MAKE_AGAIN}`);
    hunk.push(line);
    lines.take();
    // "\ No newline at end of file", in whatever language diff spoke.
    if (lines.peek().startsWith("\\ ")) {
      line.unterminated = true;
      lines.take();
    }
  }
  return hunk;
}

/** A side's first line, and the one after its last. An empty side is written with the number of the line before it. */
function span(start = "0", count = "1"): [number, number] {
  const first = Number(start) + (Number(count) === 0 ? 1 : 0);
  return [first, first + Number(count)];
}
