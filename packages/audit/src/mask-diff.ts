import { z } from "zod";
import type { ParsedFile } from "./diff-files.js";
import type { HunkLine } from "./diff-hunks.js";
import { applyMasks, findSecrets, maskSecrets, type Secret } from "./secrets.js";

export const addedSecretSchema = z.object({ file: z.string(), line: z.number().optional(), kind: z.string() });

type AddedSecret = z.infer<typeof addedSecretSchema>;

/**
 * Masks a parsed file in place, and lists the secrets that it adds. Each side is scanned as the text that it was, with
 * its context lines and without signs, or a key that spans lines would not be recognised.
 */
export async function maskFile(file: ParsedFile): Promise<AddedSecret[]> {
  const { path, oldPath } = file;
  const inName = await findSecrets(path);
  file.path = applyMasks(path, inName);
  if (oldPath !== undefined) file.oldPath = await maskSecrets(oldPath);

  const lines = file.hunks.flat();
  const before = await scanSide(lines, "+", oldPath ?? path);
  const after = await scanSide(lines, "-", path);
  const nameIsNew = file.status === "added" || oldPath !== undefined;
  const added = [...(nameIsNew ? inName.map(({ kind }) => ({ kind })) : []), ...inAddedLines(after)];
  mask(before);
  mask(after);
  return added.map((secret) => ({ file: file.path, ...secret }));
}

interface Side {
  lines: HunkLine[];
  text: string;
  secrets: Secret[];
}

async function scanSide(all: HunkLine[], absent: HunkLine["sign"], path: string): Promise<Side> {
  const lines = all.filter(({ sign }) => sign !== absent);
  const text = lines.map((line) => line.text).join("\n");
  return { lines, text, secrets: text === "" ? [] : await findSecrets(text, path) };
}

/** Each secret that touches an added line, with the first such line. */
function inAddedLines({ lines, secrets }: Side): { line: number; kind: string }[] {
  const found = new Map<Secret, number>();
  let [start, next] = [0, 0];
  for (const { sign, text, newLine } of lines) {
    const end = start + text.length;
    for (let secret = secrets[next]; secret && secret.start < end; secret = secrets[++next]) {
      if (sign === "+" && !found.has(secret)) found.set(secret, newLine);
      if (secret.end > end + 1) break;
    }
    start = end + 1;
  }
  return [...found].map(([{ kind }, line]) => ({ line, kind }));
}

function mask({ lines, text, secrets }: Side): void {
  if (secrets.length === 0) return;
  const original = text.split("\n");
  const masked = applyMasks(text, secrets).split("\n");
  // A context line is on both sides, and one side must not put back what the other masked.
  for (const [index, line] of lines.entries()) if (masked[index] !== original[index]) line.text = masked[index] ?? "";
}
