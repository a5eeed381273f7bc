import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { defineWorkflow, memoryStore, resume, run, type Store } from "gatewright";
import { fileStore } from "gatewright/file-store";
import { z } from "zod";
import { median, type Row, scratch, time } from "./timing.js";

const STEPS = 1000;

const counting = defineWorkflow({
  name: "counting",
  version: 1,
  start: "count",
  output: z.null(),
  phases: { count: { input: z.null(), next: [] } },
}).implement({
  async count(ctx) {
    for (let index = 0; index < STEPS; index++) await ctx.step(`step-${index}`, () => ({ index }));
    await ctx.gate("stop", { title: "Stop here?", options: ["stop"] });
    return ctx.done(null);
  },
});

export async function benchSteps(): Promise<Row[]> {
  using place = scratch();
  const files = fileStore(place.folder);
  let runs = 0;
  const start = (store: Store) => time(() => run(counting, { input: null, store, id: `run-${++runs}` }));
  const bareAppends = () => {
    const file = openSync(join(place.folder, `bare-${++runs}`), "a");
    for (let index = 0; index < STEPS; index++) {
      writeSync(file, `${"x".repeat(120)}\n`);
      fdatasyncSync(file);
    }
    closeSync(file);
  };

  const inMemory = await median(9, () => start(memoryStore()));
  const bare = await median(7, () => time(bareAppends));
  const onDisk = await median(7, () => start(files));
  const resumed = await median(9, () => time(() => resume(counting, { store: files, id: `run-${runs}` })));
  return [
    { work: "1,000 steps in memory", ms: inMemory },
    { work: "1,000 steps synced to disk", ms: onDisk, beside: { what: "bare appends with fdatasync", ms: bare } },
    { work: "Resume after 1,000 steps", ms: resumed },
  ];
}
