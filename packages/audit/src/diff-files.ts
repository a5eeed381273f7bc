import { atFileNames, type HunkLine, readHunks } from "./diff-hunks.js";
import { type DiffLines, MAKE_AGAIN } from "./diff-lines.js";
import { gitNames, markedName, type Names, plainNames } from "./diff-names.js";

/** One file's part of a diff, with its context lines. */
export interface ParsedFile {
  path: string;
  oldPath?: string;
  status: "added" | "deleted" | "modified" | "renamed" | "copied";
  oldMode?: string;
  newMode?: string;
  binary: boolean;
  hunks: HunkLine[][];
}

const gitHeader =
  /^(?:(old mode|new mode|new file mode|deleted file mode) ([0-7]{6})\s*|(index) ([0-9a-f]+\.\.[0-9a-f]+(?: [0-7]{6})?)\s*|((?:dis)?similarity index) (\d+%)\s*|(?:rename|copy) (from|to) (.+))$/s;

/** How the id of an empty file starts, under SHA-1 and SHA-256. */
const emptyBlob = /^0+\.\.(e69d|473a)|^(e69d|473a)\w*\.\.0+$/;

/** Reads one file, from its `diff --git` line. */
export function readGitFile(lines: DiffLines): ParsedFile {
  const both = lines.take().slice("diff --git ".length);
  const headers = new Map<string | undefined, string | undefined>();
  let copied = false;
  for (let header = gitHeader.exec(lines.peek()); header; header = gitHeader.exec(lines.peek())) {
    const [key, value] = header.slice(1).filter((group) => group !== undefined);
    if (headers.has(key)) lines.fail(`this header is given twice for one file. ${MAKE_AGAIN}`);
    headers.set(key, value);
    copied = lines.take().startsWith("copy ") || copied;
  }

  const hasText = atFileNames(lines);
  const [minus, plus] = hasText ? [markedName(lines.peek()), markedName(lines.peek(1))] : [];
  const [from, to] = [headers.get("from"), headers.get("to")];
  const names = gitNames(both, { minus, plus, from, to });
  if (!names || (from === undefined) !== (to === undefined)) {
    lines.fail(`the headers of this file don't agree on its name. ${MAKE_AGAIN}`);
  }
  const added = headers.has("new file mode") || (hasText && minus === undefined);
  const deleted = headers.has("deleted file mode") || (hasText && plus === undefined);
  if (Number(added) + Number(deleted) + Number(from !== undefined) > 1) {
    lines.fail(`the headers of this file don't agree on what happened to it. ${MAKE_AGAIN}`);
  }

  const binary = !hasText && skipBinary(lines);
  if (!hasText && !binary && !needsNoContent(headers)) lines.fail(`the file above has no content. ${MAKE_AGAIN}`);
  const sameMode = headers.get("index")?.split(" ")[1];
  const oldMode = headers.get("old mode") ?? headers.get("deleted file mode") ?? sameMode;
  const newMode = headers.get("new mode") ?? headers.get("new file mode") ?? sameMode;
  const moved = copied ? "copied" : "renamed";
  return {
    ...pathsOf(names, lines),
    status: added ? "added" : deleted ? "deleted" : from === undefined ? "modified" : moved,
    ...(oldMode && { oldMode }),
    ...(newMode && { newMode }),
    binary,
    hunks: hasText ? readContent(lines) : [],
  };
}

/** Whether the headers tell the whole change: an empty file that comes or goes, a pure rename, or a new mode. */
function needsNoContent(headers: Map<string | undefined, string | undefined>): boolean {
  const index = headers.get("index");
  if (index !== undefined) return emptyBlob.test(index);
  if (headers.has("from")) return (headers.get("similarity index") ?? "100%") === "100%";
  return headers.has("old mode") && headers.has("new mode");
}

/** Passes over the notice of a binary file, or its encoded content, if that is what comes next. */
function skipBinary(lines: DiffLines): boolean {
  if (/^Binary files .* differ\s*$/s.test(lines.peek())) return Boolean(lines.take());
  if (lines.peek().trimEnd() !== "GIT binary patch") return false;
  lines.take();
  const block = /^(literal|delta) \d+\s*$/;
  do {
    if (!block.test(lines.peek())) lines.fail(`expected the content of a binary file. ${MAKE_AGAIN}`);
    lines.take();
    while (/^[A-Za-z][!-~]{5,65}\s*$/.test(lines.peek())) lines.take();
    if (lines.raw === undefined || lines.peek().trim() !== "") {
      lines.fail(`the content of a binary file breaks off. ${MAKE_AGAIN}`);
    }
    lines.take();
  } while (block.test(lines.peek()));
  return true;
}

/** Reads one file of a `diff -u`, from its `---` line. */
export function readPlainFile(lines: DiffLines): ParsedFile {
  const [minus, plus] = [lines.peek(), lines.peek(1)];
  const paths = pathsOf(plainNames(markedName(minus), markedName(plus)), lines);
  const hunks = readContent(lines);
  // diff -N dates a missing file at the epoch, in local time.
  const absent = (line: string, sign: string) =>
    (markedName(line) === undefined || /\s(1970-01-01|1969-12-31) /.test(line)) &&
    hunks.every((hunk) => hunk.every((other) => other.sign === sign));
  const status = absent(minus, "+") ? "added" : absent(plus, "-") ? "deleted" : "modified";
  return { ...paths, status, binary: false, hunks };
}

/** Reads a `Binary files A and B differ` line of a `diff -r`. */
export function readPlainBinary(lines: DiffLines): ParsedFile {
  const both = lines.peek().trimEnd().slice("Binary files ".length, -" differ".length).split(" and ");
  const half = Math.ceil(both.length / 2);
  const [minus, plus] = [both.slice(0, half), both.slice(half)].map((name) => markedName(`--- ${name.join(" and ")}`));
  const paths = pathsOf(plainNames(minus, plus), lines);
  lines.take();
  const status = minus === undefined ? "added" : plus === undefined ? "deleted" : "modified";
  return { ...paths, status, binary: true, hunks: [] };
}

function readContent(lines: DiffLines): HunkLine[][] {
  lines.take();
  lines.take();
  return readHunks(lines);
}

function pathsOf([oldPath, path]: Names, lines: DiffLines): Pick<ParsedFile, "path" | "oldPath"> {
  if (path === "" || oldPath === "") lines.fail(`this file has no name. ${MAKE_AGAIN}`);
  return oldPath === path ? { path } : { path, oldPath };
}
