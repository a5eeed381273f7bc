import {
  type AgentFailure,
  type CallRecord,
  digest,
  type Executor,
  GatewrightError,
  type Job,
  type JobHandler,
  parseOrThrow,
  type StepContext,
} from "@gatewright/core";
import { z } from "zod";
import { requireCount } from "../limits.js";
import { needsOf } from "./beside-trees.js";
import { type Ended, type JobQueue, openJobQueue } from "./job-queue.js";
import { jobsOf, receiptSchema, resultSchema } from "./messages.js";
import { objectIdsIn } from "./object-ids.js";
import type { Courier, TemporalOptions } from "./options.js";

/** Settings for `temporalExecutor`. */
export interface TemporalExecutorOptions extends TemporalOptions {
  /** How many workers may take a job and die, or be stopped, before its step fails. 3 by default. */
  attempts?: number;
  /** How long a worker may be silent before its job goes to another. 30 s by default. */
  heartbeatMs?: number;
}

/** An `Executor` that holds a connection. Closing it leaves jobs in flight running, for the next driver to join. */
export type TemporalExecutor = Executor & AsyncDisposable & { close(): Promise<void> };

type Result = z.infer<typeof resultSchema>;
type Outcome = { calls: CallRecord[] } & (({ ok: true } & Result) | { ok: false; message: string });

/**
 * Runs jobs on the workers of a Temporal task queue, each as a workflow whose id comes from the job's. So a restarted
 * driver joins a job that is in flight or has finished. It needs the `@temporalio/client` package.
 */
export async function temporalExecutor(options: TemporalExecutorOptions): Promise<TemporalExecutor> {
  const { remote, handlers, attempts = 3, heartbeatMs = 30_000 } = options;
  requireCount("attempts", attempts);
  requireCount("heartbeatMs", heartbeatMs);
  const queue = await openJobQueue(options, { attempts, heartbeatMs });

  const executor: Executor = async (job, step) => {
    const handler = handlers.find(({ kind }) => kind === job.kind);
    if (!handler) {
      const message = `Jobs of kind "${job.kind}" have no handler. Add it to the executor's and the workers' \`handlers\`.`;
      throw new GatewrightError("unknown-job", message);
    }
    const route = { queue, remote, handler };
    if (handler.callsAgent === false) return (await dispatch(job, step, route)).output;
    return step.callElsewhere(async ({ current, begin }, onStarted) => {
      const { output, outage } = await dispatch({ ...job, outage: current }, step, { ...route, onStarted });
      if (!outage || outage.outage === current?.outage) return output;
      // Each worker has given the outage an id of its own. With the run's, all the jobs that it stopped share one card.
      const shared = begin(outage).outage;
      const rename = (key: string, value: unknown) => (key === "outage" && value === outage.outage ? shared : value);
      return output && JSON.parse(JSON.stringify(output), rename);
    });
  };
  return Object.assign(executor, { close: queue.close, [Symbol.asyncDispose]: queue.close });
}

interface Route {
  queue: JobQueue;
  remote: Courier;
  handler: JobHandler;
  onStarted?(call: CallRecord): void;
}

async function dispatch(job: Job & { outage?: AgentFailure }, step: StepContext, route: Route): Promise<Result> {
  const { id, run, kind, input, outage } = job;
  const { queue, remote, handler, onStarted } = route;
  const { signal } = step;
  parseOrThrow(handler.input, input, { code: "invalid-input", what: `The input of a "${kind}" job` });
  const objects = objectIdsIn(handler.input, input);
  const needs = await needsOf(step, input, objects);
  const parcel = await remote.send(step, { data: { id, kind, input, needs, outage }, objects });
  // If new code asks something else under an old key, the old answer must not be taken for its own.
  const workflowId = `${jobsOf(run)}${kind}/${digest([id, input]).slice(0, 32)}`;

  for (let afresh = false; ; afresh = true) {
    const ended = await queue.submit(workflowId, { run, parcel }, { signal, afresh, onStarted });
    // An earlier driver may have cancelled what it started, or rejected it. That is no reason for this one to fail.
    const mayRedo = ended.joined && !afresh;
    const outcome = ended.ok ? await collect(ended, step, route, mayRedo) : ended;
    // A good result stays in Temporal, and is counted by the driver that gets to record it.
    if (outcome.ok) signal.throwIfAborted();
    for (const call of outcome.calls) step.countCall(call);
    if (outcome.ok) return outcome;
    signal.throwIfAborted();
    if (!mayRedo) throw new GatewrightError("remote-failed", `A "${kind}" job failed on a worker: ${outcome.message}`);
  }
}

/** Fetches a job's result, and believes none of it until it fits its schema and its trees are here. */
async function collect(
  ended: Extract<Ended, { ok: true }>,
  step: StepContext,
  { remote, handler }: Route,
  mayRedo: boolean,
): Promise<Outcome> {
  const receipt = receiptSchema.safeParse(ended.receipt).data;
  if (!receipt) return { ok: false, calls: [], message: "its reply can't be read. Run one version everywhere." };
  const { calls } = receipt;
  const parcel = await remote.receive(step, receipt.parcel, { strict: true }).catch((error: unknown) => {
    // The first failure to fetch leaves the result for a resume, since it may be only the network.
    if (!mayRedo || step.signal.aborted) throw error;
  });
  if (!parcel) return { ok: false, calls, message: "its result can't be fetched." };

  // The driver that started a job has counted the calls of a result that it rejected.
  const rejected = (message: string): Outcome => ({ ok: false, calls: ended.joined ? [] : calls, message });
  const { output, outage } = resultSchema.safeParse(parcel.data).data ?? {};
  const { error } = handler.output.safeParse(output);
  if (error) return rejected(`its output is not valid:\n${z.prettifyError(error)}`);
  const absent = objectIdsIn(handler.output, output).find((id) => !parcel.objects.includes(id));
  return absent ? rejected(`it named ${absent} and did not send it.`) : { ok: true, calls, output, outage };
}
