import { maskSecrets } from "@gatewright/audit";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type Html, html } from "../text/html.js";
import { table } from "./parts.js";

/** A card's Markdown. Its HTML, links and images are shown as they were written, so nothing in it loads or hides. */
export async function markdown(source: string): Promise<Html> {
  const masked = await maskSecrets(source);
  try {
    return html`<div class="prose">${all(new Lexer().lex(masked))}</div>`;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // Nested too deeply for the stack.
    return html`<pre>${masked}</pre>`;
  }
}

const all = (tokens: Token[]): Html => tokens.map((token) => one(token as MarkedToken));

function one(token: MarkedToken): Html {
  switch (token.type) {
    case "space":
      return undefined;
    case "heading":
      return html`<h4>${all(token.tokens)}</h4>`;
    case "paragraph":
      return html`<p>${all(token.tokens)}</p>`;
    case "blockquote":
      return html`<blockquote>${all(token.tokens)}</blockquote>`;
    case "list": {
      const items = token.items.map((item) => html`<li>${all(item.tokens)}</li>`);
      return token.ordered ? html`<ol start="${token.start}">${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "table": {
      const cells = (row: Tokens.TableCell[]) => row.map((cell) => all(cell.tokens));
      return table(cells(token.header), token.rows.map(cells));
    }
    case "code":
      return html`<pre>${token.text}</pre>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "strong":
      return html`<strong>${all(token.tokens)}</strong>`;
    case "em":
      return html`<em>${all(token.tokens)}</em>`;
    case "hr":
      return html`<hr>`;
    case "br":
      return "\n";
    case "escape":
      return token.text;
    case "text":
      return token.tokens ? all(token.tokens) : token.raw;
    default:
      return token.raw;
  }
}
