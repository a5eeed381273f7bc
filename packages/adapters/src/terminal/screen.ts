import type { Environment } from "@gatewright/core/process";

/** Any writable stream. A terminal's also says that it is one, and its size. */
export type Output = NodeJS.WritableStream & { isTTY?: boolean; columns?: number; rows?: number };

/** An event on an output stream. An open prompt listens for it, to hold back lines that would run through it. */
export const aside = Symbol.for("gatewright.terminal.aside");

const codes = {
  bold: [1, 22],
  italic: [3, 23],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
  grey: [90, 39],
} as const;

export type Style = keyof typeof codes;
export type Paint = (style: Style, text: string) => string;

export function painter(color: boolean): Paint {
  return (style, text) => (color && text ? `\x1b[${codes[style][0]}m${text}\x1b[${codes[style][1]}m` : text);
}

export function movesCursor(output: Output, env: Environment): boolean {
  return output.isTTY === true && env.TERM !== "dumb";
}

export function showsColor(output: Output, env: Environment): boolean {
  return movesCursor(output, env) && !env.NO_COLOR;
}
