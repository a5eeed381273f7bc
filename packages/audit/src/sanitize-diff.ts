import { manifestOf } from "@gatewright/core";
import { z } from "zod";
import type { ParsedFile } from "./diff-files.js";
import type { HunkLine } from "./diff-hunks.js";
import { parseDiff } from "./parse-diff.js";
import { quotePath, visible } from "./visible.js";

const diffFileSchema = z.object({
  /** Where the file is afterwards, or where it was if deleted. */
  path: z.string(),
  /** Present only if it differs from `path`. */
  oldPath: z.string().optional(),
  status: z.enum(["added", "deleted", "modified", "renamed", "copied"]),
  oldMode: z.string().optional(),
  newMode: z.string().optional(),
  added: z.number(),
  removed: z.number(),
  /** Why the content is not shown, if it is not. */
  summarised: z.enum(["binary", "lock-file"]).optional(),
});

export const sanitizedDiffSchema = z.object({
  /** What a reviewer reads: for each file a `file` line, then its hunks. */
  text: z.string(),
  /** In the diff's order. A file that several commits change is listed once for each. */
  files: z.array(diffFileSchema),
  /** The added and removed lines in `text`, so not those of summarised files. */
  changedLines: z.number(),
});

/** What happened to one file. */
export type DiffFile = z.infer<typeof diffFileSchema>;

/** A change without its who and why. */
export type SanitizedDiff = z.infer<typeof sanitizedDiffSchema>;

export interface SanitizeOptions {
  /** Keep the unchanged lines around each change. */
  context?: boolean;
}

const kinds: Record<string, string> = { "100755": "executable", "120000": "symbolic link", "160000": "submodule" };

/**
 * Rewrites a unified diff so that it shows all of what changed, and nothing of who changed it or why. It throws
 * `invalid-diff` for one that is malformed or cut short, and `too-large` above 64 Mi characters. Secrets are left in;
 * `blindContext` masks them.
 */
export function sanitizeDiff(diff: string, options: SanitizeOptions = {}): SanitizedDiff {
  return sanitizeFiles(parseDiff(diff), options);
}

/** The result is written afresh from what was parsed, so no text gets through merely for not being recognised. */
export function sanitizeFiles(parsed: ParsedFile[], { context = false }: SanitizeOptions): SanitizedDiff {
  const text: string[] = [];
  let changedLines = 0;
  const files = parsed.map((source) => {
    const file = summarise(source);
    text.push(`file ${describeFile(file)}\n`);
    if (file.summarised) return file;
    changedLines += file.added + file.removed;
    for (const hunk of context ? source.hunks : source.hunks.flatMap(changedRuns)) text.push(writeHunk(hunk));
    return file;
  });
  return { text: text.join(""), files, changedLines };
}

function summarise({ binary, hunks, ...file }: ParsedFile): DiffFile {
  const count = (sign: string) =>
    hunks.reduce((sum, hunk) => sum + hunk.filter((line) => line.sign === sign).length, 0);
  // A link, a program or moved code does not become a lock file by taking its name.
  const lockFile =
    [file.path, file.oldPath ?? file.path].every(manifestOf) && kinds[file.newMode ?? ""] === undefined && hunks[0];
  const summarised = binary ? "binary" : lockFile && "lock-file";
  return { ...file, added: count("+"), removed: count("-"), ...(summarised && { summarised }) };
}

/** One line that says everything about a file's change but its content. */
export function describeFile(file: DiffFile): string {
  const { path, oldPath, status, oldMode, newMode, added, removed, summarised } = file;
  const facts = [oldPath === undefined ? status : `${status} from ${quotePath(oldPath)}`];
  const kind = kinds[newMode ?? oldMode ?? ""];
  if (oldMode && newMode && oldMode !== newMode) facts.push(`mode ${oldMode} to ${newMode}`);
  if (kind) facts.push(kind);
  if (summarised === "binary") facts.push("binary, content not shown");
  else if (added + removed > 0) facts.push(`+${added} -${removed}`);
  else facts.push(status === "added" || status === "deleted" ? "empty" : "content unchanged");
  if (summarised === "lock-file") facts.push("lock file, content not shown");
  return `${quotePath(path)}: ${facts.join(", ")}`;
}

/** The stretches of changed lines in a hunk, which become hunks of their own so that line numbers stay right. */
function changedRuns(hunk: HunkLine[]): HunkLine[][] {
  const runs: HunkLine[][] = [[]];
  for (const line of hunk) {
    if (line.sign !== " ") runs.at(-1)?.push(line);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs;
}

function writeHunk(hunk: HunkLine[]): string {
  const [first] = hunk;
  if (!first) return "";
  const span = (start: number, absent: string) => {
    const count = hunk.filter(({ sign }) => sign !== absent).length;
    return `${count === 0 ? start - 1 : start},${count}`;
  };
  const lines = hunk.map(
    ({ sign, text, unterminated }) =>
      `${sign}${visible(text)}\n${unterminated ? "\\ No newline at end of file\n" : ""}`,
  );
  return `@@ -${span(first.oldLine, "+")} +${span(first.newLine, "-")} @@\n${lines.join("")}`;
}
