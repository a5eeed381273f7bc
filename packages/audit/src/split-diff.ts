import { hunkHeader } from "./diff-hunks.js";

/**
 * Divides sanitized text into parts of about `size` characters at most, losing nothing. It cuts between files where it
 * can, else between hunks, else between lines, else inside a line. A part that starts inside a file says where.
 */
export function splitDiff(text: string, size: number): string[] {
  const parts: string[] = [];
  let part = "";
  /** Adds a piece, first starting a new part with `opening` if this one is full. */
  const add = (piece: string, opening: () => string) => {
    if (part !== "" && part.length + piece.length > size) {
      parts.push(part);
      part = opening();
    }
    part += piece;
  };

  for (const file of text.split(/^(?=file )/m)) {
    if (file.length <= size) {
      add(file, () => "");
      continue;
    }
    const [heading = "", ...hunks] = file.split(/^(?=@@ )/m);
    const continued = `${heading.trimEnd()} (continued)\n`;
    if (part !== "") parts.push(part);
    part = heading;
    const room = Math.max(size - continued.length - LONGEST_MARKER, size / 2);
    for (const hunk of hunks) {
      const pieces = hunk.length <= room ? [hunk] : splitHunk(hunk, room);
      for (const piece of pieces) add(piece, () => continued);
    }
  }
  return [...parts, part];
}

const LONGEST_MARKER = 160;

/** Pieces of one hunk, each opening with the line numbers that it starts at. */
function splitHunk(hunk: string, room: number): string[] {
  const [header = "", ...lines] = hunk.slice(0, -1).split("\n");
  const [, oldStart, , newStart] = hunkHeader.exec(header) ?? [];
  let [oldLine, newLine] = [Number(oldStart), Number(newStart)];
  const pieces: string[] = [];
  let piece = `${header}\n`;
  let used = 0;
  for (const line of lines) {
    const sign = line.charAt(0);
    for (const [index, slice] of slices(line.slice(1), room).entries()) {
      if (index > 0 || (used > 0 && used + slice.length > room && sign !== "\\")) {
        pieces.push(piece);
        piece = `@@ continues ${index > 0 ? "in the middle of" : "at"} old line ${oldLine}, new line ${newLine} @@\n`;
        used = 0;
      }
      piece += `${sign}${slice}\n`;
      used += slice.length + 2;
    }
    if (sign === "-" || sign === " ") oldLine++;
    if (sign === "+" || sign === " ") newLine++;
  }
  return [...pieces, piece];
}

/** Never cuts a surrogate pair in two, which no request could carry. */
function slices(text: string, room: number): string[] {
  const result: string[] = [];
  let start = 0;
  do {
    let end = start + Math.floor(room);
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    result.push(text.slice(start, end));
    start = end;
  } while (start < text.length);
  return result;
}
