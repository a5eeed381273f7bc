import { judgeCheck } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { type Aborted, type Evidence, judged, ruleOnOldFailures, verify, workspaceOf } from "../blocks/index.js";
import { blocks, code, describeChecks, material, offer, section } from "../text/index.js";
import { afterStage, stageFailed } from "./cards.js";
import { stageName } from "./describe.js";
import { addProgress } from "./plan-files.js";
import type { Built, Unplanned, Verified } from "./state.js";
import { wordsFor } from "./words.js";

/** Where stages 5 to 5.7 lead, and with what. An abort has a state too, since the ending reports the evidence. */
export type Onward =
  | { to: "replan"; state: Built }
  | { to: "iterate" | "deliver"; state: Verified }
  | { to: "abort"; state: Built; stop?: Aborted };

function withChecks(state: Built, checks: string[]): Built {
  return { ...state, design: { ...state.design, plan: { ...state.design.plan, checks } } };
}

/** Stage 5. A check that failed before the work goes to a card, so that no round is spent on it unasked. */
export async function verifyWork(steps: Steps, given: Built): Promise<Onward | { to: "verify"; state: Built }> {
  const { tree, known, toFix, design, base, options } = given;
  const { language } = given.settings;
  const { checks = [] } = design.plan;
  const workspace = { ...workspaceOf(given), checks };
  const { results } = await verify(steps.scope("fresh"), tree, { ...workspace, known });
  const before = async () =>
    base.head.commit ? (await verify(steps.scope("before"), base.head.tree, workspace)).results : [];
  const ruled = await ruleOnOldFailures(steps, { checks, known, toFix }, { results, before, language });
  if (!ruled) return { to: "abort", state: { ...given, evidence: judged(tree, results, known) } };
  const settled = { ...given, known: ruled.known, toFix: ruled.toFix };
  if (ruled.checks !== checks) return { to: "verify", state: withChecks(settled, ruled.checks) };

  const say = wordsFor(language);
  const state = { ...settled, evidence: judged(tree, results, ruled.known) };
  const brief = evidenceOf(state);
  await addProgress(steps, "progress", state, `\n${section(stageName(say, "5"), brief)}\n`);
  if (results.length === 0) {
    const ways = offer(say, { "add-command": "required" });
    const { option, text } = await stageFailed(steps, state, { stage: "5", brief, ways });
    if (option === "add-command") return { to: "verify", state: withChecks(state, [text.trim()]) };
    return option === "replan" ? backToThePlan(state, text) : { to: option, state };
  }

  const failed = !state.evidence.verified;
  const more = offer(say, { replan: failed && "required", deliver: failed });
  const yours = await blameOnEdits(steps.scope("yours"), state);
  const { option, text } = await afterStage(steps, state, { stage: "5", brief: blocks(brief, yours), failed, more });
  if (option === "replan") return backToThePlan(state, text);
  if (option !== "continue") return { to: option, state };
  return { to: failed || options.iterate ? "iterate" : "deliver", state };
}

/** The work is verified with the user's uncommitted edits in it. If those alone fail a check, rounds may be no use. */
async function blameOnEdits(steps: Steps, state: Verified): Promise<string> {
  const { base, evidence, toFix, settings } = state;
  const failing = ({ results }: Evidence) =>
    results.filter((result) => !result.known && judgeCheck(result).status === "failed").map(({ command }) => command);
  // Those that are to be fixed fail on HEAD too, as the person knows.
  const checks = failing(evidence).filter((command) => !toFix.includes(command));
  if (!base.head.commit || base.tree === base.head.tree) return "";
  const before = failing(await verify(steps, base.tree, { ...workspaceOf(state), checks, known: state.known }));
  return before.length > 0 ? wordsFor(settings.language).flow.verify.yours(before.map(code).join(", ")) : "";
}

/** One sentence on what the checks said when they last ran on the work. */
export function verdictOn({ settings }: Unplanned, { results, verified }: Evidence): string {
  const words = wordsFor(settings.language).flow.verify;
  if (results.length === 0) return words.none;
  if (!verified) return words.failed;
  return results.some(({ known }) => known) ? words.known : words.passed;
}

/** That sentence, and what they printed. */
export function evidenceOf(state: Verified): string {
  const { results } = state.evidence;
  return blocks(
    verdictOn(state, state.evidence),
    results.length > 0 && describeChecks(wordsFor(state.settings.language), results),
  );
}

/** The planner never sees the work, so it is told what fails in the phases that it will build on. */
export function backToThePlan(state: Verified, asked: string): Onward {
  const { problems } = state.unimproved ?? state.evidence;
  const change = blocks(asked, material("What fails once every phase is done", problems));
  return { to: "replan", state: { ...state, change } };
}
