import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { CallRecord } from "@gatewright/core";
import { connectClient } from "./client.js";
import { callsSchema, JOB, type Ticket } from "./messages.js";
import { serverOf, type TemporalOptions } from "./options.js";

// No exported declaration may lead here, so that the package builds, types included, where the SDK is not installed.

/** Each job's own limits end it long before this. Temporal insists on one. */
const LONGEST_ATTEMPT = "30 days";

const LOOK_MS = 1000;

/** How a job's workflow ended. `joined` says that an earlier driver had started it. */
export type Ended = { joined: boolean } & (
  | { ok: true; receipt: unknown }
  | { ok: false; message: string; calls: CallRecord[] }
);

interface Submission {
  signal: AbortSignal;
  afresh: boolean;
  /** Hears of the job's first agent call, unless the job ends within a second or so. */
  onStarted?(call: CallRecord): void;
}

export interface JobQueue {
  /**
   * Starts the workflow with this id and waits for its end. One that is running is joined, and so is one that has
   * succeeded, unless `afresh`. When `signal` fires, it is cancelled and still waited for.
   */
  submit(id: string, ticket: Ticket, options: Submission): Promise<Ended>;
  close(): Promise<void>;
}

/** The coordinator's side of Temporal. */
export async function openJobQueue(
  options: TemporalOptions,
  { attempts, heartbeatMs }: { attempts: number; heartbeatMs: number },
): Promise<JobQueue> {
  const { namespace, taskQueue } = serverOf(options);
  const { sdk, connection, client, failed } = await connectClient(options);
  const { pollers } = await connection.workflowService
    .describeTaskQueue({ namespace, taskQueue: { name: taskQueue } })
    .catch((error) => connection.close().then(() => failed(error)));
  if (pollers.length === 0) options.onWarning?.(`No worker is on task queue "${taskQueue}". Jobs will wait for one.`);

  const activity = {
    startToCloseTimeout: LONGEST_ATTEMPT,
    heartbeatTimeout: heartbeatMs,
    retry: { maximumAttempts: attempts },
    // The step ends only once the agent's processes have, and its calls are known.
    cancellationType: "WAIT_CANCELLATION_COMPLETED",
  };
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  const failureOf = (error: unknown) => {
    let inner = error;
    while (inner instanceof sdk.WorkflowFailedError || inner instanceof sdk.ActivityFailure) inner = inner.cause;
    if (inner instanceof sdk.TimeoutFailure) {
      const message = `its worker stopped answering, on the last of ${attempts} attempts.`;
      return { message, calls: callsSchema.safeParse(inner.lastHeartbeatDetails).data ?? [] };
    }
    const details = inner instanceof sdk.ApplicationFailure ? inner.details?.[0] : [];
    return { message: inner instanceof Error ? inner.message : "", calls: callsSchema.safeParse(details).data ?? [] };
  };

  /** Temporal tells a client nothing until the end, but it does show a worker's latest heartbeat to one that asks. */
  const firstCallOf = async (workflowId: string, signal: AbortSignal) => {
    for (;;) {
      await delay(LOOK_MS, undefined, { signal });
      const { raw } = await client.getHandle(workflowId).describe();
      signal.throwIfAborted();
      const heartbeat = raw.pendingActivities?.[0]?.heartbeatDetails?.payloads?.[0];
      const [call] = heartbeat ? callsSchema.parse(sdk.defaultPayloadConverter.fromPayload(heartbeat)) : [];
      if (call) return call;
    }
  };

  return {
    async submit(workflowId, ticket, { signal, afresh, onStarted }) {
      signal.throwIfAborted();
      const workflowIdReusePolicy = afresh ? "ALLOW_DUPLICATE" : "ALLOW_DUPLICATE_FAILED_ONLY";
      const joined = await client
        .start(JOB, { workflowId, taskQueue, workflowIdReusePolicy, args: [ticket, activity] })
        .then(
          () => false,
          (error) => error instanceof sdk.WorkflowExecutionAlreadyStartedError || failed(error),
        );
      const handle = client.getHandle(workflowId);
      // If this fails, the workflow has just ended or the server is away, and waiting for the result reports either.
      const cancel = () => handle.cancel().catch(() => {});
      if (signal.aborted) cancel();
      signal.addEventListener("abort", cancel);
      const ended = new AbortController();
      // This is only for show, so the job does not fail with it.
      if (onStarted) firstCallOf(workflowId, ended.signal).then(onStarted, () => {});
      try {
        return { joined, ok: true, receipt: await client.withAbortSignal(closing.signal, () => handle.result()) };
      } catch (error) {
        return error instanceof sdk.WorkflowFailedError ? { joined, ok: false, ...failureOf(error) } : failed(error);
      } finally {
        ended.abort();
        signal.removeEventListener("abort", cancel);
      }
    },
    close() {
      closing.abort();
      return connection.close();
    },
  };
}
