import { fence, type Steps } from "@gatewright/core";
import { changesBetween, type TreePair } from "@gatewright/git-guard";
import { gitStep, previewDiff } from "../blocks/index.js";
import { blocks, patchCommand, pathList, section } from "../text/index.js";
import { addFindings } from "./plan-files.js";
import type { Verified } from "./state.js";
import { type Words, wordsFor } from "./words.js";

/*
 * A new plan's phases start from the finished ones, so what stages 5.5 and 5.7 changed can't stay: laid over their work,
 * it could undo it or be half applied. The person is told before choosing, and the next agents get it to reuse.
 */

const MOST_CHARACTERS = 12_000;

/** What the rounds have changed since stage 4, if anything. */
function roundsOf({ unimproved, tree }: Verified): TreePair | undefined {
  return unimproved && unimproved.tree !== tree ? { from: unimproved.tree, to: tree } : undefined;
}

const howToGet = ({ flow }: Words, rounds: TreePair) => blocks(flow.verify.asPatch, patchCommand(rounds));

/** For a card that offers `replan`: what would go, and how to get it. Empty if nothing would. */
export async function describeDropped(steps: Steps, state: Verified): Promise<string> {
  const rounds = roundsOf(state);
  if (!rounds) return "";
  const say = wordsFor(state.settings.language);
  const changes = await gitStep(steps, "dropped", (repo) => changesBetween(repo, rounds));
  return blocks(say.flow.verify.replanDrops, pathList(changes.map(({ path }) => path)), howToGet(say, rounds));
}

/** Puts those changes among the findings, which the planner and implementers are given. */
export async function recordDropped(steps: Steps, state: Verified): Promise<Verified> {
  const rounds = roundsOf(state);
  if (!rounds) return state;
  const say = wordsFor(state.settings.language);
  const { droppedTitle, dropped } = say.flow.verify;
  const diff = await gitStep(steps, "diff", (repo) => previewDiff(repo, rounds, MOST_CHARACTERS));
  const finding = section(droppedTitle, dropped, fence(diff, "diff"), howToGet(say, rounds));
  return addFindings(steps.scope("findings"), state, finding);
}
