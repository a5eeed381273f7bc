import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { plainText } from "../plain-text.js";
import type { Paint, Style } from "../screen.js";
import { type Canvas, chop, hang, narrower, stack, wrap } from "./layout.js";
import { drawTable } from "./table.js";

/** Draws Markdown as lines. What a browser would hide (HTML, comments, link targets) is shown, as it is being approved. */
export function drawMarkdown(markdown: string, canvas: Canvas): string[] {
  // In a diff, a carriage return may be the very thing that changed.
  const marked = markdown.replace(/^(`{3,})diff\n[\s\S]*?^\1$/gm, (diff) => diff.replaceAll("\r", "<U+000D>"));
  const source = plainText(marked);
  try {
    return stack(blocks(new Lexer().lex(source), canvas));
  } catch (error) {
    // Thousands of nested quotes overflow the stack, and the card must still be answerable.
    if (error instanceof RangeError) return wrap(source, canvas.width);
    throw error;
  }
}

function blocks(tokens: Token[], canvas: Canvas): string[][] {
  return tokens.map((token) => block(token as MarkedToken, canvas));
}

function block(token: MarkedToken, canvas: Canvas): string[] {
  const { width, paint } = canvas;
  switch (token.type) {
    case "space":
    case "checkbox":
      return [];
    case "heading": {
      const marker = paint("yellow", `${"#".repeat(token.depth)} `);
      const text = paint("bold", inline(token.tokens, paint));
      return hang(marker, canvas, (inner) => wrap(text, inner.width));
    }
    case "paragraph":
    case "text":
      return wrap(inline(token.tokens ?? [token], paint), width);
    case "list":
      return list(token, canvas);
    case "blockquote":
      return stack(blocks(token.tokens, narrower(canvas, 2))).map((line) => `${paint("grey", "┃")} ${line}`);
    case "code":
      return code(token, canvas);
    case "table": {
      if (hasSpareCells(token)) return wrap(token.raw.trimEnd(), width);
      const cells = (row: Tokens.TableCell[]) => row.map(({ tokens }) => inline(tokens, paint));
      return drawTable({ header: cells(token.header), rows: token.rows.map(cells), align: token.align }, canvas);
    }
    case "hr":
      return [paint("grey", "─".repeat(width))];
    default:
      return wrap(token.raw.trimEnd(), width);
  }
}

/** An unescaped `|` makes a cell too many, which Markdown drops without a word. */
function hasSpareCells({ raw, header }: Tokens.Table): boolean {
  const rows = raw.replace(/\\./g, "x").split("\n");
  return rows.some((row) => row.trim().slice(1, -1).split("|").length > header.length);
}

function list({ items, ordered, start, loose }: Tokens.List, canvas: Canvas): string[] {
  const drawn = items.map(({ tokens, task, checked }, at) => {
    const bullet = ordered ? `${Number(start) + at}. ` : "• ";
    const box = task ? `[${checked ? "x" : " "}] ` : "";
    return hang(bullet + box, canvas, (inner) => (loose ? stack(blocks(tokens, inner)) : blocks(tokens, inner).flat()));
  });
  return loose ? stack(drawn) : drawn.flat();
}

const diffStyles: [RegExp, Style][] = [
  [/^diff /, "bold"],
  [/^@@/, "cyan"],
  [/^\+/, "green"],
  [/^-/, "red"],
];

/** The gutter tells a wrapped line from a new one, which in a diff could otherwise pass for an addition. */
function code({ text, lang }: Tokens.Code, canvas: Canvas): string[] {
  const { width, paint } = narrower(canvas, 2);
  return text.split("\n").flatMap((line) => {
    const style = lang === "diff" ? diffStyles.find(([pattern]) => pattern.test(line))?.[1] : undefined;
    return chop(line.replaceAll("\t", "    "), width).map(
      (part, at) => `${paint("grey", at === 0 ? "│" : "↳")} ${style ? paint(style, part) : part}`,
    );
  });
}

function inline(tokens: Token[], paint: Paint): string {
  return tokens.map((token) => span(token as MarkedToken, paint)).join("");
}

function span(token: MarkedToken, paint: Paint): string {
  switch (token.type) {
    case "strong":
      return paint("bold", inline(token.tokens, paint));
    case "em":
      return paint("italic", inline(token.tokens, paint));
    case "codespan":
      return paint("cyan", token.text);
    case "escape":
      return token.text;
    case "br":
      return "\n";
    case "checkbox":
      return "";
    case "html":
      return /^<br\s*\/?>$/i.test(token.raw) ? "\n" : token.raw;
    case "link": {
      if (!token.raw.startsWith("[")) return token.raw;
      return `${inline(token.tokens, paint)} ${paint("grey", plainText(`(${[token.href, token.title].filter(Boolean).join(" ")})`))}`;
    }
    default:
      // The source, and not the token's text, in which an entity such as &#27; may have become a control character.
      return token.raw;
  }
}
