import { fence, type Steps } from "@gatewright/core";
import { type IterateOptions, type Iteration, iterate, scopeOf, widener, workspaceOf } from "../blocks/index.js";
import { blocks, offer, table, text } from "../text/index.js";
import { afterStage, stageFailed } from "./cards.js";
import { stageName } from "./describe.js";
import { describeDropped, recordDropped } from "./dropped-rounds.js";
import { addProgress, planFiles } from "./plan-files.js";
import type { Verified } from "./state.js";
import { backToThePlan, evidenceOf, type Onward } from "./verify.js";
import { wordsFor } from "./words.js";
import { iterationPrompt, ralphPrompt } from "./work-prompts.js";

const ROUNDS_AFTER_FAILURE = 3;

type Rounds = Pick<IterateOptions, "limit" | "keep" | "polish" | "prompt" | "onRound">;

/** Stage 5.5 keeps only what is better. */
function keepOrRevert(state: Verified): Rounds {
  const { iterate: asked } = state.options;
  return {
    limit: asked ?? ROUNDS_AFTER_FAILURE,
    keep: "better",
    polish: asked !== undefined,
    prompt: (evidence, history) => iterationPrompt(state, evidence, history),
    onRound(steps, iteration) {
      const headed = historyOf(state, [iteration]);
      const row = headed.slice(headed.lastIndexOf("\n") + 1);
      return addProgress(steps, "row", state, `${iteration.round === 1 ? headed : row}\n`);
    },
  };
}

/** Stage 5.7 keeps all that the guard allows. Its prompt never changes, so each round's failures go into the file. */
function ralph(state: Verified): Rounds {
  return {
    limit: state.options.ralphMax,
    keep: "all",
    prompt: () => ralphPrompt(state, planFiles(state.options).progress),
    onRound(steps, iteration) {
      const failures = iteration.problems.length > 0 && fence(iteration.problems.join("\n\n"));
      return addProgress(steps, "row", state, `${blocks(historyOf(state, [iteration]), failures)}\n\n`);
    },
  };
}

function historyOf({ settings }: Verified, history: Iteration[]): string {
  const words = wordsFor(settings.language).flow.verify;
  const rows = history.map(({ round, summary, outcome }) => [String(round), text(summary), words.outcomes[outcome]]);
  return table(words.history, rows);
}

/** Stage 5.5 or 5.7, with the card after it. */
export async function improve(
  steps: Steps,
  given: Verified,
  stage: "5.5" | "5.7",
): Promise<Onward | { to: "ralph"; state: Verified }> {
  const { options, design, evidence, known } = given;
  const { widen, current } = widener(given);
  const say = wordsFor(given.settings.language);
  await addProgress(steps, "heading", given, `\n## ${stageName(say, stage)}\n\n`);
  const improved = await iterate(steps.scope("rounds"), {
    ...workspaceOf(given),
    ...(stage === "5.5" ? keepOrRevert(given) : ralph(given)),
    evidence,
    known,
    checks: design.plan.checks ?? [],
    guard: options.guard,
    scope: scopeOf(design),
    widen,
  });
  if (improved.status === "rolled-back") return { to: "replan", state: given };
  if (improved.status === "aborted") return { to: "abort", state: given, stop: improved };

  const { unimproved = { tree: evidence.tree, problems: evidence.problems } } = given;
  const state = { ...current(), tree: improved.evidence.tree, evidence: improved.evidence, unimproved };
  await addProgress(steps, "outcome", state, `\n${evidenceOf(state)}\n`);
  const brief = blocks(historyOf(state, improved.history), evidenceOf(state));
  const failed = !state.evidence.verified;
  const ralphIsNext = stage === "5.5" && options.ralph === "on";
  if (failed && !ralphIsNext) {
    const ways = offer(say, { iterate: true, ralph: options.ralph !== "off" });
    const { option, text } = await stageFailed(steps, state, {
      stage,
      brief: blocks(brief, await describeDropped(steps, state)),
      ways,
    });
    return option === "replan"
      ? backToThePlan(await recordDropped(steps.scope("replan"), state), text)
      : { to: option, state };
  }
  const { option } = await afterStage(steps, state, { stage, brief, failed });
  if (option === "abort") return { to: option, state };
  return failed ? { to: "ralph", state } : { to: "deliver", state };
}
