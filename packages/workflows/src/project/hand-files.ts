import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { describeError, type ErrorCode, GatewrightError, ifExists, parseOrThrow } from "@gatewright/core";
import { lockFile } from "@gatewright/core/file-lock";
import { type Repository, readTreeFile, writeCheckoutFile } from "@gatewright/git-guard";
import type { z } from "zod";

/* Files in the checkout that people also edit by hand. One that is damaged is reported, and never written over. */

const LOCK_WAIT_MS = 30_000;

interface JsonFile<Schema extends z.ZodType> {
  path: string;
  schema: Schema;
  /** What a damaged file throws. `invalid-file` by default. */
  code?: ErrorCode;
}

/** The text of a file in the checkout, without its byte order mark. `undefined` if there is none. */
export async function readTextFile(repo: Repository, path: string, code: ErrorCode = "invalid-file") {
  const bytes = repo.root ? await ifExists(readFile(join(repo.root, path))) : undefined;
  try {
    return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new GatewrightError(code, `${path} is not text in UTF-8. Save it again with that encoding.`, { cause });
  }
}

/** Reads and validates a JSON file, from the checkout or from `tree`. `undefined` if there is none. */
export async function readJsonFile<Schema extends z.ZodType>(
  repo: Repository,
  file: JsonFile<Schema> & { tree?: string },
): Promise<z.output<Schema> | undefined> {
  const { path, tree, code } = file;
  const text = tree ? await readTreeFile(repo, tree, path) : await readTextFile(repo, path, code);
  return text === undefined ? undefined : (await parseJson(text, file)).parsed;
}

/**
 * Changes a JSON object in the checkout, atomically and under a lock. `change` gets the file as it is written, to edit
 * in place, and as the schema reads it, which is `undefined` for a new file. Only what it edits is rewritten, so
 * unknown fields, their order and their spelling all stay.
 */
export async function editJsonFile<Schema extends z.ZodType, Result>(
  repo: Repository,
  file: JsonFile<Schema>,
  change: (raw: Record<string, unknown>, parsed: z.output<Schema> | undefined) => Result | Promise<Result>,
): Promise<Result> {
  const { path, code = "invalid-file" } = file;
  return whileLocked(repo, "edit", async () => {
    const before = await readTextFile(repo, path, code);
    const { raw = {}, parsed } = before === undefined ? {} : await parseJson(before, file);
    const wanted = structuredClone(raw);
    const result = await change(wanted, parsed);
    const fresh = `${JSON.stringify(wanted, null, 2)}\n`;
    const after = before === undefined ? fresh : await patched(before, differences(raw, JSON.parse(fresh)));
    // Written out again, as `fresh` was, since that turns -0 into 0 and 1e999 into null.
    const got = JSON.parse(JSON.stringify(JSON.parse(after)));
    if (!isDeepStrictEqual(got, JSON.parse(fresh))) {
      throw new GatewrightError(code, `${path} can't be changed safely, since it gives a key twice. Remove one.`);
    }
    if (after !== before) await writeCheckoutFile(repo, path, after);
    return result;
  });
}

/** Runs `work` while no other process or call runs any under the same name in this repository. */
export async function whileLocked<T>(repo: Repository, name: string, work: () => Promise<T>): Promise<T> {
  const folder = join(repo.commonDir, "gatewright");
  await mkdir(folder, { recursive: true });
  const lock = await lockFile(join(folder, `${name}.lock`), { waitMs: LOCK_WAIT_MS });
  if (!lock) throw new GatewrightError("timeout", "Another gatewright is still changing the task files. Try again.");
  try {
    return await work();
  } finally {
    await lock.release();
  }
}

async function parseJson<Schema extends z.ZodType>(text: string, file: JsonFile<Schema>) {
  const { path, schema, code = "invalid-file" } = file;
  let raw: Record<string, unknown>;
  try {
    raw = JSON.parse(text);
  } catch (cause) {
    // JSON.parse gives no line for most errors.
    const lines: number[] = [];
    const onError = (_error: unknown, _offset: number, _length: number, line: number) => lines.push(line + 1);
    (await import("jsonc-parser")).visit(text, { onError }, { disallowComments: true });
    const message = `${path} is not JSON, at line ${lines[0] ?? 1}: ${describeError(cause).message}`;
    throw new GatewrightError(code, message, { cause });
  }
  return { raw, parsed: parseOrThrow(schema, raw, { code, what: path }) };
}

type Edit = { at: (string | number)[]; value: unknown };

function differences(before: unknown, after: unknown, at: Edit["at"] = []): Edit[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const whole = [{ at, value: after }];
  if (!before || !after || typeof before !== "object" || typeof after !== "object") return whole;
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    return after.flatMap((item, index) => differences(before[index], item, [...at, index]));
  }
  if (Array.isArray(before) || Array.isArray(after)) return whole;
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = new Set([...was.keys(), ...is.keys()]);
  return [...keys].flatMap((key) => differences(was.get(key), is.get(key), [...at, key]));
}

async function patched(text: string, edits: Edit[]): Promise<string> {
  const { applyEdits, modify } = await import("jsonc-parser");
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent !== "\t", tabSize: indent.length };
  return edits.reduce((now, { at, value }) => applyEdits(now, modify(now, at, value, { formattingOptions })), text);
}
