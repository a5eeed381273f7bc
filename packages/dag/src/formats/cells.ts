import { Lexer, type MarkedToken, type Token } from "marked";
import { withoutEntities } from "./fields.js";

/** Inline Markdown can take time that grows with the square of its length. */
const LONGEST_MARKED_UP = 20_000;
const NOTHING = /^([-–—−/∅]*|none\.?|n\/?a|nil|null|nothing|\[\s*\]|no dependenc(y|ies)|[无無](依赖)?|没有)$/i;

/** One item of a cell. If it is `exact` it stood in backticks, and means just what it says. */
export interface Item {
  text: string;
  exact: boolean;
}

type Piece = { text: string; kind: "words" | "escaped" | "code" | "mark"; raw?: string };

/** The cells of a table's row, as Markdown. */
export function splitRow(row: string): string[] {
  const trimmed = row.trim();
  const cells = [""];
  for (const [part] of (trimmed.startsWith("｜") ? trimmed.replaceAll("｜", "|") : trimmed).matchAll(
    /\\.?|\||[^\\|]+/g,
  )) {
    if (part === "|") cells.push("");
    else cells[cells.length - 1] += part === "\\|" ? "|" : part;
  }
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => cell.trim());
}

/** Whether text is one of the ways to write "none". */
export function isNothing(text: string): boolean {
  return NOTHING.test(text.replace(/^[_(（]|[_)）]$/g, "").trim());
}

/** A cell as a name: no backticks, stars or links. */
export function nameIn(cell: string): string {
  const parts = pieces(cell).map(({ text, kind }) => (kind === "mark" ? "" : text));
  return parts.join("").trim();
}

/** A cell as sentences, split at `separator`, with escapes undone and the rest of its Markdown kept. */
export function proseIn(cell: string, separator?: RegExp): string[] {
  const items = [""];
  for (const { text, kind, raw = text } of isNothing(cell) ? [] : pieces(cell)) {
    const [first, ...more] = kind === "words" && separator ? text.split(separator) : [raw];
    items[items.length - 1] += first ?? "";
    for (const item of more) items.push(item);
  }
  return items.map((item) => item.trim()).filter((item) => item !== "");
}

/** A cell as a list of ids or paths. A remark in round brackets stays in one piece with what comes before it. */
export function itemsIn(cell: string): Item[] {
  const items: Item[] = [];
  let words = "";
  let depth = 0;
  const end = () => {
    if (words.trim() !== "") items.push({ text: words.trim(), exact: false });
    words = "";
  };
  const all = pieces(cell).filter(({ kind }) => kind !== "mark");
  for (const [place, { text, kind }] of all.entries()) {
    const inRange = [all[place - 1], all[place + 1]].some((next) =>
      /^\s*([-–~]|\.{2,3}|to)\s*$/.test(next?.text ?? ""),
    );
    if (kind === "code" && depth === 0 && !inRange) {
      end();
      items.push({ text, exact: true });
    } else if (kind !== "words") words += text;
    else {
      for (const character of text) {
        if ("(（".includes(character)) depth++;
        if (")）".includes(character) && depth > 0) depth--;
        if (depth === 0 && ",;\n，；、".includes(character)) end();
        else words += character;
      }
    }
  }
  end();
  return items;
}

function pieces(cell: string): Piece[] {
  if (cell.length > LONGEST_MARKED_UP || !/[\\`*~<[&]/.test(cell)) return [{ text: cell, kind: "words" }];
  return Lexer.lexInline(cell).flatMap(piecesOf);
}

function piecesOf(given: Token): Piece[] {
  const token = given as MarkedToken;
  const { type, raw } = token;
  if (type === "codespan") return [{ text: token.text, kind: "code", raw }];
  if (type === "escape") return [{ text: token.text, kind: "escaped" }];
  if (type === "html" && /^<br\s*\/?>$/i.test(raw)) return [{ text: "\n", kind: "words" }];
  const around = (before: string, tokens: Token[], after: string, kind: Piece["kind"]) => [
    { text: before, kind },
    ...tokens.flatMap(piecesOf),
    { text: after, kind },
  ];
  if (type === "link" && raw.startsWith("[")) return around("[", token.tokens, `](${token.href})`, "mark");
  if (type === "strong" || type === "em" || type === "del") {
    const mark = raw.slice(0, type === "strong" || raw.startsWith("~~") ? 2 : 1);
    // __init__ and 1~3, 5~7 are meant as they are typed.
    return around(mark, token.tokens, mark, mark.startsWith("_") || mark === "~" ? "words" : "mark");
  }
  return raw
    .split(/(&#?\w{1,7};)/)
    .map((part, place) => ({ text: withoutEntities(part), kind: place % 2 ? "escaped" : "words" }));
}
