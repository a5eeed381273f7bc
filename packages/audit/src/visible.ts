const unseen = /(?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/**
 * Spells out the characters that change what code means, or where a line seems to end, without being seen: `␍` for a
 * carriage return, `␀` for NUL, `<U+202E>` for a change of direction. Tabs and line feeds stay.
 */
export function visible(text: string): string {
  return text.replace(unseen, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (code < 0x20) return String.fromCharCode(0x2400 + code);
    return `<U+${code.toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

/** Any file name, on one line, with a clear start and end. */
export function quotePath(path: string): string {
  return visible(JSON.stringify(path));
}
