import type { Ask, Card } from "@gatewright/core";
import { cues } from "./cues.js";

/** An option's id, alone or with a text. */
export type ScriptedAnswer = string | { option: string; text?: string };

type Cue = ScriptedAnswer | ((card: Card) => ScriptedAnswer | Promise<ScriptedAnswer>);

/** Answers by card kind. A list is used in order; a single answer serves every card of its kind. */
export type AskScript = Readonly<Record<string, Cue | readonly Cue[]>>;

/** An `Ask` that keeps the cards it has been shown, in order. */
export type ScriptedAsk = Ask & { readonly cards: readonly Card[] };

/** An `Ask` for tests that answers as a person named `script`. It passes on a card for which it has no answer left. */
export function scriptedAsk(script: AskScript): ScriptedAsk {
  const answers = cues<Cue>(script);
  const cards: Card[] = [];

  const ask: Ask = async (card) => {
    cards.push(card);
    const { entry } = answers.next(card.kind);
    if (entry === undefined) return "pass";
    const answer = typeof entry === "function" ? await entry(card) : entry;
    return { ...(typeof answer === "string" ? { option: answer } : answer), by: { kind: "person", name: "script" } };
  };
  return Object.assign(ask, { cards });
}
