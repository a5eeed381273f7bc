import { fork } from "node:child_process";
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { buildSqlite, installPeers } from "./install-peers.js";
import type { Measured, Trial } from "./steps-process.js";
import { alternate, median, type Row, scratch, time } from "./timing.js";

const STEPS = 1000;
const ROUNDS = 5;

/** Recording steps, resuming after them and the room that they take, beside LangGraph and Mastra. */
export async function benchSteps(): Promise<Row[]> {
  installPeers();
  buildSqlite();
  using gatewright = await startEngine("./steps-engine.ts");
  using langGraph = await startEngine("./peers/langgraph.mjs");
  using mastra = await startEngine("./peers/mastra.mjs");
  const sides = (store: Trial["store"]) => ({
    gatewright: () => gatewright.measure(store),
    LangGraph: () => langGraph.measure(store),
    Mastra: () => mastra.measure(store),
  });

  const memory = await alternate(ROUNDS, sides("memory"));
  const disk = await alternate(ROUNDS, { ...sides("disk"), bare: bareAppends });
  const growing = await alternate(ROUNDS, sides("disk, growing"));

  const middle = (rounds: Measured[], field: keyof Measured) => median(rounds.map((round) => Number(round[field])));
  const besideBetter = (rounds: typeof memory, field: keyof Measured, scale = 1) => {
    const peer = (what: "LangGraph" | "Mastra") => ({ what, value: middle(rounds[what], field) * scale });
    const [one, other] = [peer("LangGraph"), peer("Mastra")];
    const beside = one.value < other.value ? one : other;
    return { value: middle(rounds.gatewright, field) * scale, beside, atMost: 0.5 };
  };
  const synced = { work: "1,000 steps synced to disk", value: middle(disk.gatewright, "stepsMs") };
  return [
    {
      ...synced,
      beside: { what: "LangGraph, synchronous=FULL", value: middle(disk.LangGraph, "stepsMs") },
      atMost: 0.5,
    },
    { ...synced, beside: { what: "bare appends with fdatasync", value: middle(disk.bare, "stepsMs") }, atMost: 1.3 },
    { work: "1,000 steps in memory", ...besideBetter(memory, "stepsMs") },
    { work: "Resume after 1,000 steps", ...besideBetter(disk, "resumeMs") },
    { work: "Resume after 1,000 steps, state growing", ...besideBetter(growing, "resumeMs") },
    { work: "Stored after 1,000 steps, state growing", ...besideBetter(growing, "bytes", 1 / 1000), unit: "kB" },
  ];
}

async function startEngine(module: string) {
  // With only this environment, no peer finds a key with which to send traces.
  const env = { PATH: process.env.PATH, TSX_TSCONFIG_PATH: "tsconfig.base.json", MASTRA_TELEMETRY_DISABLED: "1" };
  const child = fork(new URL("./steps-process.ts", import.meta.url), [module], { env });
  const died = new Promise<never>((_, reject) => child.on("exit", () => reject(new Error(`${module} stopped.`))));
  const reply = () => Promise.race([died, new Promise<Measured>((resolve) => child.once("message", resolve))]);
  await reply();
  return {
    measure(store: Trial["store"]) {
      child.send({ steps: STEPS, store } satisfies Trial);
      return reply();
    },
    [Symbol.dispose]: () => void child.kill(),
  };
}

async function bareAppends(): Promise<Measured> {
  using place = scratch();
  const file = openSync(join(place.folder, "bare"), "a");
  const stepsMs = await time(() => {
    for (let index = 0; index < STEPS; index++) {
      writeSync(file, `${"x".repeat(120)}\n`);
      fdatasyncSync(file);
    }
  });
  closeSync(file);
  return { stepsMs };
}
