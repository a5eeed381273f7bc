const LATIN = String.raw`[\p{Script=Latin}\d_]`;

/**
 * A pattern that finds any of some words or phrases, in any letter case. Latin ones count only as whole words, and
 * Chinese ones anywhere. A space stands for any white space, and an apostrophe for either kind.
 */
export function keywords(words: readonly string[]): RegExp {
  const patterns = words.filter(Boolean).map((word) => {
    const literal = word
      .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
      .replace(/\s+/g, "\\s+")
      .replace(/['’]/g, "['’]");
    const before = new RegExp(`^${LATIN}`, "u").test(word) ? `(?<!${LATIN})` : "";
    return before + literal + (new RegExp(`${LATIN}$`, "u").test(word) ? `(?!${LATIN})` : "");
  });
  return new RegExp(patterns.join("|") || "(?!)", "iu");
}
