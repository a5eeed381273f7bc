import { loadPeer } from "@gatewright/core";
import { callsSchema, JOB, type Receipt, temporalFailed, ticketSchema } from "./messages.js";
import { serverOf } from "./options.js";
import type { Attempt, Performed } from "./perform-job.js";
import type { WorkerOptions } from "./worker.js";
import { withWorkflowFile } from "./workflow-file.js";

// No exported declaration may lead here, so that the package builds, types included, where the SDK is not installed.

/** Cancellation reaches a worker only in the reply to a heartbeat, so this is also how soon an agent is stopped. */
const HEARTBEAT_MS = 1000;

const PACKAGES = ["@temporalio/worker", "@temporalio/activity"];

/** The worker's side of Temporal: gives each attempt at a job to `perform`, until the signal fires. */
export async function pollQueue(
  options: WorkerOptions & { concurrency: number },
  perform: (attempt: Attempt) => Promise<Performed>,
): Promise<void> {
  const { namespace, taskQueue, ...server } = serverOf(options);
  const { signal, concurrency, drainMs = 0, onWarning, onReady } = options;
  const loading = Promise.all([import("@temporalio/worker"), import("@temporalio/activity")]);
  const [sdk, { Context, ApplicationFailure }] = await loadPeer(loading, "A Temporal worker", PACKAGES);

  const activity = async (ticket: unknown): Promise<Receipt> => {
    const context = Context.current();
    const earlier = callsSchema.safeParse(context.info.heartbeatDetails).data ?? [];
    let latest = earlier;
    const report = (calls = latest) => {
      latest = calls;
      context.heartbeat(calls);
    };
    const timer = setInterval(report, HEARTBEAT_MS / 2);
    const performed = await perform({
      ticket: ticketSchema.parse(ticket),
      signal: context.cancellationSignal,
      earlier,
      report,
    }).finally(() => clearInterval(timer));
    if (performed.ok) return { parcel: performed.parcel, calls: performed.calls };
    const { message, retry, calls } = performed;
    if (!context.cancellationSignal.aborted) onWarning?.(`A job failed: ${message}`);
    // Even a cancelled job ends with a failure, since a cancellation's details don't reach the coordinator.
    throw ApplicationFailure.create({ message, nonRetryable: !retry, details: [calls], category: "BENIGN" });
  };

  // A workflow fails whenever its job does or is cancelled, which has been reported or is no trouble.
  const logger = new sdk.DefaultLogger("WARN", ({ message }) => message === "Workflow failed" || onWarning?.(message));
  try {
    // By default the SDK prints, and takes over the process's signals.
    const logging = { filter: sdk.makeTelemetryFilterString({ core: "WARN", other: "ERROR" }), forward: {} };
    sdk.Runtime.install({ logger, shutdownSignals: [], telemetryOptions: { logging } });
  } catch (error) {
    // A process has one runtime. The host, or another worker, has set it up already.
    if (!(error instanceof sdk.IllegalStateError)) throw error;
  }

  const failed = (error: unknown) => Promise.reject(temporalFailed(error, options));
  const connection = await sdk.NativeConnection.connect(server.connection).catch(failed);
  try {
    const worker = await sdk.Worker.create({
      connection,
      namespace,
      taskQueue,
      workflowBundle: await withWorkflowFile((workflowsPath) => sdk.bundleWorkflowCode({ workflowsPath, logger })),
      activities: { [JOB]: activity },
      maxConcurrentActivityTaskExecutions: concurrency,
      maxHeartbeatThrottleInterval: HEARTBEAT_MS,
      shutdownGraceTime: drainMs,
      // A cached workflow waits for the worker that holds it, even a dead one, and this one is too short to need it.
      maxCachedWorkflows: 0,
    }).catch(failed);
    const running = worker.run().catch(failed);
    const stop = () => worker.getState() === "RUNNING" && worker.shutdown();
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    else onReady?.();
    await running.finally(() => signal?.removeEventListener("abort", stop));
  } finally {
    await connection.close();
  }
}
