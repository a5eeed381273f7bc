// Drives slim-task on workers up to its commit card, from the built package: node coordinator.mjs SETTINGS_AS_JSON
import { run } from "gatewright";
import { postgresStore } from "gatewright/adapters/postgres";
import { scriptedAgent, scriptedAsk } from "gatewright/adapters/scripted";
import { temporalExecutor } from "gatewright/adapters/temporal";
import { storeWithTrees, treeRemote } from "gatewright/git-guard";
import { jobHandlers, slimTask } from "gatewright/workflows";

const { database, input, remote: url, ...settings } = JSON.parse(process.argv[2]);
const remote = treeRemote(url);
await run(slimTask, {
  id: "run",
  input,
  store: storeWithTrees(await postgresStore(database), { remote }),
  executor: await temporalExecutor({ ...settings, remote, handlers: jobHandlers }),
  agent: scriptedAgent({ "document-reviewer": { output: { pass: true, issues: [], notes: "Read it all." } } }),
  ask: scriptedAsk({ requirements: "approve", design: "approve" }),
});
