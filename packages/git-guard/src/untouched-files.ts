import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import type { Git } from "./git.js";
import type { RawChange } from "./raw-changes.js";

/** Line endings are a matter of text files, and those are small. */
const LARGEST = 16 << 20;

/**
 * The modified files that nobody has touched. A blob that was committed with CRLF and is now under a `text` attribute
 * does not survive a checkout and an add, so git calls it modified although its bytes are the ones that it wrote.
 */
export async function untouchedFiles(git: Git, folder: string, changes: readonly RawChange[]): Promise<RawChange[]> {
  const untouched: RawChange[] = [];
  for (const change of changes) {
    const { before, after, name, path } = change;
    if (!after?.mode.startsWith("100") || before?.mode !== after.mode) continue;
    const file = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
    if ((await stat(file)).size > LARGEST) continue;
    const bytes = await readFile(file);
    const id = createHash(after.id.length === 64 ? "sha256" : "sha1")
      .update(`blob ${bytes.length}\0`)
      .update(bytes)
      .digest("hex");
    // Most files go in as they are, and then a new blob means new bytes.
    if (id === after.id) continue;
    const asCheckedOut = async () => (await git.run(["cat-file", "--filters", `--path=${path}`, before.id])).stdout;
    if (id === before.id || bytes.equals(await asCheckedOut())) untouched.push(change);
  }
  return untouched;
}
