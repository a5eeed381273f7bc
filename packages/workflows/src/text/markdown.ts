/*
 * Cards and documents are Markdown, and most of what goes into them comes from people, agents and file names.
 * `text` and `code` keep that from becoming structure; the other functions take Markdown that is already safe.
 */

const MOST_LISTED = 200;

/** Foreign text on one line, with nothing in it left to mean a link, a tag, a heading or a table cell. */
export function text(foreign: string): string {
  return foreign
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[\\`*[\]<|~]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&(?=#?\w+;)|^[#>+=-]/gu, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** Foreign text that keeps its line breaks. */
export const prose = (foreign: string) =>
  foreign.trim().split(/\r?\n/).map(text).join("  \n").replaceAll("  \n  \n", "\n\n");

/** A path or a command, exactly. One that holds a line break or an invisible character is shown quoted. */
export function code(foreign: string): string {
  const shown = /[\p{Cc}\p{Cf}]|^\s|\s$|^$/u.test(foreign) ? quoted(foreign) : foreign;
  const ticks = "`".repeat(Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return ticks.length > 1 ? `${ticks} ${shown} ${ticks}` : `\`${shown}\``;
}

const quoted = (foreign: string) =>
  JSON.stringify(foreign).replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

type Part = string | false | null | undefined;

/** Paragraphs, without the empty ones. */
export const blocks = (...parts: Part[]) => parts.filter(Boolean).join("\n\n");

/** A bulleted list, without the empty items. */
export const list = (items: readonly Part[]) => items.flatMap((item) => (item ? `- ${item}` : [])).join("\n");

/** A list of paths that stays readable. Use it only where the card's subject holds all of them. */
export function pathList(paths: readonly string[]): string {
  const rest = paths.length - MOST_LISTED;
  return list([...paths.slice(0, MOST_LISTED).map(code), rest > 0 && `… +${rest}`]);
}

/** A heading over its content, or nothing if there is no content. */
export function section(title: string, ...parts: Part[]): string {
  const body = blocks(...parts);
  return body && `## ${title}\n\n${body}`;
}

/** A table whose cells can't be split by what they hold. Nothing if there are no rows. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  // A pipe splits a cell even inside backticks, unless an odd number of backslashes comes before it.
  const guarded = (cell: string) => cell.replace(/\\*\|/g, (pipe) => (pipe.length % 2 === 1 ? `\\${pipe}` : pipe));
  const line = (cells: readonly string[]) => `| ${cells.map(guarded).join(" | ")} |`;
  return rows.length === 0 ? "" : [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

/** A text up to the end of its first sentence or line, in English or Chinese. */
export const firstSentence = (text: string) => text.trim().split(/(?<=[.!?])\s|(?<=[。！？])|\n/, 1)[0] ?? text;

/** A bulleted list of foreign texts. */
export const bullets = (items: readonly string[]) => list(items.map(text));
