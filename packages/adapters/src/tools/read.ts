import { readFile, stat } from "node:fs/promises";
import { ifExists } from "@gatewright/core";
import { z } from "zod";
import type { Folder, Place } from "./folder.js";
import { clip, defineTool, RESULT_CHARACTERS, type Tool } from "./tool.js";

const LARGEST_FILE_BYTES = 10 << 20;
const LONGEST_LINE = 10_000;
const ROOM_FOR_NOTE = 200;

/** The bytes of a text file. It throws for anything else, such as a pipe, which would never finish being read. */
export async function textBytes({ file, path }: Place): Promise<Buffer> {
  const stats = await ifExists(stat(file));
  if (!stats) throw new Error(`${path} does not exist.`);
  if (!stats.isFile()) throw new Error(`${path || "The root"} is not a file. Use list to see inside a folder.`);
  if (stats.size > LARGEST_FILE_BYTES) throw new Error(`${path} is larger than 10 MiB.`);
  const bytes = await readFile(file);
  if (bytes.includes(0)) throw new Error(`${path} is binary, or text in UTF-16.`);
  return bytes;
}

/** A file's lines, without their endings or a byte order mark. */
export function linesOf(bytes: Buffer): string[] {
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

export function readTool(folder: Folder): Tool {
  return defineTool({
    name: "read",
    description:
      "Reads a text file. Each line comes after its number and a tab, which are not part of the file. " +
      "If there is more than fits, the result says where to go on from.",
    input: {
      path: z.string(),
      offset: z.int().min(0).default(1).describe("The first line to read, counting from 1"),
      limit: z.int().min(1).default(2000).describe("The most lines to read"),
    },
    subject: ({ path }) => path,
    async run({ path, offset, limit }) {
      const lines = linesOf(await textBytes(await folder.locate(path)));
      const first = Math.max(offset, 1);
      if (first > lines.length) return `[The file has ${lines.length} lines.]`;
      let text = "";
      let next = first;
      for (const line of lines.slice(first - 1, first - 1 + limit)) {
        const numbered = `${next}\t${clip(line, LONGEST_LINE)}\n`;
        if (text.length + numbered.length > RESULT_CHARACTERS - ROOM_FOR_NOTE) break;
        text += numbered;
        next++;
      }
      return next > lines.length
        ? text
        : `${text}[cut: the file has ${lines.length} lines. Go on from offset ${next}.]`;
    },
  });
}
