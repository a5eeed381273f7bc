import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";

const MAX_REPORT_BYTES = 128 * 2 ** 20;
const MAX_STUMBLES = 1000;

/** Large folders that no test runner reports to. `build` and `target` are where Gradle and Maven do. */
const skipped =
  /^(node_modules|bower_components|vendor|Pods|site-packages|__pycache__|\.?venv|\.(git|hg|svn|tox|nox|yarn|pnpm-store|cache|gradle|next|turbo|mypy_cache))$/;

/**
 * The XML files under a folder, each with a stamp that changes when it is written. Comparing stamps is exact, where
 * comparing with the clock is not: file times lag it. Links are not followed, and what can't be read is passed over.
 */
export async function xmlFiles(folder: string, found = new Map<string, string>()): Promise<Map<string, string>> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  await Promise.all(
    entries.map(async (entry) => {
      if (entry.isDirectory() && !skipped.test(entry.name)) await xmlFiles(join(folder, entry.name), found);
      if (!entry.isFile() || !/\.xml$/i.test(entry.name)) return;
      const path = join(folder, entry.name);
      const stats = await stat(path, { bigint: true }).catch(() => undefined);
      if (stats) found.set(path, `${stats.ctimeNs} ${stats.size}`);
    }),
  );
  return found;
}

/**
 * The failed tests in whichever of these files are JUnit reports, sorted. It is `undefined` if none is, and also if one
 * is damaged, since a partial list would make a new failure look like none.
 */
export async function failedTestsIn(paths: string[]): Promise<string[] | undefined> {
  const reports: string[][] = [];
  for (const path of paths) {
    const report = await readReport(path);
    if (report === "damaged") return undefined;
    if (report !== "other") reports.push(report);
  }
  return reports.length === 0 ? undefined : reports.flat().sort();
}

async function readReport(path: string): Promise<string[] | "other" | "damaged"> {
  const { default: sax } = await import("sax");
  const failed: string[] = [];
  const open: { tag: string; names: (string | undefined)[]; failed?: true }[] = [];
  let isReport = false;

  const parser = sax.createStream(true);
  let stumbles = 0;
  // Before the root, a script's banner or a declared encoding that the parser lacks is no reason to miss a report.
  parser.on("error", (error) => {
    if (isReport || ++stumbles > MAX_STUMBLES) throw error;
  });
  parser.on("opentag", ({ name: tag, attributes }) => {
    isReport ||= tag === "testsuites" || tag === "testsuite";
    if (!isReport) throw new Error("Some other kind of XML, which need not be read to its end");
    const parent = open.at(-1);
    if (parent && (tag === "failure" || tag === "error")) parent.failed = true;
    const { classname, name } = attributes as Record<string, string | undefined>;
    open.push({ tag, names: tag === "testsuites" ? [] : [classname, name] });
  });
  parser.on("closetag", () => {
    if (open.at(-1)?.failed) failed.push([...new Set(open.flatMap(({ names }) => names))].filter(Boolean).join(" > "));
    open.pop();
  });
  try {
    if ((await stat(path)).size > MAX_REPORT_BYTES) return "damaged";
    // In one piece, because the parser limits how long an attribute may get between pieces.
    parser.end(await readFile(path));
    return isReport ? failed : "other";
  } catch {
    return isReport ? "damaged" : "other";
  }
}
