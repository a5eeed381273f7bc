import { GatewrightError } from "@gatewright/core";

const MOST_SHOWN = 20;
const LONGEST_QUOTE = 200;

/** Quotes text from a plan for a message, so that it can't pass for the message's own words or steer a terminal. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Bidi_Control}\u200b\ufeff]/gu, escaped);
}

/** The error for a plan with these problems. A long list is cut short, since one slip can repeat in every task. */
export function invalidPlan(what: string, problems: readonly string[], options?: ErrorOptions): GatewrightError {
  const shown = problems.slice(0, MOST_SHOWN);
  if (problems.length > shown.length) shown.push(`There are ${problems.length - shown.length} more problems.`);
  const list = shown.length === 1 ? ` ${shown[0]}` : shown.map((problem) => `\n- ${problem}`).join("");
  return new GatewrightError("invalid-plan", `${what} is not valid:${list}`, options);
}

/** A problem with its line in the file, where that is known. */
export function atLine(line: number | undefined, problem: string): string {
  return line === undefined ? problem : `line ${line}: ${problem}`;
}

/** The first few names, quoted. */
export function listed(names: readonly string[]): string {
  return `${names.slice(0, 20).map(quote).join(", ")}${names.length > 20 ? ", …" : ""}`;
}
