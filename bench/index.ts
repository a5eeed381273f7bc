// Prints a Markdown table. Name parts to run only those, and plan files to simulate those: npm run bench -- makespan plan.md
import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { benchMakespan } from "./makespan.js";
import { benchLargeDiff, benchLargeRun } from "./scale.js";
import { benchScheduler } from "./scheduler.js";
import { benchSlots } from "./slots.js";
import { benchStartup } from "./startup.js";
import { benchSteps } from "./steps.js";
import type { Row } from "./timing.js";
import { benchWholeRun } from "./whole-run.js";

const parts: Record<string, (planFiles: string[]) => Promise<Row[]>> = {
  steps: benchSteps,
  scheduler: benchScheduler,
  makespan: benchMakespan,
  "whole-run": benchWholeRun,
  slots: benchSlots,
  startup: benchStartup,
  "large-diff": benchLargeDiff,
  "large-run": benchLargeRun,
};
const args = process.argv.slice(2);
const chosen = args.filter((arg) => Object.hasOwn(parts, arg));
const planFiles = args.filter((arg) => !chosen.includes(arg));
const unknown = planFiles.find((file) => !existsSync(file));
if (unknown !== undefined) {
  console.error(`${unknown} is neither a plan file nor a part. The parts are ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
if (planFiles.length > 0) chosen.push("makespan");

function cells({ work, value, unit = "ms", beside, atMost }: Row): string[] {
  const figure = (number: number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });
  if (!beside) return [work, `${figure(value)} ${unit}`, "", "", ""];
  const ratio = value / beside.value;
  const verdict = atMost === undefined ? "" : `≤ ${figure(atMost)}: ${ratio <= atMost ? "met" : "missed"}`;
  return [
    work,
    `${figure(value)} ${unit}`,
    `${beside.what}: ${figure(beside.value)} ${unit}`,
    ratio.toFixed(3),
    verdict,
  ];
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}\n`);
console.log("| Work | gatewright | Beside | Ratio | Target |\n| --- | --- | --- | --- | --- |");
for (const [name, bench] of Object.entries(parts)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const row of await bench(planFiles)) console.log(`| ${cells(row).join(" | ")} |`);
}
