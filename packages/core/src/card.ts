import { z } from "zod";
import { GatewrightError } from "./errors.js";
import { asRecorded, digest } from "./json.js";

const optionSchema = z.object({
  id: z.string(),
  label: z.string(),
  /** Whether choosing this option comes with words of the person's own. */
  text: z.enum(["required", "optional"]).optional(),
});

export const cardSchema = z.object({
  /** Covers the run, the phase visit and all of the content, so an answer can count for nothing else. */
  id: z.string(),
  kind: z.string(),
  title: z.string(),
  /** Markdown, for people. */
  body: z.string(),
  /** What is being decided, for code. */
  subject: z.unknown(),
  options: z.array(optionSchema),
  /** A host's policy can't answer this card. */
  needsPerson: z.literal(true).optional(),
});

/** A question that an open gate puts to a person or a policy. */
export type Card = z.infer<typeof cardSchema>;

/** One of a card's choices. */
export type CardOption<Id extends string = string> = z.infer<typeof optionSchema> & { id: Id };

export const answerSchema = z.object({
  option: z.string(),
  text: z.string().default(""),
  by: z.object({ kind: z.enum(["person", "policy"]), name: z.string().optional() }),
});

/** An explicit choice, and who made it. */
export type Answer = z.input<typeof answerSchema>;

/** The answer that passed a gate. `text` is empty if none was given. */
export type Choice<Id extends string = string> = z.output<typeof answerSchema> & { option: Id };

/** What a workflow gives to open a gate. It must come out the same on resume, so build it from recorded values. */
export interface Gate<Id extends string = string> {
  /** The default is the gate's key. */
  kind?: string;
  title: string;
  body?: string;
  subject?: unknown;
  options: readonly (Id | CardOption<Id>)[];
  needsPerson?: boolean;
}

/**
 * A way to get a card answered. It returns an answer, `"pass"` to try the next `Ask`, or `"leave-open"` to try no
 * more. The run keeps going while it is pending. `signal` fires when the card no longer needs it.
 */
export type Ask = (
  card: Card,
  context: { run: string; signal: AbortSignal },
) => Answer | "pass" | "leave-open" | Promise<Answer | "pass" | "leave-open">;

export function makeCard(gate: Gate, { run, path, key }: { run: string; path: string; key: string }): Card {
  const content = asRecorded(
    {
      kind: gate.kind ?? key,
      title: gate.title,
      body: gate.body ?? "",
      subject: gate.subject ?? {},
      options: gate.options.map((option) => (typeof option === "string" ? { id: option, label: option } : option)),
      needsPerson: gate.needsPerson || undefined,
    },
    `The card of gate "${path}"`,
  );
  const ids = new Set(content.options.map(({ id }) => id));
  if (ids.size === 0 || ids.size < content.options.length || ids.has("")) {
    throw new GatewrightError("invalid-input", `Gate "${path}" needs at least one option, each with an id of its own.`);
  }
  const name =
    content.kind
      .replace(/[^a-z0-9]+/gi, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 40) || "card";
  return { id: `${name}-${digest([run, path, content]).slice(0, 16)}`, ...content };
}

/** Throws unless the answer is one that this card accepts. */
export function checkAnswer(card: Card, { option, text, by }: Choice): void {
  const chosen = card.options.find(({ id }) => id === option);
  if (!chosen) {
    const ids = card.options.map(({ id }) => id).join(", ");
    const message = `Card ${card.id} has no option ${JSON.stringify(option)}. Choose one of: ${ids}.`;
    throw new GatewrightError("unknown-option", message);
  }
  if (chosen.text === "required" && text.trim() === "") {
    throw new GatewrightError("text-required", `Option "${option}" of card ${card.id} needs a text to go with it.`);
  }
  if (card.needsPerson && by.kind !== "person") {
    throw new GatewrightError("person-required", `Card ${card.id} must be answered by a person, not by a policy.`);
  }
}
