// Prints the throughput table of docs/deployment.md: npm run bench:workers. It needs `temporal` on PATH.
import { cpus, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { type Executor, type Host, type JobHandler, localExecutor, memorySteps } from "gatewright";
import { commandAgent } from "gatewright/adapters/command";
import { temporalExecutor } from "gatewright/adapters/temporal";
import { openRepository, snapshot, treeRemote } from "gatewright/git-guard";
import { jobHandlers } from "gatewright/workflows";
import pLimit from "p-limit";
import { background, startTemporal } from "../test/services/servers.js";
import { repositoryIn, scratch, time } from "./timing.js";

const JOBS = 24;
const JOBS_PER_WORKER = 2;
const ROUNDS = 3;
const AGENT_SECONDS = [0, 2];

/** Sleeps for as many seconds as its task's name says, as a real agent waits for its model, and writes one file. */
const AGENT = `sleep "$(sed 's/.*"task":"\\([0-9]*\\)".*/\\1/')"; date +%s%N > out.txt
  echo '{"output": {"status": "done", "summary": "Done."}}'`;

const taskJob = jobHandlers.find(({ kind }) => kind === "task") as JobHandler<object, { ok: boolean }>;

/** Jobs a minute for each kind of agent: the median of some rounds, and their range. */
async function throughput(host: Host): Promise<string> {
  const { tree, head } = await snapshot(await openRepository(host));
  const job = { role: "implementer", tree, parent: head.commit, prompt: "Work.", commands: [] };
  const round = (seconds: number) => {
    const steps = memorySteps(host);
    const one = async (_: unknown, index: number) => {
      const turn = await steps.job(`${index}`, taskJob, { ...job, task: `${seconds}`, scope: { allow: ["out.txt"] } });
      if (!turn.ok) throw new Error(`A job failed: ${JSON.stringify(turn)}`);
    };
    return time(() => Promise.all(Array.from({ length: JOBS }, one)));
  };
  // The first round fetches the repository and makes the slots.
  await round(0);
  const cells = [];
  for (const seconds of AGENT_SECONDS) {
    const rates: number[] = [];
    while (rates.length < ROUNDS) rates.push(Math.round((JOBS * 60_000) / (await round(seconds))));
    rates.sort((a, b) => a - b);
    cells.push(`${rates[Math.floor(ROUNDS / 2)]} (${rates[0]} to ${rates.at(-1)})`);
  }
  return `${cells.join(" | ")} | ${loadavg()[0]?.toFixed(1)}`;
}

async function inThisProcess(): Promise<string> {
  using place = scratch();
  const { cwd, env } = repositoryIn(place.folder, 1000);
  const [limit, local] = [pLimit(JOBS_PER_WORKER), localExecutor(jobHandlers)];
  const executor: Executor = (job, step) => limit(() => local(job, step));
  return await throughput({ cwd, env, executor, agent: commandAgent(AGENT, { env }) });
}

async function onWorkers(count: number, address: string): Promise<string> {
  using place = scratch();
  const { cwd, env, sh } = repositoryIn(place.folder, 1000);
  const settings = { address, taskQueue: `bench-${count}`, remote: join(place.folder, "trees") };
  sh("git clone -q --bare . ../trees");
  const queue = ["--temporal", address, "--task-queue", settings.taskQueue, "--trees", settings.remote];
  const flags = [...queue, "--agent", `command:${AGENT}`, "--concurrency", `${JOBS_PER_WORKER}`];
  const workers = Array.from({ length: count }, (_, index) => {
    sh(`git init -q --bare ../worker-${index}`);
    const clone = join(place.folder, `worker-${index}`);
    return background("node", [resolve("dist/cli/bin.js"), "worker", ...flags], { cwd: clone, env });
  });
  try {
    for (const worker of workers) await worker.until(() => worker.output().includes("Taking jobs"));
    const remote = treeRemote(settings.remote);
    await using executor = await temporalExecutor({ ...settings, remote, handlers: jobHandlers });
    return await throughput({ cwd, env, executor });
  } finally {
    await Promise.all(workers.map((worker) => worker.stop("SIGTERM")));
  }
}

const temporal = await startTemporal();
try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Jobs a minute: median (range)\n`);
  console.log(`| Workers | ${AGENT_SECONDS.map((seconds) => `Agent takes ${seconds} s`).join(" | ")} | Load |`);
  console.log("| --- | --- | --- | --- |");
  console.log(`| None | ${await inThisProcess()} |`);
  for (const count of [1, 2, 4]) console.log(`| ${count} | ${await onWorkers(count, temporal.address)} |`);
} finally {
  await temporal.stop();
}
