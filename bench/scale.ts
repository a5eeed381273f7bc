import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sanitizeDiff } from "gatewright/audit";
import { commandLineIn, tasksOf } from "./command-line.js";
import { compare, meanOfTen, type Row, scratch, time } from "./timing.js";

/** Ten times the input may take this many times as long. */
const LINEAR = 12;
const MEMORY = { unit: "MB", beside: { what: "the limit", value: 300 }, atMost: 1 };

/** Whether sanitizing a diff takes time in step with its size, and how much memory it takes. */
export async function benchLargeDiff(): Promise<Row[]> {
  using place = scratch();
  const [small, large] = [diffOf(10_000), diffOf(100_000)];
  const sanitizing = (diff: string) => () => time(() => sanitizeDiff(diff));
  const times = await compare(9, {
    ours: sanitizing(large),
    what: "10,000 lines",
    theirs: () => meanOfTen(sanitizing(small)),
  });

  const peak = peakMemory(place.folder);
  const code = `import { readFileSync } from "node:fs"; import { sanitizeDiff } from "gatewright/audit";
    sanitizeDiff(readFileSync(0, "utf8"));`;
  execFileSync(process.execPath, [...peak.nodeFlags, "--input-type=module", "-e", code], { input: large });
  return [
    { work: "Sanitize a diff of 100,000 lines", ...times, atMost: LINEAR },
    { work: "Sanitize a diff of 100,000 lines, peak resident", value: peak.megabytes(), ...MEMORY },
  ];
}

/** The same for slim-task through the command line. Each size is timed once, in a repository of its own. */
export async function benchLargeRun(): Promise<Row[]> {
  const measure = async (tasks: number) => {
    using place = scratch();
    const peak = peakMemory(place.folder);
    const ms = await commandLineIn(place.folder, peak.nodeFlags).wholeRun(tasksOf(tasks, 0));
    return { ms, megabytes: peak.megabytes() };
  };
  const [small, large] = [await measure(100), await measure(1000)];
  const work = "A whole run, 1,000 instant tasks";
  return [
    { work, value: large.ms, beside: { what: "100 tasks", value: small.ms }, atMost: LINEAR },
    { work: `${work}, peak resident`, value: large.megabytes, ...MEMORY },
  ];
}

/** Node processes that are given `nodeFlags` record their peak as they exit, and `megabytes` is the highest. */
function peakMemory(folder: string) {
  const [script, log] = [join(folder, "peak.cjs"), join(folder, "peaks")];
  writeFileSync(
    script,
    `process.on("exit", () => require("fs").appendFileSync(${JSON.stringify(log)}, process.resourceUsage().maxRSS + " "));`,
  );
  const kibibytes = () => Math.max(...readFileSync(log, "utf8").split(" ").map(Number));
  return { nodeFlags: ["--require", script], megabytes: () => (kibibytes() * 1024) / 1e6 };
}

/** Files of ten hunks, each of which replaces two lines amid six of context. */
function diffOf(lines: number): string {
  const hunk = (_: unknown, index: number) => {
    const body = [..."   --++   "].map(
      (mark, line) => `${mark}  const value${line} = compute(${index}, "a line of code");\n`,
    );
    return `@@ -${1 + index * 20},8 +${1 + index * 20},8 @@\n${body.join("")}`;
  };
  return Array.from({ length: lines / 100 }, (_, index) => {
    const path = `src/file-${index}.ts`;
    const header = `diff --git a/${path} b/${path}\nindex 1111111..2222222 100644\n--- a/${path}\n+++ b/${path}\n`;
    return header + Array.from({ length: 10 }, hunk).join("");
  }).join("");
}
