// Controls, and the invisible format characters that reorder or hide text. The two joiners stay: emoji and several
// scripts need them.
const unsafe = /(?![\n\t]|\u200C|\u200D)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/**
 * Makes foreign text safe to print. Each character that could drive a terminal, or reorder or hide text, is shown as
 * its code point, such as `<U+001B>`. Tabs and line breaks stay, and CRLF becomes LF.
 */
export function plainText(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(unsafe, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return `<U+${code.toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

/** `plainText` for a name or label, which must not be able to start a line of its own. */
export function plainLine(text: string): string {
  return plainText(text).replace(/[\n\t]+/g, " ");
}
