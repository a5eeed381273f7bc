#!/usr/bin/env node
import { main } from "./main.js";

const interrupt = new AbortController();
// A signal stops the agents and records where the run stands. A second Ctrl-C is for someone who can't wait.
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, () => interrupt.abort());
process.once("SIGINT", () => process.once("SIGINT", () => process.exit(130)));
// A reader that has gone away, such as `head` or a closed terminal, must not take the run down with it.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const status = await main(process.argv.slice(2), interrupt.signal);
// An agent that was left behind must not keep the process alive, but what has been printed must get out first.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write("", flushed))),
);
process.exit(status);
