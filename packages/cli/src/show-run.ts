import { plainText, renderCard } from "@gatewright/adapters/terminal";
import type { Card, RunView, Usage } from "@gatewright/core";
import type { Reply } from "./command.js";
import { commandFor } from "./deployment.js";

const EXIT_STATUS = { done: 0, failed: 1, aborted: 1, waiting: 3, running: 3, interrupted: 130 };

/** A run as the JSON contract has it. What the command line stored for itself is left out. */
export const publicView = ({ meta: _, ...view }: RunView) => view;

/** The reply of a command that ends by showing a run. */
export function showRun(view: RunView, status = EXIT_STATUS[view.status]): Reply {
  return { status, json: publicView(view), text: () => describeRun(view) };
}

export const drawCard = (card: Card, stream: NodeJS.WriteStream) =>
  renderCard(card, stream.isTTY ? { width: stream.columns, color: true } : { color: false });

async function describeRun(view: RunView): Promise<string> {
  const { run, workflow, status, phase, usage } = view;
  const cards = view.cards.map(async (card) => {
    const text = card.options.some((option) => option.text) ? " [--text TEXT]" : "";
    return `${await drawCard(card, process.stdout)}\n\nTo answer: ${commandFor(view, "answer", card.id, "OPTION")}${text}`;
  });
  const where = status === "done" || phase === null ? "" : ` in phase ${phase}`;
  const summary = [`Run ${run} (${workflow}): ${status}${where}. ${describeUsage(usage)}`, ...details(view)];
  const text = [...(await Promise.all(cards)), plainText(summary.join("\n"))].join("\n\n");
  // The terminal has just echoed ^C.
  return status === "interrupted" ? `\n${text}` : text;
}

function details(view: RunView): string[] {
  const toResume = `To go on: ${commandFor(view, "resume")}`;
  switch (view.status) {
    case "done": {
      const { result } = view;
      if (typeof result !== "object" || result === null || Array.isArray(result)) return [JSON.stringify(result) ?? ""];
      const shown = Object.entries(result).filter(([, value]) => value !== null);
      return shown.map(([key, value]) => `  ${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`);
    }
    case "aborted":
      return [view.reason, `To delete what the run keeps: ${commandFor(view, "discard")}`];
    case "failed":
      return [view.error.message, toResume];
    case "interrupted":
      return [toResume];
    case "running":
      return ["Another process is driving it."];
    default:
      return [];
  }
}

function describeUsage({ calls, inputTokens, outputTokens, costUsd }: Usage): string {
  if (calls === 0) return "No agent calls.";
  const tokens = inputTokens + outputTokens > 0 ? `${inputTokens} tokens in, ${outputTokens} out, ` : "";
  return `${calls} agent ${calls === 1 ? "call" : "calls"}, ${tokens}${costUsd === null ? "cost unknown" : `$${costUsd.toFixed(2)}`}.`;
}
