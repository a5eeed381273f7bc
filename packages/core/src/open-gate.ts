import { answerSchema, type Card, type Choice, checkAnswer, type Gate, makeCard } from "./card.js";
import { GatewrightError, parseOrThrow } from "./errors.js";
import type { Frame } from "./frame.js";
import type { Session } from "./session.js";
import { linkedController, onAbort } from "./signals.js";

/** Returns the answer that this exact card already has, or opens the card and waits for one. */
export function openGate(session: Session, frame: Frame, name: string, gate: Gate): Promise<Choice> {
  return frame.whileOpen(() => {
    const key = frame.claim(name);
    if (session.callingStep !== undefined) {
      const message = `Gate "${key}" was opened inside step "${session.callingStep}", so the run could never wait for it.`;
      throw new GatewrightError("invalid-input", message);
    }
    const card = makeCard(gate, { run: session.journal.run, path: key, key: name });
    return frame.park(choiceOn(session, { key, card }, frame.signal), gate);
  });
}

async function choiceOn(
  session: Session,
  { key, card }: { key: string; card: Card },
  signal: AbortSignal,
): Promise<Choice> {
  const { state } = session.journal;
  const { pending } = session.replaying;
  // What is still being replayed may stop this scope, and then there is nothing to ask.
  if (pending && !state.answers.has(card.id)) await session.hold(pending);
  if (signal.aborted) withdraw(session, card);
  signal.throwIfAborted();
  if (!state.answers.has(card.id) && !state.open.has(card.id)) {
    // A card that this gate opened with other content is no longer the question.
    session.inBackground(voidCards(session, (openKey) => openKey === key));
    await session.record({ type: "card-opened", key, card });
  }
  const earlier = state.answers.get(card.id);
  return earlier ? session.replay(earlier.seq).then(() => earlier.answer) : awaitAnswer(session, card, signal);
}

/** Voids the open cards whose gates have a matching key. */
export async function voidCards(session: Session, matches: (key: string) => boolean): Promise<void> {
  const voided = [...session.journal.state.open.values()].filter(({ key }) => matches(key));
  await Promise.all(voided.map(({ card }) => session.record({ type: "card-voided", card: card.id })));
}

async function awaitAnswer(session: Session, card: Card, signal: AbortSignal): Promise<Choice> {
  const asking = linkedController(signal);
  try {
    return await new Promise<Choice>((resolve, reject) => {
      session.gates.set(card.id, resolve);
      onAbort(asking.signal, () => reject(signal.reason));
      if (signal.aborted) return;
      const released = new Promise<void>((release) => onAbort(asking.signal, release));
      const asked = session.hold(Promise.race([ask(session, card, asking.signal), released]));

      if (session.owner.onIdle) {
        asked.catch((error: unknown) => {
          session.askFailure ??= { error };
        });
      } else {
        const message = `Nobody answered the card "${card.title}". Outside a run it can't stay open: pass an \`ask\`.`;
        asked.then(() => reject(new GatewrightError("unanswered", message)), reject);
      }
    });
  } finally {
    session.gates.delete(card.id);
    asking.abort();
    withdraw(session, card);
  }
}

/** Voids a card that its gate no longer waits for. One of a run that is only stopping stays open. */
function withdraw(session: Session, { id }: Card): void {
  if (session.stopping || !session.journal.state.open.has(id)) return;
  session.inBackground(session.record({ type: "card-voided", card: id }));
}

async function ask(session: Session, card: Card, signal: AbortSignal): Promise<void> {
  const { run } = session.journal;
  for (const candidate of session.owner.replayOnly ? [] : session.asks) {
    const reply = await candidate(structuredClone(card), { run, signal });
    if (signal.aborted || reply === "leave-open") return;
    if (reply === "pass") continue;
    const answer = parseOrThrow(answerSchema, reply, { code: "invalid-input", what: `The answer to card ${card.id}` });
    if (card.needsPerson && answer.by.kind !== "person") continue;
    checkAnswer(card, answer);
    // It takes the same road as an answer from another process, so whichever came first wins.
    await session.owner.store.post(run, card.id, answer);
    return session.collectMail();
  }
}
