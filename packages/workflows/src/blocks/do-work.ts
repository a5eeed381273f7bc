import type { Scope, Steps } from "@gatewright/core";
import { objectIdSchema, openRepository } from "@gatewright/git-guard";
import { z } from "zod";
import { agentFailedCard, decisionCard, type Failure } from "../cards/work.js";
import { taskJob } from "../jobs.js";
import { messagesFor } from "../text/language.js";
import { blocks } from "../text/markdown.js";
import { afterDecision, afterFailure } from "../text/prompts.js";
import type { Crew } from "./crew.js";
import { type Kept, keepToScope } from "./keep-to-scope.js";
import { rememberIgnored } from "./kept-work.js";
import { aborted, persist, rolledBack } from "./stop.js";
import { gitStep, placeOf, type Workspace, withArtifacts, withoutArtifacts } from "./workspace.js";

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
  specialist?: string;
  /** The name of a pane that is to follow what the agent does. */
  log?: string;
  /** Its folder also holds the artifacts that go to slots. */
  artifacts?: boolean;
  /** A failure that the agent reports is the caller's to deal with, and opens no card. */
  mayFail?: boolean;
}

type Done = Kept & { summary?: string; failed?: boolean };

export const progressSchema = z.object({
  /** What the next turn starts from, and what it is told about earlier ones. */
  tree: objectIdSchema,
  notes: z.array(z.string()),
  /** That turn, if it has been paid for. */
  turn: taskJob.output.optional(),
});

/** How far an assignment has got. */
export type Progress = z.infer<typeof progressSchema>;

/** How a caller that has many assignments going takes part in each. */
interface Supervision {
  crew: Crew;
  /** Where this assignment got to before. It goes on from there. */
  earlier?: Progress;
  onProgress(steps: Steps, key: string, progress: Progress): Promise<void>;
}

/** Has an agent do an assignment in a slot, and pauses on a card for a failure, a question or a change out of scope. */
export function doWork(
  steps: Steps,
  workspace: Workspace,
  { from, artifacts, mayFail, ...call }: Assignment,
  supervision?: Supervision,
): Promise<Done> {
  const say = messagesFor(workspace.language);
  const who = { role: call.role, task: call.task };
  const first = supervision?.earlier ?? { tree: from, notes: [] };

  return persist<Progress, Done>(steps, say, first, async (attempt, { tree, notes, turn: paid }) => {
    const again = async (next: Progress) => {
      await supervision?.onProgress(attempt, "decided", next);
      return { again: next };
    };
    const failed = async (failure: Failure, to = from) => {
      const card = agentFailedCard(say, who, failure);
      const shared = failure.outage && supervision?.crew.outage(call.task, failure.outage, card);
      const { option } = await (shared || attempt.gate("failed", card));
      if (option === "accept") return { done: { status: "done" as const, tree: from } };
      if (option === "rollback") return { done: await rolledBack(attempt) };
      if (option === "abort") return { done: aborted(say, { from, to }) };
      // A retry starts where this attempt did. It hears of the failure only if that was the agent's own doing.
      const own = failure.kind === "reported" || failure.kind === "empty";
      const problem = own ? [afterFailure(`${messagesFor().agentFailed.kinds[failure.kind]}\n${failure.message}`)] : [];
      return again({ tree, notes: [...notes, ...problem] });
    };
    const takeTurn = async () => {
      const start = artifacts ? await lend(attempt, tree) : tree;
      const input = { ...placeOf(workspace, start), ...call, prompt: blocks(call.prompt, ...notes) };
      let turn = await attempt.job("turn", taskJob, input);
      const { tree: to } = turn;
      if (to && start !== tree) {
        const own = await gitStep(attempt, "own", (repo, step) => withoutArtifacts(repo, step, { from: tree, to }));
        turn = { ...turn, tree: own };
      }
      // An outage may be over by the time that the plan comes back to this assignment.
      const outage = !turn.ok && turn.outage;
      await supervision?.onProgress(attempt, "taken", { tree, notes, turn: outage ? undefined : turn });
      if (turn.ok && turn.ignored.length > 0) await rememberIgnored(attempt, call.task ?? "", turn.ignored);
      return turn;
    };

    // A turn that is only being replayed costs nothing, so a plan that is stopping need not hold it back.
    if (!paid && !attempt.recall("turn")) await supervision?.crew.takeOff(call.task);
    const result = paid ?? (await takeTurn());
    if (!result.ok) return failed(result, result.tree);
    const { status, summary, options } = result.report;
    if (status === "failed" && !mayFail) return failed({ kind: "reported", message: summary }, result.tree);
    if (status === "needs-decision") {
      const card = decisionCard(say, who, summary, options ?? []);
      const { option, text } = await attempt.gate("decision", card);
      if (option === "abort") return { done: aborted(say, { from, to: result.tree }) };
      const decision = option === "other" ? text : (card.options.find(({ id }) => id === option)?.label ?? "");
      return again({ tree: result.tree, notes: [...notes, afterDecision(summary, decision)] });
    }

    const kept = await keepToScope(attempt, { from, to: result.tree }, { say, scope: call.scope, who });
    // A fixer may rightly find nothing to change, and the next audit will say whether it was right.
    const empty = kept.status === "done" && kept.tree === from && call.role === "implementer" && status === "done";
    if (empty) return failed({ kind: "empty", message: summary, ignored: result.ignored });
    return { done: { ...kept, summary, failed: status === "failed" } };
  });
}

/** Artifacts are only lent, so a log that grows meanwhile changes neither what a task starts from nor what it made. */
function lend(steps: Steps, tree: string): Promise<string> {
  return steps.step("lent", async (step) =>
    step.artifacts().some(({ to }) => to.includes("slots"))
      ? withArtifacts(await openRepository(step), step, tree)
      : tree,
  );
}
