import type { Host } from "@gatewright/core";
import { requireCount } from "../limits.js";
import { openJobOwners } from "./job-owners.js";
import type { TemporalOptions } from "./options.js";
import { performJob } from "./perform-job.js";
import { pollQueue } from "./poll-queue.js";

/** Settings for `runWorker`. `cwd` is any repository of the worker's own, even an empty one. */
export interface WorkerOptions extends TemporalOptions, Pick<Host, "agent" | "cwd" | "env"> {
  /** The most jobs at once. 4 by default. */
  concurrency?: number;
  /** Stops the worker. Its jobs go to other workers. */
  signal?: AbortSignal;
  /** How long jobs in flight get to finish once the signal has fired. None by default. */
  drainMs?: number;
  /** Called when the worker starts to take jobs. */
  onReady?(): void;
  /** Hears the `agent-` events of this worker's jobs. */
  onEvent?: Host["onEvent"];
}

/**
 * Takes jobs from a Temporal task queue and runs them in this machine's slots, with this machine's agent. It resolves
 * once the signal has fired and the jobs' processes have ended. It begins by deleting the pins and slots that killed
 * workers have left in its repository. It needs the packages `@temporalio/worker` and `@temporalio/activity`.
 */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { cwd = process.cwd(), env = process.env, concurrency = 4, remote, signal } = options;
  requireCount("concurrency", concurrency);
  // A worker that can't reach the remote would use up an attempt of every job that it took.
  await remote.runs({ cwd, env, signal });
  const owners = await openJobOwners({ cwd, env }, options);
  await pollQueue({ ...options, concurrency }, (attempt) => performJob(attempt, { ...options, cwd, env, owners }));
}
