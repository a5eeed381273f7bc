// Prints a Markdown table. Name parts to run only those: npm run bench -- steps slots
import { cpus } from "node:os";
import { benchCommandLine } from "./command-line.js";
import { benchScheduler } from "./scheduler.js";
import { benchSlots } from "./slots.js";
import { benchSteps } from "./steps.js";
import type { Row } from "./timing.js";

const parts: Record<string, () => Promise<Row[]>> = {
  steps: benchSteps,
  scheduler: benchScheduler,
  slots: benchSlots,
  "command-line": benchCommandLine,
};
const chosen = process.argv.slice(2);
const shown = (ms: number) => `${ms.toLocaleString("en", { maximumSignificantDigits: 3 })} ms`;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Work | Time | Beside | Ratio |\n| --- | --- | --- | --- |");
for (const [name, bench] of Object.entries(parts)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const { work, ms, beside } of await bench()) {
    const comparison = beside ? `${beside.what}: ${shown(beside.ms)} | ${(ms / beside.ms).toFixed(2)}` : " | ";
    console.log(`| ${work} | ${shown(ms)} | ${comparison} |`);
  }
}
