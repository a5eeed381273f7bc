import { fence } from "@gatewright/core";
import { type Diagram, draw, toMermaid } from "@gatewright/dag";
import { blocks } from "./markdown.js";

/** A Mermaid block followed by the same diagram in text, for wherever Mermaid is not drawn. Call it inside a step. */
export async function chart(diagram: Diagram): Promise<string> {
  return blocks(fence(toMermaid(diagram), "mermaid"), fence(await draw(diagram, "ascii")));
}
