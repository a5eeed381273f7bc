import {
  type CallRecord,
  callUsageSchema,
  describeError,
  type Host,
  localExecutor,
  memorySteps,
  type RunEvent,
  type StepContext,
} from "@gatewright/core";
import { maskSecrets, secretsIn } from "../mask-secrets.js";
import { assertHas } from "./beside-trees.js";
import type { Clone } from "./clone.js";
import type { JobOwners } from "./job-owners.js";
import { callsSchema, orderSchema, type Receipt, type Ticket } from "./messages.js";
import { objectIdsIn } from "./object-ids.js";
import type { TemporalOptions } from "./options.js";

const LONGEST_MESSAGE = 4000;

type Workplace = Pick<TemporalOptions, "remote" | "handlers"> &
  Pick<Host, "agent" | "onEvent"> &
  Clone & { owners: JobOwners };

/** One try at a job, as Temporal hands it out. */
export interface Attempt {
  ticket: Ticket;
  signal: AbortSignal;
  /** What earlier attempts had last reported. */
  earlier: CallRecord[];
  /** Says what the job will have cost if this worker is never heard from again. */
  report(calls: CallRecord[]): void;
}

/** `retry` says that another worker may do better. An error in the job itself would only be paid for again. */
export type Performed = ({ ok: true } & Receipt) | { ok: false; message: string; retry: boolean; calls: CallRecord[] };

/** Fetches a job, runs its handler in this clone, and sends back the output with its trees. */
export async function performJob(attempt: Attempt, workplace: Workplace): Promise<Performed> {
  const { remote, handlers, agent, cwd, env, onEvent, owners } = workplace;
  const { ticket, signal } = attempt;
  const { run } = ticket;
  const meter = callMeter(attempt);
  let retry = true;
  try {
    await using job = await owners.begin(run);
    const { owner } = job;
    const place = { cwd, env, run, owner, signal };
    const order = orderSchema.parse((await remote.receive(place, ticket.parcel)).data);
    await assertHas(place, order.needs);
    const hear = (event: RunEvent) => {
      meter.hear(event);
      return event.type.startsWith("agent-") && onEvent?.({ ...event, run });
    };
    retry = false;
    let { outage } = order;
    const output = await memorySteps({ agent, cwd, env, signal, onEvent: hear }).step(order.id, (step) => {
      const callAgent: StepContext["agent"] = async (call) => {
        const result = outage ?? (await step.agent(call));
        if (!result.ok && result.outage) outage = result;
        return result;
      };
      const context = awayFromRun({ ...step, agent: callAgent }, owner, order.id);
      return localExecutor(handlers)({ ...order, run, input: order.input }, context);
    });
    retry = true;
    const objects = handlers.flatMap((handler) =>
      handler.kind === order.kind ? objectIdsIn(handler.output, output) : [],
    );
    const parcel = await remote.send(place, { data: { output, outage }, objects }, { patient: true });
    return { ok: true, parcel, calls: meter.calls };
  } catch (error) {
    const reason = signal.aborted ? "it was stopped." : describeError(error).message;
    const message = maskSecrets(reason, secretsIn(env)).slice(0, LONGEST_MESSAGE);
    return { ok: false, message, retry: retry || signal.aborted, calls: meter.calls };
  }
}

/** A worker has no journal. Saying so is better than giving a handler nothing and letting it go wrong. */
function awayFromRun(step: StepContext, run: string, idempotencyKey: string): StepContext {
  const refuse = (): never => {
    throw new Error("A job on a worker can't read the run's artifacts or memos. Put what it needs in its input.");
  };
  return { ...step, run, idempotencyKey, artifacts: refuse, memos: new Proxy(new Map(), { get: refuse }) };
}

/** Keeps the calls of a job. One that is in flight is reported as a crash, which is what it is if the worker dies. */
function callMeter({ earlier, report }: Attempt) {
  const calls = [...earlier];
  const inFlight: CallRecord[] = [];
  const hear = (event: RunEvent) => {
    if (event.type === "agent-started") {
      inFlight.push({ role: event.role, task: event.task, usage: callUsageSchema.parse({}), failure: "crash" });
    } else if (event.type === "agent-finished") {
      inFlight.shift();
      calls.push(...callsSchema.parse([event]));
    } else {
      return;
    }
    report([...calls, ...inFlight]);
  };
  return { calls, hear };
}
