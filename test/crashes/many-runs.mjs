// Drives 200 runs at once, three times over, and prints what the process holds after each time. Each run calls a real
// program as its agent, waits on a card, and is answered and resumed.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { z } from "zod";
import { commandAgent } from "../../dist/lib/adapters/command.js";
import { answer, defineWorkflow, resume, run } from "../../dist/lib/core.js";
import { fileStore } from "../../dist/lib/file-store.js";

const phases = { work: { input: z.null(), next: [] } };
const workflow = defineWorkflow({ name: "many", version: 1, start: "work", output: z.number(), phases }).implement({
  async work(ctx) {
    const ballast = await ctx.step("ballast", () => "x".repeat(50_000));
    const { output } = await ctx.agent("call", { role: "worker", prompt: "Work", output: z.number() });
    await ctx.gate("go-on", { title: "Go on?", options: ["yes"] });
    return ctx.done(output + ballast.length);
  },
});

// One signal for all, as a service has, so that a listener left on it would keep its run alive.
const { signal } = new AbortController();
const host = { store: fileStore("runs"), agent: commandAgent(`echo '{"output":1}'`), signal };

async function oneRun(id) {
  const { cards } = await run(workflow, { ...host, id, input: null });
  await answer(host.store, { run: id, card: cards[0].id, option: "yes", by: { kind: "person" } });
  return (await resume(workflow, { ...host, id })).result;
}

const held = [];
for (const round of [1, 2, 3]) {
  const results = new Set(
    await Promise.all(Array.from({ length: 200 }, (_, index) => oneRun(`run-${round}-${index}`))),
  );
  await new Promise((settled) => setTimeout(settled, 200));
  globalThis.gc();
  const parents = String(execFileSync("ps", ["-A", "-o", "ppid="])).split(/\s+/);
  // The one child is ps.
  const children = parents.filter((pid) => pid === String(process.pid)).length - 1;
  held.push({
    results: [...results],
    children,
    files: readdirSync("/dev/fd").length,
    heap: process.memoryUsage().heapUsed,
  });
}
console.log(JSON.stringify(held));
