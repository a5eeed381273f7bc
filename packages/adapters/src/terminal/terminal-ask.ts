import { userInfo } from "node:os";
import type { Answer, Ask, Card } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { chooseOption, isNumbered } from "./choose-option.js";
import { discardTyped, type Input, type Keyboard, openKeyboard } from "./keyboard.js";
import { renderCard } from "./render-card.js";
import { aside, type Output, showsColor } from "./screen.js";
import { type Words, wordsFor } from "./words.js";

/** Settings for `terminalAsk`. */
export interface TerminalAskOptions {
  /** The default is standard input. */
  input?: Input;
  /** The default is standard error. */
  output?: Output;
  /** A tag such as `en` or `zh-CN`, for the prompt's own words. The default is the locale in `env`. */
  language?: string;
  /** The default is `process.env`. */
  env?: Environment;
}

/**
 * Shows cards one at a time, and reads an option's number or id, and then its text if it takes one. Only what is typed
 * after a card appears can answer it. End of input leaves the card open, and Ctrl-C sends the process SIGINT.
 */
export function terminalAsk(options: TerminalAskOptions = {}): Ask {
  const { env = process.env } = options;
  const output: Output = options.output ?? process.stderr;
  const words = wordsFor(options.language, env);
  let queue: Promise<unknown> = Promise.resolve();
  // Ctrl-D does not end a terminal's stream, but the person has left all the same.
  let left = false;

  async function present(card: Card, signal: AbortSignal): Promise<Answer | "leave-open"> {
    if (left || signal.aborted) return "leave-open";
    const { input = process.stdin } = options;
    const drawing = await renderCard(card, { width: output.columns, color: showsColor(output, env), env });
    if (!(await discardTyped(input, signal)) || signal.aborted) return "leave-open";

    const held: string[] = [];
    const hold = (line: string) => held.push(line);
    const keyboard = openKeyboard(input, output, signal);
    output.on(aside, hold);
    try {
      output.write(`\n${drawing}\n\n`);
      const choice = await readChoice(card, { keyboard, output, words });
      if (choice) return { ...choice, by: localPerson(env) };
      left = !signal.aborted;
      output.write(left ? "\n" : `\n${words.withdrawn}\n`);
      return "leave-open";
    } finally {
      keyboard.close();
      output.off(aside, hold);
      for (const line of held) output.write(line);
    }
  }

  return (card, { signal }) =>
    new Promise((resolve, reject) => {
      // A card that is withdrawn while it waits its turn must not wait for the one on show.
      const withdraw = () => resolve("leave-open");
      if (signal.aborted) return withdraw();
      signal.addEventListener("abort", withdraw, { once: true });
      queue = queue.then(() => {
        signal.removeEventListener("abort", withdraw);
        return present(card, signal).then(resolve, reject);
      });
    });
}

async function readChoice(
  { options }: Card,
  { keyboard, output, words }: { keyboard: Keyboard; output: Output; words: Words },
): Promise<{ option: string; text: string } | undefined> {
  for (;;) {
    const line = await keyboard.line(words.choose);
    if (line === undefined) return undefined;
    const option = chooseOption(options, line);
    if (!option) {
      keyboard.dropPasted();
      output.write(`${isNumbered(options) ? words.byNumberOrId : words.byId}\n`);
      continue;
    }
    if (!option.text) return { option: option.id, text: "" };
    const required = option.text === "required";
    for (;;) {
      const text = (await keyboard.text(required ? words.requiredText : words.optionalText))?.trim();
      if (text === undefined) return undefined;
      if (text !== "" || !required) return { option: option.id, text };
      output.write(`${words.textNeeded}\n`);
    }
  }
}

/** The operating system's user, as the one who gave an answer. */
export function localPerson(env: Environment = process.env): Answer["by"] {
  try {
    return { kind: "person", name: userInfo().username };
  } catch {
    // A container may run under a user id that has no name.
    return { kind: "person", name: env.USER };
  }
}
