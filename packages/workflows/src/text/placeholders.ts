const MARK = String.raw`(?:TODO|TBD|\?{3,}|？{3,})`;

/** A mark stands in for content where it is all of a phrase, or opens or closes one. "A TODO list" is about something. */
const STAND_INS = [
  new RegExp(String.raw`(?:^|[:：|(（[→]|[.;。；]\s)\s*${MARK}\s*(?:$|[:：|(（)）\].;。；])`),
  /(?:\b(?:is|are|be|remains?|still)|为|是)\s*(?:TODO|TBD)\s*(?:$|[|(.,;。，；])/,
  /\bTBD\s*(?:$|[|(.;。；])/,
  /(?:^|\s)\?{3,}(?:$|[\s.,;])/,
  /<待补充>/,
];

/** The lines of a Markdown document where a placeholder stands in for content. Code is not looked at. */
export function findPlaceholders(document: string): { line: number; text: string }[] {
  let fence: string | undefined;
  return document.split(/\r?\n/).flatMap((text, index) => {
    const mark = /^\s*(`{3,}|~{3,})/.exec(text)?.[1];
    if (mark && (fence === undefined || mark.startsWith(fence))) fence = fence === undefined ? mark : undefined;
    if (mark || fence) return [];
    const words = text
      .replace(/(?<!\\)(`+).*?\1|\\`.*?\\`/g, "code")
      .replace(/\\(.)/g, "$1")
      .replace(/^[\s#>*+-]*(\d+[.)]\s)?|\*+/g, "");
    return STAND_INS.some((pattern) => pattern.test(words)) ? { line: index + 1, text: text.trim() } : [];
  });
}
