import type { AgentFailure } from "./agent.js";
import { budgetSchema, type Overrun } from "./budget.js";
import type { Choice, Gate } from "./card.js";
import type { Frame } from "./frame.js";
import { openGate } from "./open-gate.js";
import { budgetCard, outageCard } from "./pause-cards.js";
import type { Session } from "./session.js";
import { onAbort } from "./signals.js";

/** How often one step may pause, even if a policy goes on answering. */
export const MOST_PAUSES = 25;

/** Resolves to whether the calls that an outage stopped are to be tried again. */
export async function pauseForOutage(session: Session, frame: Frame, failure: AgentFailure): Promise<boolean> {
  const gate = outageCard(failure, session.host.language);
  return (await pauseTogether(session, frame, { key: `outage#${failure.outage}`, gate })).option === "retry";
}

export const budgetKey = (changes: number) => `budget#${changes}`;

/** Resolves once a person has changed the budget. If they stop the run instead, it never does. */
export async function pauseForBudget(session: Session, frame: Frame, overrun: Overrun): Promise<void> {
  const { budget, budgetChanges } = session.journal.state;
  const gate = budgetCard(budget, overrun, session.host.language);
  const act = async ({ option, text }: Choice) => {
    if (option === "abort") return session.owner.onCancel?.(`${gate.title}. ${gate.body}`);
    const unit = overrun === "unmeasured" ? "usd" : overrun;
    const typed = text.replace(/[$\s]|,(?=\d{3}\b)/g, "");
    const limit = option === "drop-limit" ? undefined : typed === "" ? 2 * (budget[unit] ?? 0) : Number(typed);
    // What is not a limit changes nothing, so the card comes back.
    await session.record({
      type: "budget-set",
      budget: budgetSchema.safeParse({ ...budget, [unit]: limit }).data ?? budget,
    });
  };
  await pauseTogether(session, frame, { key: budgetKey(budgetChanges), gate, act });
}

/** Waits on one card with all the other steps of the phase that the same thing has stopped. */
function pauseTogether(
  session: Session,
  frame: Frame,
  { key, gate, act }: { key: string; gate: Gate; act?(choice: Choice): Promise<void> },
): Promise<Choice> {
  const { phase, signal } = frame;
  const open = async () => {
    const choice = await openGate(session, phase, key, gate);
    await act?.(choice);
    return choice;
  };
  const answered = phase.pauses.get(key) ?? open();
  phase.pauses.set(key, answered);
  const wait = () =>
    new Promise<Choice>((resolve, reject) => {
      answered.then(resolve, reject).finally(onAbort(signal, () => reject(signal.reason)));
    });
  return frame.whileOpen(() => frame.park(wait(), gate));
}
