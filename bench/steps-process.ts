// Runs one engine for steps.ts, in a process of its own, so that none pays for another's garbage or async hooks.
import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratch, time } from "./timing.js";

/** The same work for every engine: some steps one after another, each recorded, and then a question for a person. */
export interface Work {
  steps: number;
  /** If this is given, each step adds its text to a list that the run has to keep. */
  entry?: (index: number) => string;
  /** Where the store is. Without it, the store is in memory. */
  folder?: string;
}

/** What an engine's module exports as `open`. */
export type Engine = (work: Work) => Promise<{
  /** Takes the steps, and says whether the run is now waiting for its answer. */
  start(): Promise<boolean>;
  /** Answers, runs to the end, and says how many steps the run remembers. */
  finish(): Promise<number>;
  close(): unknown;
}>;

/** What steps.ts asks for. */
export interface Trial {
  steps: number;
  store: "memory" | "disk" | "disk, growing";
}

/** What it gets back. Only a store on disk is resumed and weighed. */
export interface Measured {
  stepsMs: number;
  resumeMs?: number;
  bytes?: number;
}

const { open }: { open: Engine } = await import(String(process.argv[2]));
const textOf = (index: number) => createHash("sha512").update(String(index)).digest("hex");
const sizeOf = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

async function measure({ steps, store }: Trial): Promise<Measured> {
  using place = scratch();
  const folder = store === "memory" ? undefined : place.folder;
  const work = { steps, folder, entry: store === "disk, growing" ? textOf : undefined };
  // A database's empty tables are not charged to the run.
  await (await open(work)).close();
  const empty = sizeOf(place.folder);

  const first = await open(work);
  const stepsMs = await time(async () => {
    if (!(await first.start())) throw new Error("The run did not stop at its question.");
  });
  await first.close();
  if (!folder) return { stepsMs };

  const bytes = sizeOf(folder) - empty;
  const second = await open(work);
  const resumeMs = await time(async () => {
    if ((await second.finish()) !== steps) throw new Error("The resumed run lost steps.");
  });
  await second.close();
  return { stepsMs, resumeMs, bytes };
}

process.on("message", async (trial: Trial) => process.send?.(await measure(trial)));
process.send?.("ready");
