// A worker process, from the built package: node worker.mjs SETTINGS_AS_JSON
import { commandAgent } from "gatewright/adapters/command";
import { runWorker } from "gatewright/adapters/temporal";
import { treeRemote } from "gatewright/git-guard";
import { jobHandlers } from "gatewright/workflows";

const { remote, agent, ...settings } = JSON.parse(process.argv[2]);
const stop = new AbortController();
process.on("SIGTERM", () => stop.abort());
await runWorker({
  ...settings,
  remote: treeRemote(remote),
  handlers: jobHandlers,
  agent: commandAgent(agent),
  signal: stop.signal,
  onReady: () => console.log("ready"),
  onWarning: console.error,
});
