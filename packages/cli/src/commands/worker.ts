import { plainText, progressPrinter } from "@gatewright/adapters/terminal";
import { jobHandlers, readConfig } from "@gatewright/workflows";
import { agentFor, assertKnownRoles, chooseTeam, describeTeam } from "../agents.js";
import { type Command, openProject } from "../command.js";
import { queueIn } from "../deployment.js";
import { checkedInput } from "../run-input.js";
import { usageError } from "../usage.js";
import { loadTemporal, WORKER_ROLES, warn } from "../workers.js";
import { inputOf } from "../workflow-flags.js";

export const workerCommand: Command = async ({ flags, signal }) => {
  const queue = queueIn(flags);
  const { concurrency } = checkedInput(undefined, inputOf(flags));
  const { repo, remote } = await openProject({ trees: flags.trees });
  if (!queue || !remote) throw usageError("Usage: gatewright worker --temporal HOST:PORT --trees REMOTE");
  const config = await readConfig(repo);
  assertKnownRoles(config);
  const team = await chooseTeam(flags.agent, config);
  const agent = await agentFor(team, [...WORKER_ROLES, ...Object.keys(config.specialists ?? {})]);
  const output = process.stderr;
  if (flags.agent === undefined) output.write(`${plainText(describeTeam(team))}\n`);

  const { runWorker } = await loadTemporal();
  await runWorker({
    ...queue,
    remote,
    handlers: jobHandlers,
    agent,
    concurrency,
    signal,
    onWarning: warn,
    onReady: () => output.write(`Taking jobs from Temporal at ${queue.address}.\n`),
    // A worker hears only of agents, which is too little for the live display.
    onEvent: progressPrinter({ output, env: { ...process.env, TERM: "dumb" } }),
  });
  return { status: 0, json: { stopped: true }, text: () => "The worker has stopped." };
};
