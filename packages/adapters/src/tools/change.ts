import { chmod, lstat, mkdir, unlink, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { ifExists } from "@gatewright/core";
import { z } from "zod";
import type { Folder, Place } from "./folder.js";
import { textBytes } from "./read.js";
import { replaceText, rewritten } from "./replace-text.js";
import { defineTool, type Tool } from "./tool.js";

export function changeTools(folder: Folder): Tool[] {
  const write = defineTool({
    name: "write",
    description:
      "Creates a text file, with any folders above it, or replaces all of one. Prefer edit for a file that exists. " +
      "A replaced file keeps its mode and its kind of line ending; to change the line endings, delete it first.",
    input: { path: z.string(), content: z.string(), executable: z.boolean().optional() },
    subject: ({ path }) => path,
    async run({ path, content, executable }) {
      const place = await folder.locateWritable(path);
      const exists = await ifExists(lstat(place.file));
      await save(place, exists ? rewritten(await textBytes(place), content) : content);
      if (executable !== undefined) await chmod(place.file, executable ? 0o755 : 0o644);
      return `Wrote ${place.path}.`;
    },
  });

  const edit = defineTool({
    name: "edit",
    description:
      "Replaces old_text with new_text in a file. old_text must match exactly, indentation included, " +
      "and only once unless replace_all is set. Line endings are taken care of.",
    input: {
      path: z.string(),
      old_text: z.string().min(1),
      new_text: z.string(),
      replace_all: z.boolean().default(false),
    },
    subject: ({ path }) => path,
    async run({ path, old_text: from, new_text: to, replace_all: all }) {
      const place = await folder.locateWritable(path);
      const { bytes, count } = replaceText(await textBytes(place), { from, to, all });
      await save(place, bytes);
      return `Edited ${place.path} in ${count === 1 ? "one place" : `${count} places`}.`;
    },
  });

  const remove = defineTool({
    name: "delete",
    description: "Deletes one file. For a link, it deletes the link and not what it leads to.",
    input: { path: z.string() },
    subject: ({ path }) => path,
    async run({ path }) {
      const place = await folder.locateWritable(path, "itself");
      const stats = await ifExists(lstat(place.file));
      if (!stats) throw new Error(`${path} does not exist.`);
      if (stats.isDirectory()) throw new Error(`${path} is a folder. Delete its files one by one.`);
      await unlink(place.file);
      return `Deleted ${place.path}.`;
    },
  });

  return [write, edit, remove];
}

async function save({ file }: Place, content: string | Buffer): Promise<void> {
  const before = await ifExists(lstat(file));
  // A hard link shares its bytes with a file elsewhere, such as one in a package manager's store.
  const shared = before !== undefined && before.nlink > 1;
  if (shared) await unlink(file);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
  if (shared) await chmod(file, before.mode);
}
