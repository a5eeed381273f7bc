import { randomUUID } from "node:crypto";
import { appendFile, mkdir, readFile, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { foldersAbove, GatewrightError, ifExists, parseOrThrow, repoPathSchema } from "@gatewright/core";
import { withLines } from "./candidate.js";
import { entriesOf, inputOf } from "./git.js";
import { checkoutOf, type Repository } from "./repository.js";
import { isWithin } from "./within.js";

/** The absolute form of a path in the checkout. Throws if a link above it would take it outside. */
export async function pathInCheckout(repo: Repository, given: string): Promise<string> {
  const root = checkoutOf(repo);
  const path = parseOrThrow(repoPathSchema, given, { code: "invalid-input", what: "The file's path" });
  for (const folder of foldersAbove(path)) {
    const real = await ifExists(realpath(join(root, folder)));
    if (real === undefined || isWithin(root, real)) continue;
    throw new GatewrightError(
      "unsupported-repository",
      `${path} can't be written: ${folder} links out of the checkout.`,
    );
  }
  return join(root, path);
}

/** Writes one of a workflow's own files into the user's checkout, atomically, and never through a link that leaves it. */
export async function writeCheckoutFile(repo: Repository, path: string, content: string): Promise<void> {
  const file = await pathInCheckout(repo, path);
  const draft = `${file}.${randomUUID()}.tmp`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, content);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** The paths, of those given, that no ignore rule covers. They need not exist; a folder ends in `/`. */
export async function notIgnored(repo: Repository, paths: readonly string[]): Promise<string[]> {
  const args = ["check-ignore", "--no-index", "--stdin", "-z"];
  const { exitCode, stdout } = await repo.git.run(args, { input: inputOf(paths), accept: [0, 1, 128] });
  // git refuses a path behind a link or inside a submodule, and no rule for that path would do any good.
  return exitCode === 128 ? [] : paths.filter((path) => !entriesOf(String(stdout)).includes(path));
}

/** Appends the lines that the checkout's `.gitignore` lacks. What is there already is not rewritten. */
export async function appendIgnores(repo: Repository, lines: readonly string[]): Promise<void> {
  const file = join(checkoutOf(repo), ".gitignore");
  const text = (await ifExists(readFile(file, "utf8"))) ?? "";
  await appendFile(file, withLines(text, lines).slice(text.length));
}
