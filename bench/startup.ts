import { execFileSync } from "node:child_process";
import { commandLineIn, tasksOf } from "./command-line.js";
import { installPeers, PEERS } from "./install-peers.js";
import { compare, type Row, scratch, time } from "./timing.js";

const ROUNDS = 11;
const RUNS = 5;

/** Importing core, beside Sandcastle, and the quickest command, beside Node doing nothing. */
export async function benchStartup(): Promise<Row[]> {
  installPeers();
  const importing = await compare(ROUNDS, {
    ours: () => timeImport("gatewright", "."),
    what: "Sandcastle",
    theirs: () => timeImport("@ai-hero/sandcastle", PEERS),
  });

  using place = scratch();
  const { node, gatewright, wholeRun } = commandLineIn(place.folder);
  for (let run = 0; run < RUNS; run++) await wholeRun(tasksOf(8, 0));
  const status = () => {
    if (gatewright("status").runs.length !== RUNS) throw new Error("The runs were not listed.");
  };
  const listing = await compare(ROUNDS, {
    ours: () => time(status),
    what: "bare node + 100 ms",
    theirs: async () => (await time(() => node("-e", "0"))) + 100,
  });
  return [
    { work: "Import core", ...importing, atMost: 0.5 },
    { work: `gatewright status, ${RUNS} runs`, ...listing, atMost: 1 },
  ];
}

/** The import alone, timed inside a new process. */
async function timeImport(specifier: string, cwd: string): Promise<number> {
  const code = `const start = performance.now(); await import("${specifier}"); console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd, env: {} }));
}
