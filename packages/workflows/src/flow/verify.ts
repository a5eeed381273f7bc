import { fence, type Steps } from "@gatewright/core";
import {
  type Aborted,
  type Iteration,
  iterate,
  judged,
  ruleOnOldFailures,
  scopeOf,
  verify,
  widener,
  workspaceOf,
} from "../blocks/index.js";
import { blocks, describeChecks, offer, section, table, text } from "../text/index.js";
import { stageName } from "./describe.js";
import type { Stage } from "./options.js";
import { addProgress, planFiles } from "./plan-files.js";
import { iterationPrompt, ralphPrompt } from "./prompts.js";
import type { Built, Verified } from "./state.js";
import { wordsFor } from "./words.js";

const ROUNDS_AFTER_FAILURE = 3;

export const withChecks = <State extends Built>(state: State, checks: string[]): State => ({
  ...state,
  design: { ...state.design, plan: { ...state.design.plan, checks } },
});

/** Stage 5. A check that failed before the work goes to a card, so that no round is spent on it unasked. */
export async function verifyWork(steps: Steps, state: Built): Promise<Verified | "abort"> {
  const { tree, known, toFix, design, base } = state;
  const { checks = [] } = design.plan;
  const workspace = { ...workspaceOf(state), checks };
  const { results } = await verify(steps.scope("fresh"), tree, { ...workspace, known });
  const before = async () =>
    base.head.commit ? (await verify(steps.scope("before"), base.head.tree, workspace)).results : [];
  const ruled = await ruleOnOldFailures(
    steps,
    { checks, known, toFix },
    { results, before, language: workspace.language },
  );
  if (!ruled) return "abort";
  const next = withChecks({ ...state, known: ruled.known, toFix: ruled.toFix }, ruled.checks);
  if (ruled.checks !== checks) return verifyWork(steps.scope("again"), next);
  const verified = { ...next, evidence: judged(tree, results, ruled.known) };
  await addProgress(
    steps,
    "progress",
    state,
    `\n${section(stageName(wordsFor(workspace.language), "5"), evidenceOf(verified))}\n`,
  );
  return verified;
}

/** What the checks printed when they last ran on the work. */
export function evidenceOf({ settings, evidence }: Verified): string {
  const say = wordsFor(settings.language);
  const { none, passed, failed } = say.flow.verify;
  return evidence.results.length === 0
    ? none
    : blocks(evidence.verified ? passed : failed, describeChecks(say, evidence.results));
}

/** Stage 5.5 keeps only what is better. Stage 5.7 keeps all that the guard allows, and never changes its prompt. */
export async function improve(
  steps: Steps,
  state: Verified,
  stage: "5.5" | "5.7",
): Promise<{ status: "done"; state: Verified; brief: string } | { status: "rolled-back" } | Aborted> {
  const { options, design, evidence, known } = state;
  const say = wordsFor(state.settings.language);
  const { history: head, outcomes } = say.flow.verify;
  const { widen, current } = widener(state);
  const rowOf = ({ round, summary, outcome }: Iteration) => [String(round), text(summary), outcomes[outcome]];
  const ralph = stage === "5.7";
  await addProgress(steps, "heading", state, `\n## ${stageName(say, stage)}\n\n`);

  const improved = await iterate(steps.scope("rounds"), {
    ...{ ...workspaceOf(state), evidence, known, widen, checks: design.plan.checks ?? [], guard: options.guard },
    scope: scopeOf(design),
    limit: ralph ? options.ralphMax : (options.iterate ?? ROUNDS_AFTER_FAILURE),
    keep: ralph ? "all" : "better",
    polish: !ralph && options.iterate !== undefined,
    prompt: (now, history) =>
      ralph ? ralphPrompt(state, planFiles(options).progress) : iterationPrompt(state, now, history),
    // Ralph learns what happened only from this file, so each of its rounds brings the failures with it.
    onRound(at, iteration) {
      const rows = table(head, [rowOf(iteration)]);
      const failures = ralph && iteration.problems.length > 0 && fence(iteration.problems.join("\n\n"));
      const content = ralph
        ? `${blocks(rows, failures)}\n\n`
        : `${iteration.round === 1 ? rows : rows.split("\n").at(-1)}\n`;
      return addProgress(at, "row", state, content);
    },
  });
  if (improved.status !== "done") return improved;
  const next = { ...current(), tree: improved.evidence.tree, evidence: improved.evidence };
  await addProgress(steps, "outcome", state, `\n${evidenceOf(next)}\n`);
  return { status: "done", state: next, brief: blocks(table(head, improved.history.map(rowOf)), evidenceOf(next)) };
}

/** Verification has failed, or there is nothing to verify with, and no stage is left to try by itself. */
export function stageFailed(steps: Steps, state: Verified, { stage, brief }: { stage: Stage; brief: string }) {
  const { options, evidence } = state;
  const say = wordsFor(state.settings.language);
  const ran = evidence.results.length > 0;
  return steps.gate("stage-failed", {
    title: say.flow.failed(stageName(say, stage)),
    body: brief,
    subject: { stage, evidence },
    options: offer(say, {
      "add-command": !ran && "required",
      retry: ran,
      ralph: ran && options.ralph !== "off",
      replan: "required",
      deliver: true,
      abort: true,
    }),
  });
}
