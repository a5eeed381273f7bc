import { maskSecrets } from "@gatewright/audit";

/** Markup of our own. Every plain string in a page is foreign text, and `serialize` masks and escapes it. */
class Markup {
  constructor(readonly source: string) {}
}

/** A piece of a page. `false`, `null` and `undefined` are nothing. */
export type Html = Markup | string | number | false | null | undefined | readonly Html[];

/** A template whose values go only between tags, or inside double quotes. */
export function html(markup: TemplateStringsArray, ...values: Html[]): Html {
  return markup.map((source, at) => [new Markup(source), values[at]]);
}

/** Text whose secrets have been masked as a whole, which is then not scanned again line by line. */
export const premasked = (text: string): Html => new Markup(escaped(text));

/** Besides markup, spells out the characters that would hide or reorder text. Emoji and some scripts need the joiners. */
function escaped(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[&<>"]|(?![\t\n]|\u200c|\u200d)[\p{Cc}\p{Cf}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return '&<>"'.includes(character)
      ? `&#${code};`
      : `&#60;U+${code.toString(16).toUpperCase().padStart(4, "0")}&#62;`;
  });
}

/** Neighbouring texts are masked together, since Markdown may have split a secret at an escape or a line break. */
export async function serialize(page: Html): Promise<string> {
  const written: string[] = [];
  const safe = new Map([["", ""]]);
  let text = "";
  for (const part of ([page, new Markup("")] as unknown[]).flat(Number.POSITIVE_INFINITY)) {
    if (part instanceof Markup) {
      const shown = safe.get(text) ?? escaped(await maskSecrets(text));
      safe.set(text, shown);
      written.push(shown, part.source);
      text = "";
    } else if (typeof part === "string") {
      text += part;
    } else if (typeof part === "number") {
      if (text === "") written.push(String(part));
      else text += part;
    }
  }
  return written.join("");
}
