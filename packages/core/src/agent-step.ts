import type { AgentCall, AgentFailure, AgentResult } from "./agent.js";
import type { Gate } from "./card.js";
import { fence } from "./fence.js";
import type { Frame } from "./frame.js";
import { openGate } from "./open-gate.js";
import { runStep } from "./run-step.js";
import type { Session } from "./session.js";
import { onAbort } from "./signals.js";

const MOST_TRIES = 25;

const outageCard = ({ kind, message }: AgentFailure): Gate => ({
  kind: "agent-unavailable",
  title: kind === "quota" ? "The agent's quota is used up" : "The agent could not sign in",
  body: fence(message),
  subject: { failure: kind, message },
  options: [
    { id: "retry", label: "Try again" },
    { id: "give-up", label: "Let the calls fail" },
  ],
});

/** One agent call as a step. In a run, a quota or authentication failure pauses on one card for all the calls it stops. */
export async function agentStep<Output>(
  session: Session,
  frame: Frame,
  { key, call }: { key: string; call: AgentCall<Output> },
): Promise<AgentResult<Output>> {
  for (let attempt = 1; ; attempt++) {
    const result = await runStep(session, frame, attempt === 1 ? key : `${key}#${attempt}`, (step) => step.agent(call));
    if (result.ok || !result.outage || !session.owner.onIdle || attempt === MOST_TRIES) return result;

    const gate = outageCard(result);
    const { phase } = frame;
    const answered = phase.outages.get(result.outage) ?? openGate(session, phase, `outage#${result.outage}`, gate);
    phase.outages.set(result.outage, answered);
    const wait = () =>
      new Promise<Awaited<typeof answered>>((resolve, reject) => {
        answered.then(resolve, reject).finally(onAbort(frame.signal, () => reject(frame.signal.reason)));
      });
    const { option } = await frame.whileOpen(() => frame.park(wait(), gate));
    if (option !== "retry") return result;
  }
}
