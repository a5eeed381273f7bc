import type { AgentCall, AgentResult } from "./agent.js";
import { callAgent } from "./call-agent.js";
import type { CallRecord } from "./events.js";
import { type Frame, never } from "./frame.js";
import { asRecorded, digest } from "./json.js";
import type { Session } from "./session.js";
import { onAbort, withGrace } from "./signals.js";
import type { StepContext } from "./steps.js";
import { callUsageSchema } from "./usage.js";

type Body<T> = (step: StepContext) => T | Promise<T>;

/** Returns the step's recorded result, or runs its body and records that. */
export function runStep<T>(session: Session, frame: Frame, name: string, body: Body<T>): Promise<T> {
  return once(session, frame, name, (key) =>
    session.owner.replayOnly
      ? never()
      : frame.track(session.hold(perform(session, { key, signal: frame.signal }, body))),
  );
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

async function perform<T>(session: Session, place: { key: string; signal: AbortSignal }, body: Body<T>): Promise<T> {
  const { key, signal } = place;
  const { run, state } = session.journal;
  const calls: CallRecord[] = [];
  const context: StepContext = {
    run,
    signal,
    cwd: session.cwd,
    env: session.env,
    get idempotencyKey() {
      return digest([run, state.started.at, key]).slice(0, 32);
    },
    artifacts: () => structuredClone([...state.artifacts.values()]),
    memos: state.memos,
    agent: (call) => meteredCall(session, call, { ...place, countCall: context.countCall }),
    countCall(call) {
      calls.push(call);
      session.journal.emit({ type: "agent-finished", key, ...call });
    },
  };

  session.wake();
  const startedAt = Date.now();
  let value: T;
  session.runningSteps++;
  try {
    const result = session.insideStep(key, () => body(context));
    value = asRecorded(await withGrace(Promise.resolve(result), signal), `The result of step "${key}"`);
    // A body that swallows the signal may return half its work. That must not be replayed as the whole.
    signal.throwIfAborted();
  } catch (error) {
    if (calls.length > 0) await session.record({ type: "step-dropped", key, calls });
    throw error;
  } finally {
    session.runningSteps--;
  }
  const ms = Date.now() - startedAt;
  await session.record({ type: "step-finished", key, value, ms, ...(calls.length > 0 && { calls }) });
  return value;
}

function meteredCall<Output>(
  session: Session,
  call: AgentCall<Output>,
  { key, signal, countCall }: { key: string } & Pick<StepContext, "signal" | "countCall">,
): Promise<AgentResult<Output>> {
  const who = { role: call.role, ...(call.task !== undefined && { task: call.task }) };
  const attempt = async (): Promise<AgentResult<Output>> => {
    signal.throwIfAborted();
    if (session.outage) return session.outage;
    session.journal.emit({ type: "agent-started", key, ...who });
    const result = await callAgent(session.requireAgent(), call, {
      signal,
      onActivity: (text) => session.journal.emit({ type: "agent-acted", key, ...who, text }),
      onReply(reply) {
        const usage = callUsageSchema.safeParse(reply.usage).data ?? callUsageSchema.parse({});
        countCall({ ...who, usage, ...(!reply.ok && !signal.aborted && { failure: reply.kind }) });
      },
    });
    if (result.ok || (result.kind !== "quota" && result.kind !== "authentication")) return result;
    session.outage ??= { ...result, outage: digest(key).slice(0, 12) };
    return session.outage;
  };

  return new Promise((resolve, reject) => {
    // Under a limit that other runs share, the queue may be long. A stopped call leaves it at once.
    const started = onAbort(signal, () => reject(signal.reason));
    session
      .limit(() => {
        started();
        return attempt();
      })
      .then(resolve, reject);
  });
}
