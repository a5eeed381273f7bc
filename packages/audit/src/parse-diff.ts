import { GatewrightError } from "@gatewright/core";
import { type ParsedFile, readGitFile, readPlainBinary, readPlainFile } from "./diff-files.js";
import { atFileNames, hunkHeader } from "./diff-hunks.js";
import { DiffLines, MAKE_AGAIN } from "./diff-lines.js";

const MAX_CHARACTERS = 64 * 2 ** 20;

const mailStart = /^From [0-9a-f]{40,64} /;

/** Lines that stand for a change which we can't show. To pass over one as prose would hide that change. */
const unreadable: [RegExp, string][] = [
  [/^diff --(cc|combined) /, "this is the combined diff of a merge. Compare with one parent: git diff COMMIT^ COMMIT."],
  [/^\* Unmerged path /, "this file has an unresolved conflict. Resolve it, and make the diff again."],
  [/^Only in [^:]+: /, "this file is on one side only, and its content is left out. Use diff -ruN."],
  [/^(Files|Symbolic links) .* differ$|^File .* while file /, "this change is left out. Use git diff --no-index."],
  [/^Submodule .* [0-9a-f]+\.{2,3}[0-9a-f]+/, "this is a submodule's log. Use git diff --submodule=short."],
  [/^\*\*\* \d+(,\d+)? \*\*\*\*$|^\d+(,\d+)?[acd]\d+(,\d+)?$/, "this is not a unified diff. Use diff -u."],
  [/^.\[[\d;]*m(diff --git|---) /, "it holds colour codes. Make it again with --color=never."],
  [hunkHeader, `this hunk belongs to no file. ${MAKE_AGAIN}`],
];

/**
 * Finds every file in a unified diff, in order, and drops the text between them. A diff quoted in the message of a
 * mail counts like any other, because `git am` applies it too.
 */
export function parseDiff(diff: string): ParsedFile[] {
  if (diff.length > MAX_CHARACTERS) {
    const message = `The diff has ${diff.length} characters, and the limit is ${MAX_CHARACTERS}. Review the change in smaller pieces.`;
    throw new GatewrightError("too-large", message);
  }
  const lines = new DiffLines(diff);
  if (lines.peek().includes("\r@@ -")) lines.fail("its lines end in carriage returns alone. Save it with LF or CRLF.");
  const files: ParsedFile[] = [];
  let inMessage = false;
  while (lines.raw !== undefined) {
    const file = readFile(lines, inMessage);
    if (file) {
      files.push(file);
      inMessage = false;
      continue;
    }
    const line = lines.peek();
    if (/^Content-Transfer-Encoding: *(base64|quoted-printable)/i.test(line)) {
      lines.fail("this mail is encoded. Decode it with git mailinfo, or use the file that git format-patch wrote.");
    }
    const problem = inMessage ? undefined : unreadable.find(([pattern]) => pattern.test(line));
    if (problem) lines.fail(problem[1]);
    inMessage = mailStart.test(line) || (inMessage && line !== "---");
    lines.take();
  }
  if (files.length === 0 && diff.trim() !== "") {
    throw new GatewrightError("invalid-diff", `No line of this text starts a diff. ${whyNoDiff(diff)}`);
  }
  return files;
}

function readFile(lines: DiffLines, inMessage: boolean): ParsedFile | undefined {
  if (lines.peek().startsWith("diff --git ")) return readGitFile(lines);
  if (atFileNames(lines) && (!inMessage || lines.peek(2).startsWith("@@"))) return readPlainFile(lines);
  if (!inMessage && /^Binary files .* differ$/s.test(lines.peek().trimEnd())) return readPlainBinary(lines);
  return undefined;
}

function whyNoDiff(text: string): string {
  if (text.includes("\0")) return "It looks like UTF-16, as Windows PowerShell writes. Use git diff --output=FILE.";
  return "Give the output of git diff, git show, git format-patch or diff -u, not indented or quoted.";
}
