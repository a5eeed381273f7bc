import { plainText } from "@gatewright/adapters/terminal";
import type { Card, CardOption } from "@gatewright/core";
import type { ElicitRequestFormParams } from "@modelcontextprotocol/sdk/types.js";
import wrapAnsi from "wrap-ansi";
import type { Words } from "./words.js";

/* Claude Code shows four lines of a form's message, cuts each at the window's edge and draws no Markdown. */

/** Foreign text that can't drive a terminal or start a line of its own. */
export const oneLine = (text: string) => plainText(text).replace(/\s+/g, " ").trim();

/** What fits in a window of 80 columns. */
const WIDTH = 74;

/** A title may be an agent's whole question. It gets two lines, so that it can't push ours out of sight. */
function message(title: string, ...ours: (string | undefined)[]): string {
  const [first = "", ...rest] = wrapAnsi(oneLine(title), WIDTH, { hard: true, trim: false }).split("\n");
  return [first, rest.join(""), ...ours].flatMap((line) => (line ? oneLine(line) : [])).join("\n");
}

/** Asks for one of a card's options. The field is required and has no default, so Enter alone chooses nothing. */
export function choiceForm(
  card: Card,
  { words, path, notice }: { words: Words; path: string; notice?: string },
): ElicitRequestFormParams {
  const oneOf = card.options.map(({ id, label }) => ({ const: id, title: oneLine(label) }));
  return {
    message: message(card.title, notice ?? words.readFirst, path),
    requestedSchema: {
      type: "object",
      properties: { option: { type: "string", title: words.choice, oneOf } },
      required: ["option"],
    },
  };
}

/** Asks for the words that go with an option. On one form, words typed beside "Approve" would look like a condition, and be lost. */
export function textForm(
  card: Card,
  { words, option, notice }: { words: Words; option: CardOption; notice?: string },
): ElicitRequestFormParams {
  const required = option.text === "required";
  return {
    message: message(card.title, `→ ${option.label}`, notice),
    requestedSchema: {
      type: "object",
      properties: { text: { type: "string", title: required ? words.requiredText : words.optionalText } },
    },
  };
}

/** The whole card as Markdown, safe to print. */
export function cardDocument({ title, body, options }: Card, words: Words): string {
  const choices = options.map(({ label }) => `- ${oneLine(label)}`).join("\n");
  return `${[`# ${oneLine(title)}`, plainText(body), `## ${words.options}`, choices].filter(Boolean).join("\n\n")}\n`;
}
