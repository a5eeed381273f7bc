import { isAscii, isUtf8 } from "node:buffer";

const BOM = "\uFEFF";

/** Gives `text` the line ending that most of `model`'s lines have. */
function endLinesLike(model: string, text: string): string {
  const crlf = model.split("\r\n").length - 1;
  const lf = model.split("\n").length - 1 - crlf;
  return text.replace(/\r?\n/g, crlf > lf ? "\r\n" : "\n");
}

/** New content for a whole file. The model is not shown line endings or a byte order mark, so it can't keep them. */
export function rewritten(before: Buffer, content: string): string {
  const old = before.toString();
  const mark = old.startsWith(BOM) && !content.startsWith(BOM) ? BOM : "";
  return mark + (content.includes("\r\n") ? content : endLinesLike(old, content));
}

/** Replaces text, matching either line ending. Every byte outside the matches stays as it was, in any encoding. */
export function replaceText(
  bytes: Buffer,
  { from, to, all }: { from: string; to: string; all: boolean },
): { bytes: Buffer; count: number } {
  if (!isUtf8(bytes) && !isAscii(Buffer.from(to))) {
    throw new Error("The file is not UTF-8, so only ASCII text can be put into it.");
  }
  // Latin-1 maps each byte to one character and back.
  const asBytes = (text: string) => Buffer.from(text).toString("latin1");
  const raw = bytes.toString("latin1");
  const plain = raw.replaceAll("\r\n", "\n");
  const wanted = asBytes(from).replaceAll("\r\n", "\n");
  const first = plain.indexOf(wanted);
  if (first === -1) throw new Error("old_text is not in the file. Read the file again, and copy the text exactly.");
  if (!all && plain.includes(wanted, first + 1)) {
    throw new Error("old_text is in the file more than once. Include more of its surroundings, or set replace_all.");
  }

  let cursor = 0;
  const take = (length: number) => {
    const start = cursor;
    for (let taken = 0; taken < length; taken++) cursor += raw.startsWith("\r\n", cursor) ? 2 : 1;
    return raw.slice(start, cursor);
  };
  const kept = plain.split(wanted).map((part) => {
    const original = take(part.length);
    take(wanted.length);
    return original;
  });
  return { bytes: Buffer.from(kept.join(endLinesLike(raw, asBytes(to))), "latin1"), count: kept.length - 1 };
}
