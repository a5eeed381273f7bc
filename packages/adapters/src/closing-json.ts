/** How many lines that open with a brace are tried as the object's start. It keeps the search linear. */
const STARTS_TRIED = 32;

/** The whole text as JSON, or else the JSON object that starts a line and ends the text. `undefined` if neither. */
export function closingJson(text: string): unknown {
  const starts: number[] = [];
  for (let at = text.length; at > 0 && starts.length < STARTS_TRIED; ) {
    at = text.lastIndexOf("\n{", at - 1);
    if (at !== -1) starts.push(at);
  }
  for (const start of [0, ...starts]) {
    try {
      return JSON.parse(text.slice(start));
    } catch {
      // It starts elsewhere.
    }
  }
  return undefined;
}
