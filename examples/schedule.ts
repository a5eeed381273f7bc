// The scheduler on its own: any async work, with no agent, no git and no run.
import { setTimeout as sleep } from "node:timers/promises";
import { criticalPath, layers, schedule } from "gatewright/dag";

const tasks = [
  { id: "fetch", estimateMinutes: 1 },
  { id: "compile", dependsOn: ["fetch"], estimateMinutes: 4 },
  { id: "docs", dependsOn: ["fetch"], estimateMinutes: 2 },
  { id: "publish", dependsOn: ["compile", "docs"], estimateMinutes: 1 },
];

const { ids, minutes } = criticalPath(tasks);
console.log(`layers: ${layers(tasks).join(" | ")}`);
console.log(`critical path: ${ids.join(" → ")} (${minutes} min)`);

const { ok, outcomes } = await schedule(
  tasks,
  async ({ id, dependsOn = [] }, { attempt, signal, result }): Promise<string> => {
    await sleep(10, undefined, { signal });
    if (id === "fetch" && attempt === 1) throw new Error("The network dropped.");
    return `${id}(${dependsOn.map(result).join(", ")})`;
  },
  { concurrency: 2, retries: 1, timeoutMs: 30_000 },
);

for (const [id, outcome] of outcomes) {
  console.log(`${id}: ${outcome.status === "done" ? outcome.value : outcome.status}, attempts: ${outcome.attempts}`);
}
process.exitCode = ok ? 0 : 1;
