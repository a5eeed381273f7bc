import { z } from "zod";
import { answerSchema, type Card, type Choice, checkAnswer } from "./card.js";
import { parseOrThrow } from "./errors.js";
import type { RunState } from "./run-state.js";
import type { Store } from "./store.js";

/** No card has this id, since every card's ends in a digest. */
export const CANCEL_KEY = "cancel";

const cancelSchema = z.object({ reason: z.string() });

/** What the driver has yet to act on. */
export interface Mail {
  answers: { card: Card; answer: Choice }[];
  cancel: z.infer<typeof cancelSchema> | undefined;
}

/** Reads a run's inbox. Answers are checked again here, whoever posted them, and count only for cards still open. */
export async function readMail(store: Pick<Store, "inbox">, run: string, state: RunState): Promise<Mail> {
  const inbox = await store.inbox(run);
  const read = <S extends z.ZodType>(schema: S, key: string) =>
    parseOrThrow(schema, inbox.get(key), { code: "journal-damaged", what: `Message "${key}" of run ${run}` });

  const answers = [...state.open.values()]
    .filter(({ card }) => inbox.has(card.id))
    .map(({ card }) => ({ card, answer: read(answerSchema, card.id) }));
  for (const { card, answer } of answers) checkAnswer(card, answer);
  return { answers, cancel: inbox.has(CANCEL_KEY) ? read(cancelSchema, CANCEL_KEY) : undefined };
}
