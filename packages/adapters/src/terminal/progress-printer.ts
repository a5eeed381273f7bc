import type { RunEvent } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { plainLine, plainText } from "./plain-text.js";
import { aside, type Output, painter, showsColor } from "./screen.js";

/** Settings for `progressPrinter`. */
export interface ProgressOptions {
  output: Output;
  /** Read for `NO_COLOR` and `TERM`. The default is `process.env`. */
  env?: Environment;
}

/**
 * An `onEvent` that prints a line for each progress note and each agent that starts. While a `terminalAsk` on the same
 * stream has a card up, the lines wait until it is answered.
 */
export function progressPrinter({ output, env = process.env }: ProgressOptions): (event: RunEvent) => void {
  const paint = painter(showsColor(output, env));
  const print = (text: string) => output.emit(aside, `${text}\n`) || output.write(`${text}\n`);
  return (event) => {
    if (event.type === "progress-noted" && event.note.text !== "") {
      // The indent keeps a note's later lines from passing for notes of their own.
      print(plainText(event.note.text).trimEnd().replaceAll("\n", "\n  "));
    } else if (event.type === "agent-started") {
      print(paint("grey", plainLine(`▸ ${event.role}${event.task === undefined ? "" : ` · ${event.task}`}`)));
    }
  };
}
