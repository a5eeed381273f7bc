import { plainText } from "@gatewright/adapters/terminal";
import { fence, type RunView } from "@gatewright/core";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { LeftOpen } from "./card-dialogs.js";
import { DATA, listed, REFUSED, standing } from "./prompts.js";

const MOST_LISTED = 20;

const result = (advice: string, data: unknown): CallToolResult => ({
  content: [{ type: "text", text: `${advice}\n\n${DATA}\n${fence(plainText(JSON.stringify(data, null, 2)), "json")}` }],
});

/** The model learns which cards are open, but nothing that it would need to answer or retell one. */
const withoutCardContent = (view: RunView) => ({
  ...view,
  cards: view.cards.map(({ kind, title }) => ({ kind, title })),
});

/** A command's JSON, which is one run or a list of them, as a result for the model. `leftOpen` is by card id. */
export function report(json: unknown, leftOpen: ReadonlyMap<string, LeftOpen>): CallToolResult {
  const shown = json as RunView | { runs: RunView[] };
  if ("runs" in shown) {
    const runs = shown.runs.slice(0, MOST_LISTED).map(withoutCardContent);
    return result(listed(runs.length, shown.runs.length), { runs });
  }
  const reasons = new Set(shown.cards.flatMap(({ id }) => leftOpen.get(id) ?? []));
  return result(standing(shown, reasons), withoutCardContent(shown));
}

/** What a command threw, as a result for the model. */
export function refusal(error: { code: string; message: string }): CallToolResult {
  return { ...result(REFUSED, { error }), isError: true };
}
