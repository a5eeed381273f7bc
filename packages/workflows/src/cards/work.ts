import { type AgentFailure, fence, type Scope } from "@gatewright/core";
import type { TreePair, Violation } from "@gatewright/git-guard";
import type { FinishedTask } from "../blocks/task-memo.js";
import type { Messages } from "../text/en.js";
import { blocks, code, list, pathList, prose, section, table, text } from "../text/markdown.js";
import { numbered, offer } from "./options.js";

/** Who did the work: an agent's role, with its task if it has one, or a name for something else. */
export interface Worker {
  role: string;
  task?: string;
}

const nameOf = ({ role, task }: Worker) => (task === undefined ? role : `${role} "${task}"`);

export interface Failure extends Pick<AgentFailure, "message" | "outage"> {
  kind: keyof Messages["agentFailed"]["kinds"];
  /** What the agent wrote that git ignores, which may be why nothing seems to have changed. */
  ignored?: string[];
}

export function agentFailedCard(
  say: Messages,
  who: Worker,
  { kind, message, outage, ignored = [] }: Failure,
  rollback = true,
) {
  return {
    kind: "agent-failed",
    // Every task that an outage stopped shares one card, so that one names none of them.
    title: outage ? say.agentFailed.outageTitle : say.agentFailed.title(nameOf(who)),
    body: blocks(
      say.agentFailed.kinds[kind],
      message.trim() && fence(message),
      section(say.commit.ignored, pathList(ignored)),
    ),
    subject: { ...(!outage && who), failure: kind, message },
    options: offer(say, { retry: true, accept: kind === "empty", rollback, abort: true }),
  };
}

export function decisionCard(say: Messages, who: Worker, question: string, choices: string[]) {
  return {
    kind: "needs-decision",
    title: say.decision.title(nameOf(who)),
    body: prose(question),
    subject: { ...who, question, options: choices },
    options: [...numbered(choices), ...offer(say, { other: "required", abort: true })],
  };
}

export function violationCard(
  say: Messages,
  who: Worker,
  found: { violations: Violation[]; scope: Scope; diff: string },
) {
  const { violations, scope, diff } = found;
  const rows = violations.map(({ path, action, reason }) => [
    code(path),
    say.actions[action],
    say.scope.reasons[reason],
  ]);
  return {
    kind: "scope-violation",
    title: say.scope.title(nameOf(who)),
    body: blocks(
      table([say.path, say.change, say.reason], rows),
      fence(diff, "diff"),
      section(say.scope.allowed, pathList(scope.allow)),
    ),
    subject: { ...who, paths: violations.map(({ path }) => path), violations, scope },
    options: offer(say, {
      "discard-extra": true,
      widen: violations.every(({ reason }) => reason === "outside"),
      rollback: true,
      abort: true,
    }),
  };
}

/** Finished tasks as a list, each with its implementer's summary and the paths that it changed. */
export const describeFinished = (finished: readonly FinishedTask[]) =>
  list(finished.map(({ id, summary, paths }) => `${code(id)}: ${text(summary)} (${paths.map(code).join(", ")})`));

/** A block with the command that prints some work as a patch. Its ids are cut short, to fit one line of a terminal. */
export const patchCommand = ({ from, to }: TreePair) =>
  fence(`git diff-tree -p --binary ${from.slice(0, 12)} ${to.slice(0, 12)}`);
