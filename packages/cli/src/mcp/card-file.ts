import { lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { ifExists } from "@gatewright/core";

/** Puts a card where the person can read it, for as long as its dialog is up. */
export async function writeCardFile(file: string, content: string) {
  const remove = () => rm(file, { force: true });
  await mkdir(dirname(file), { recursive: true });
  // Whatever is there may be a link to a file of the user's, so it is replaced and never written through.
  await remove();
  await writeFile(file, content, { flag: "wx", mode: 0o400 });

  // A writer can put the content and the modification time back, but not the change time.
  const stamp = async () => {
    const stats = await ifExists(lstat(file, { bigint: true }));
    return stats && `${stats.ino} ${stats.ctimeNs}`;
  };
  const written = await stamp();
  const nearby = relative(process.cwd(), file);
  return {
    /** The shorter way to name it, since a dialog cuts long lines. */
    path: nearby.length < file.length ? nearby : file,
    /** Whether the file has held the card, and only the card, since it was written. */
    isIntact: async () => (await stamp()) === written && Buffer.from(content).equals(await readFile(file)),
    remove,
  };
}
