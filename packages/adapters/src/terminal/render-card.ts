import type { Card } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { painter, showsColor } from "./screen.js";

const NARROWEST = 16;
const WIDEST = 120;

/** Settings for `renderCard`. */
export interface RenderOptions {
  /** The window's columns, of which 16 to 120 are used. The default is standard output's, or 80. */
  width?: number;
  /** The default is whether standard output shows colour. `NO_COLOR` turns it off either way. */
  color?: boolean;
  /** Read for `NO_COLOR` and `TERM`. The default is `process.env`. */
  env?: Environment;
}

/** Draws a card for a terminal: title, Markdown body and options, with no final line break. Nothing is cut short. */
export async function renderCard(card: Card, options: RenderOptions = {}): Promise<string> {
  const { env = process.env, color = showsColor(process.stdout, env) } = options;
  const width = Math.min(Math.max(options.width || process.stdout.columns || 80, NARROWEST), WIDEST);
  // The Markdown and width libraries take tens of milliseconds to load, which a command that shows no card is spared.
  const { drawCard } = await import("./draw/card.js");
  return drawCard(card, { width, paint: painter(color && !env.NO_COLOR) }).join("\n");
}
