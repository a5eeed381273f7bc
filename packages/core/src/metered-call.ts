import type { AgentCall, AgentFailure, AgentResult } from "./agent.js";
import type { Overrun } from "./budget.js";
import { callAgent } from "./call-agent.js";
import { digest } from "./json.js";
import type { Session } from "./session.js";
import { onAbort } from "./signals.js";
import type { Outage, StepContext } from "./steps.js";
import { callUsageSchema } from "./usage.js";

interface Caller extends Pick<StepContext, "signal" | "countCall"> {
  key: string;
  /** Ends the step, which runs again once the budget allows. */
  overBudget(overrun: Overrun): never;
}

/** A step's agent call: within the run's cap on calls and its budget, counted, and not made at all during an outage. */
export function meteredCall<Output>(
  session: Session,
  call: AgentCall<Output>,
  { key, signal, countCall, overBudget }: Caller,
): Promise<AgentResult<Output>> {
  const who = { role: call.role, ...(call.task !== undefined && { task: call.task }) };
  const requireBudget = (options?: { own: number }) => {
    const overrun = session.overrun(options);
    if (overrun) overBudget(overrun);
  };
  const attempt = async (): Promise<AgentResult<Output>> => {
    signal.throwIfAborted();
    if (session.outage) return session.outage;
    requireBudget();
    const agent = session.requireAgent();
    session.journal.emit({ type: "agent-started", key, ...who });
    session.callsInFlight++;
    const result = await callAgent(agent, call, {
      signal,
      mayTryAgain() {
        if (session.outage) return false;
        requireBudget({ own: 1 });
        return true;
      },
      onActivity: (text) => session.journal.emit({ type: "agent-acted", key, ...who, text }),
      onReply(reply) {
        const usage = callUsageSchema.safeParse(reply.usage).data ?? callUsageSchema.parse({});
        countCall({ ...who, usage, ...(!reply.ok && { failure: signal.aborted ? "stopped" : reply.kind }) });
      },
    }).finally(() => session.callsInFlight--);
    if (result.ok || (result.kind !== "quota" && result.kind !== "authentication")) return result;
    return beginOutage(session, key, result);
  };
  return inTurn(session, signal, attempt);
}

/** The same cap, budget and outage for work that makes its call on another machine. */
export function meteredElsewhere<T>(
  session: Session,
  work: (outage: Outage) => Promise<T>,
  { key, signal, overBudget }: Omit<Caller, "countCall">,
): Promise<T> {
  return inTurn(session, signal, async () => {
    signal.throwIfAborted();
    const outage: Outage = { current: session.outage, begin: (failure) => beginOutage(session, key, failure) };
    if (outage.current) return work(outage);
    const overrun = session.overrun();
    if (overrun) overBudget(overrun);
    session.callsInFlight++;
    return work(outage).finally(() => session.callsInFlight--);
  });
}

function beginOutage(session: Session, key: string, failure: AgentFailure): AgentFailure {
  session.outage ??= { ...failure, outage: digest(key).slice(0, 12) };
  return session.outage;
}

function inTurn<T>(session: Session, signal: AbortSignal, attempt: () => Promise<T>): Promise<T> {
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
