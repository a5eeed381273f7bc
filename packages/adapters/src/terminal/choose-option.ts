import type { CardOption } from "@gatewright/core";

const fold = (text: string) => text.normalize("NFKC").trim().toLowerCase();

/** Options go unnumbered if an id is itself a number, since `2` could then mean two of them. */
export function isNumbered(options: readonly CardOption[]): boolean {
  return !options.some(({ id }) => /^\d+$/.test(fold(id)));
}

/** The one option that a line names by id or number. Case and full-width characters are forgiven; prefixes are not. */
export function chooseOption(options: readonly CardOption[], line: string): CardOption | undefined {
  const typed = fold(line);
  if (typed === "") return undefined;
  const numbered = isNumbered(options);
  const named = options.filter(({ id }, at) => fold(id) === typed || (numbered && String(at + 1) === typed));
  return named.length === 1 ? named[0] : named.find(({ id }) => id === line.trim());
}
