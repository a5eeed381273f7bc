import { closeSync, fstatSync, openSync, readSync } from "node:fs";

const FIRST_BYTES = 8192;

/**
 * The first line of a file and its last `count`, without reading the rest. `undefined` unless it ends in a whole line.
 * It blocks, since for a few kilobytes the thread pool costs several times as much as the reads.
 */
export function readEnds(path: string, count: number): { first: string; last: string[] } | undefined {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const linesAt = (end: "start" | "end", wanted: number) => {
      for (let length = Math.min(FIRST_BYTES, size); ; length = Math.min(4 * length, size)) {
        const bytes = Buffer.allocUnsafe(length);
        const read = readSync(file, bytes, 0, length, end === "start" ? 0 : size - length);
        const lines = bytes.toString("utf8", 0, read).split("\n");
        if (lines.length > wanted || length === size) return lines;
      }
    };
    // The piece after the last line break is empty, and the first piece may be the end of a line.
    const last = linesAt("end", count + 1);
    return last.pop() === "" ? { first: linesAt("start", 1)[0] ?? "", last: last.slice(-count) } : undefined;
  } finally {
    closeSync(file);
  }
}
