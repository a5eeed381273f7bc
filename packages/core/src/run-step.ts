import type { AgentCall, AgentResult } from "./agent.js";
import { type Overrun, spend } from "./budget.js";
import { GatewrightError } from "./errors.js";
import type { CallRecord } from "./events.js";
import { type Frame, never } from "./frame.js";
import { asRecorded, digest } from "./json.js";
import { meteredCall, meteredElsewhere } from "./metered-call.js";
import { MOST_PAUSES, pauseForBudget, pauseForOutage } from "./pauses.js";
import type { Session } from "./session.js";
import { withGrace } from "./signals.js";
import type { StepContext } from "./steps.js";

type Body<T> = (step: StepContext) => T | Promise<T>;

/**
 * Returns the step's recorded result, or runs its body and records that. A step whose agent call the budget does not
 * allow is given up, so that it holds nothing while the run waits, and is run again afterwards.
 */
export function runStep<T>(session: Session, frame: Frame, name: string, body: Body<T>): Promise<T> {
  return once(session, frame, name, async (key) => {
    if (session.owner.replayOnly) return never();
    for (let pauses = 0; pauses <= MOST_PAUSES; pauses++) {
      const outcome = await frame.track(session.hold(perform(session, { key, frame }, body)));
      if ("value" in outcome) return outcome.value;
      // The budget may have been raised while this step was winding down.
      const overrun = session.overrun();
      if (overrun) await pauseForBudget(session, frame, overrun);
    }
    throw new GatewrightError("invalid-input", `Step "${key}" was stopped by the budget ${MOST_PAUSES} times.`);
  });
}

/** One agent call as a step. In a run, a quota or authentication failure first pauses on a card. */
export async function agentStep<Output>(
  session: Session,
  frame: Frame,
  { key, call }: { key: string; call: AgentCall<Output> },
): Promise<AgentResult<Output>> {
  for (let attempt = 1; ; attempt++) {
    const result = await runStep(session, frame, attempt === 1 ? key : `${key}#${attempt}`, (step) => step.agent(call));
    if (result.ok || !result.outage || !session.owner.onIdle || attempt === MOST_PAUSES) return result;
    if (!(await pauseForOutage(session, frame, result))) return result;
  }
}

/** Replays what the journal has under a key, in its turn. If it has nothing, calls `record` once replay is over. */
export function once<T>(session: Session, frame: Frame, name: string, record: (key: string) => Promise<T>): Promise<T> {
  return frame.whileOpen(() => {
    const key = frame.claim(name);
    const recorded = session.journal.state.results.get(key);
    if (recorded) return session.replay(recorded.seq).then(() => recorded.value as T);
    const { pending } = session.replaying;
    return pending ? session.hold(pending).then(() => frame.whileOpen(() => record(key))) : record(key);
  });
}

async function perform<T>(
  session: Session,
  { key, frame: { signal, call } }: { key: string; frame: Frame },
  body: Body<T>,
): Promise<{ value: T } | { overrun: Overrun }> {
  const { run, state } = session.journal;
  const calls: CallRecord[] = [];
  let overrun: Overrun | undefined;
  const overBudget = (reason: Overrun) => {
    overrun = reason;
    throw new Error("The run's budget is spent. This step will run again if it is raised.");
  };
  const context: StepContext = {
    run,
    signal,
    called: call !== undefined,
    cwd: session.cwd,
    env: session.env,
    get idempotencyKey() {
      return digest([run, state.started.at, key]).slice(0, 32);
    },
    artifacts: () =>
      [...state.artifacts.values()].map(({ artifact, call: maker }) => {
        const own = maker === undefined || key.startsWith(`${maker}/`);
        return { ...artifact, to: artifact.to.filter((place) => own || place === "checkout") };
      }),
    memos: state.memos,
    cache: session.cache,
    agent: (call) => meteredCall(session, call, { key, signal, countCall: context.countCall, overBudget }),
    countCall(call) {
      calls.push(call);
      session.spent = spend(session.spent, call);
      session.journal.emit({ type: "agent-finished", key, ...call });
    },
    callElsewhere(work) {
      const started = ({ role, task }: Pick<CallRecord, "role" | "task">) =>
        session.journal.emit({ type: "agent-started", key, role, task });
      return meteredElsewhere(session, (outage) => work(outage, started), { key, signal, overBudget });
    },
  };

  session.wake();
  const startedAt = Date.now();
  let value: T;
  session.runningSteps++;
  try {
    const result = session.insideStep(key, () => body(context));
    value = asRecorded(await withGrace(Promise.resolve(result), signal), `The result of step "${key}"`);
    // A body that swallows the signal, or the budget's refusal, may return half its work. That must not be replayed as the whole.
    signal.throwIfAborted();
    if (overrun) overBudget(overrun);
  } catch (error) {
    if (calls.length > 0) await session.record({ type: "step-dropped", key, calls, ms: Date.now() - startedAt });
    if (overrun && !signal.aborted) return { overrun };
    throw error;
  } finally {
    session.runningSteps--;
  }
  const ms = Date.now() - startedAt;
  const { outage } = session;
  await session.record({
    type: "step-finished",
    key,
    value,
    ms,
    ...(calls.length > 0 && { calls }),
    ...(outage && { outage }),
  });
  return { value };
}
