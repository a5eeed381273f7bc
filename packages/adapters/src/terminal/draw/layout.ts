import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Paint } from "../screen.js";

/** The room and colours to draw with. */
export interface Canvas {
  width: number;
  paint: Paint;
}

/** Room for one wide character, however deep the nesting. */
const LEAST_WIDTH = 2;

export function narrower(canvas: Canvas, by: number): Canvas {
  return { ...canvas, width: Math.max(canvas.width - by, LEAST_WIDTH) };
}

/** Wraps prose between words, and inside a word that is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines = text.replaceAll("\t", " ").split("\n");
  const broken = lines.map((line) => (/\p{sc=Han}/u.test(line) ? breakChinese(line, width) : line));
  return wrapAnsi(broken.join("\n"), width, { hard: true }).split("\n");
}

/** After a space or beside a Chinese character, but never so as to strand a punctuation mark. */
const chineseBreak =
  /(?:(?<=[ \p{sc=Han}，。、；：！？])|(?=\p{sc=Han}))(?<![（《「“‘([])(?![ \p{M}，。、；：！？）》」”’…,.:;!?)\]])/u;

/** wrap-ansi breaks only at spaces, so it would move a whole Chinese sentence to the next line as one word. */
function breakChinese(line: string, width: number): string {
  let used = 0;
  const pieces = line.split(chineseBreak).map((piece) => {
    const fits = used === 0 || used + stringWidth(piece.trimEnd()) <= width;
    used = (fits ? used : 0) + stringWidth(piece);
    return fits ? piece : `\n${piece}`;
  });
  return pieces.join("");
}

/** Breaks a line of code wherever it reaches the edge, keeping every space. */
export function chop(line: string, width: number): string[] {
  return stringWidth(line) <= width
    ? [line]
    : wrapAnsi(line, width, { hard: true, wordWrap: false, trim: false }).split("\n");
}

/** Puts a marker before a block's first line, and lines the rest up under it. */
export function hang(marker: string, canvas: Canvas, draw: (inner: Canvas) => string[]): string[] {
  const indent = " ".repeat(stringWidth(marker));
  const [first = "", ...rest] = draw(narrower(canvas, indent.length));
  return [marker + first, ...rest.map((line) => line && indent + line)];
}

/** Joins blocks, with a blank line between them. */
export function stack(blocks: string[][]): string[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, at) => (at === 0 ? block : ["", ...block]));
}
