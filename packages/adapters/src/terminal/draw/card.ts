import type { Card } from "@gatewright/core";
import { isNumbered } from "../choose-option.js";
import { plainLine } from "../plain-text.js";
import { type Canvas, hang, stack, wrap } from "./layout.js";
import { drawMarkdown } from "./markdown.js";

export function drawCard({ id, title, body, options }: Card, canvas: Canvas): string[] {
  const { width, paint } = canvas;
  const heading = [
    paint("cyan", "━".repeat(width)),
    ...wrap(paint("bold", plainLine(title)), width),
    ...wrap(paint("grey", plainLine(id)), width),
  ];
  const numbered = isNumbered(options);
  const choices = options.flatMap((option, at) => {
    const marker = numbered ? `${String(at + 1).padStart(String(options.length).length)}) ` : "• ";
    const name = paint("cyan", `[${plainLine(option.id)}]`);
    const label = option.label === option.id ? "" : ` ${plainLine(option.label)}`;
    const text = `${name}${label}${option.text ? " …" : ""}`;
    return hang(` ${paint("bold", marker)}`, canvas, (inner) => wrap(text, inner.width));
  });
  return stack([heading, drawMarkdown(body, canvas), [paint("cyan", "━".repeat(width)), ...choices]]);
}
