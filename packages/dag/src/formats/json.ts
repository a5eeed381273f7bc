import { printParseErrorCode, visit } from "jsonc-parser";
import { invalidPlan, quote } from "../problems.js";
import { fromData } from "./data.js";
import type { Reader } from "./reading.js";

/** The parser recurses, and no plan comes near this depth. */
const DEEPEST = 200;

const causes: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'This is not JSON. Keys and text go in straight double quotes (").',
  PropertyNameExpected: "A key in double quotes is missing, or the comma before this is one too many.",
  ValueExpected: "A value is missing, or the comma before this is one too many.",
  ColonExpected: "A colon is missing before this.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: "A closing } is missing.",
  CloseBracketExpected: "A closing ] is missing.",
  EndOfFileExpected: "There is more text after the end of the plan.",
  InvalidCommentToken: "JSON has no comments. Remove this one.",
  UnexpectedEndOfString: "This text has no closing quote on its line.",
  InvalidEscapeCharacter: "A backslash must be doubled. In a path, write / instead.",
  InvalidUnicode: "\\u needs four hexadecimal digits. In a path, write / instead.",
  InvalidCharacter: "Text can't hold a raw tab or control character. Write \\t for a tab.",
};

export const readJson: Reader = (text, reading) => {
  const { value, path, source = "json" } = fromData(fromJson(text, reading.what), reading);
  return { value, lines: () => linesInJson(text, path), sources: [source] };
};

/** Parses JSON, or throws `invalid-plan` with the line and the cause. */
export function fromJson(text: string, what: string): unknown {
  const refuse = (cause: string, offset: number, line: number, column: number): never => {
    const [ahead = ""] = text.slice(offset, offset + 40).split(/[\r\n]/);
    const place = ahead === "" ? "the end" : quote(ahead);
    throw invalidPlan(what, [`line ${line + 1}, column ${column + 1}, at ${place}: ${cause}`]);
  };

  // JSON.parse gives no line for most errors, and lets the last of two equal keys win in silence.
  const open: Set<string>[] = [];
  const begin = (offset: number, _length: number, line: number, column: number) => {
    if (open.push(new Set()) > DEEPEST) refuse("Lists and objects are nested too deeply.", offset, line, column);
  };
  const end = () => void open.pop();
  const quoted: string[] = [];
  let copied = 0;
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, offset, _length, line, column) {
        const keys = open.at(-1);
        if (keys?.has(key) && !isRemark(key)) refuse("This key is given twice. Keep one.", offset, line, column);
        keys?.add(key);
      },
      onLiteralValue(value, offset, length) {
        const typed = typeof value === "number" ? text.slice(offset, offset + length) : "";
        // As a number, the id 1.10 would be 1.1.
        if (!/^\d+\.\d*[1-9]0+$/.test(typed.slice(0, 40))) return;
        quoted.push(text.slice(copied, offset), `"${typed}"`);
        copied = offset + length;
      },
      onError(code, offset, _length, line, column) {
        refuse(causes[printParseErrorCode(code)] ?? "This is not JSON.", offset, line, column);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(quoted.join("") + text.slice(copied));
}

/** The line of each object in the list at `path`. */
function linesInJson(text: string, path: readonly string[]): number[] {
  const lines: number[] = [];
  visit(text, {
    onObjectBegin(_offset, _length, line, _column, pathHere) {
      const here = pathHere();
      if (here.length !== path.length + 1 || path.some((key, depth) => here[depth] !== key)) return;
      lines[Number(here.at(-1))] = line + 1;
    },
  });
  return lines;
}

/** People who miss comments repeat a key such as "//" or "_comment". */
function isRemark(key: string): boolean {
  return /^[\W_]*(comment)?$/.test(key);
}
