import type { Choice, Scope, Steps } from "@gatewright/core";
import { agentFailedCard, decisionCard, type Failure } from "../cards/work.js";
import { taskJob } from "../jobs.js";
import { messagesFor } from "../text/language.js";
import { blocks } from "../text/markdown.js";
import { afterDecision, afterFailure } from "../text/prompts.js";
import { type Kept, keepToScope } from "./keep-to-scope.js";
import { aborted, persist } from "./stop.js";
import { placeOf, type Workspace } from "./workspace.js";

/** A piece of work for one writing agent. */
export interface Assignment {
  role: "implementer" | "fixer";
  task?: string;
  /** The tree to start from, which is also what the scope is measured against. */
  from: string;
  prompt: string;
  scope: Scope;
  commands: string[];
  timeoutMs?: number;
}

type Turn = Awaited<ReturnType<typeof taskJob.run>>;

/** How a caller that has many assignments going takes part in each. */
export interface Supervision {
  /** A tree that this assignment has produced before. It is checked again in place of the first call. */
  earlier?: string;
  /** Wraps each paid turn. */
  turn?(steps: Steps, run: () => Promise<Turn>): Promise<Turn>;
  /** Opens the one card for an outage, which all the assignments that it stopped wait on. */
  outage?(
    id: string,
    card: ReturnType<typeof agentFailedCard>,
  ): Promise<Choice<"retry" | "accept" | "rollback" | "abort">>;
}

/** Has an agent do an assignment in a slot, and pauses on a card for a failure, a question or a change out of scope. */
export function doWork(
  steps: Steps,
  workspace: Workspace,
  { from, ...call }: Assignment,
  { earlier, turn = (_steps, run) => run(), outage }: Supervision = {},
): Promise<Kept> {
  const say = messagesFor(workspace.language);
  const who = { role: call.role, task: call.task };
  const first = { tree: from, notes: [] as string[], earlier };

  return persist<typeof first, Kept>(steps, say, first, async (attempt, { tree, notes, earlier }) => {
    const failed = async (failure: Failure, to = from) => {
      const card = agentFailedCard(say, who, failure);
      const { option } = await (failure.outage && outage ? outage(failure.outage, card) : attempt.gate("failed", card));
      if (option === "accept") return { done: { status: "done" as const, tree: from } };
      if (option === "rollback") return { done: { status: "rolled-back" as const } };
      if (option === "abort") return { done: aborted(say, { from, to }) };
      // A retry starts where this attempt did. It hears of the failure only if that was the agent's own doing.
      const own = failure.kind === "reported" || failure.kind === "empty";
      const problem = own ? [afterFailure(`${messagesFor().agentFailed.kinds[failure.kind]}\n${failure.message}`)] : [];
      return { again: { tree, notes: [...notes, ...problem], earlier: undefined } };
    };

    const input = { ...placeOf(workspace, tree), ...call, prompt: blocks(call.prompt, ...notes) };
    const result: Turn = earlier
      ? { ok: true, tree: earlier, report: { status: "done", summary: "" } }
      : await turn(attempt, () => attempt.job("turn", taskJob, input));
    if (!result.ok) return failed(result, result.tree);

    const { status, summary, options } = result.report;
    if (status === "failed") return failed({ kind: "reported", message: summary }, result.tree);
    if (status === "needs-decision") {
      const card = decisionCard(say, who, summary, options ?? []);
      const { option, text } = await attempt.gate("decision", card);
      if (option === "abort") return { done: aborted(say, { from, to: result.tree }) };
      const decision = option === "other" ? text : (card.options.find(({ id }) => id === option)?.label ?? "");
      return { again: { tree: result.tree, notes: [...notes, afterDecision(summary, decision)], earlier: undefined } };
    }

    const kept = await keepToScope(attempt, { from, to: result.tree }, { say, scope: call.scope, who });
    // A fixer may rightly find nothing to change, and the next audit will say whether it was right.
    const empty = kept.status === "done" && kept.tree === from && call.role === "implementer";
    return empty ? failed({ kind: "empty", message: summary }) : { done: kept };
  });
}
