/**
 * Wraps text in a Markdown code fence that nothing inside it can close, so that it stays data in a prompt or a card.
 */
export function fence(text: string, language = "text"): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const ticks = "`".repeat(longest + 1);
  return `${ticks}${language}\n${text.endsWith("\n") ? text : `${text}\n`}${ticks}`;
}
