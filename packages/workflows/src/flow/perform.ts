import type { Steps } from "@gatewright/core";
import {
  closePanes,
  gitStep,
  openPane,
  type Performed,
  reviewLoop,
  type TaskAtHand,
  type Worked,
} from "../blocks/index.js";
import { blocks, code, prose, text } from "../text/index.js";
import { briefFor } from "./hand-off.js";
import { type Halt, inspect } from "./inspect.js";
import { addProgress } from "./plan-files.js";
import type { Phase } from "./plan-schema.js";
import type { Planned } from "./state.js";
import { wordsFor } from "./words.js";

/** Stage 4, for one phase: an agent with a name and a pane of its own works until `inspect` finds nothing wrong. */
export async function performPhase(steps: Steps, hand: TaskAtHand<Phase>, state: Planned): Promise<Performed> {
  const { task: phase, from } = hand;
  const { language } = state.settings;
  const { execute: words } = wordsFor(language).flow;
  const specialist = specialistFor(phase, state);
  // No specialist's name has a colon, so no two phases' agents have the same name.
  const name = `${specialist ?? "implementer"}:${phase.id}`;
  await addProgress(steps, "started", state, `- ${words.started(code(phase.id), code(name))}\n`);
  const prompt = await briefFor(steps.scope("brief"), hand, state);
  if (typeof prompt !== "string") return prompt;

  const work = async (at: Steps, feedback?: string) => {
    const hasPane = await gitStep(at, "pane", (repo) => openPane(repo, name));
    const worked = await hand.work(at, { prompt, specialist, feedback, log: hasPane ? name : undefined });
    if (hasPane) await gitStep(at, "pane-closed", (repo) => closePanes(repo, name));
    return worked;
  };
  const reviewed = await reviewLoop<Worked, Halt>(steps.scope("review"), {
    draft: await work(steps.scope("first")),
    name: phase.id,
    task: phase.id,
    describe: ({ summary }) => prose(summary),
    language,
    review: (at, worked) => inspect(at, state, { ...worked, phase, from }),
    revise: async (at, _, issues, guidance) => ({ draft: await work(at, blocks(guidance, ...issues)) }),
  });
  if (reviewed.status !== "done") return reviewed;
  await addProgress(steps, "done", state, `- ${words.done(code(phase.id), text(reviewed.draft.summary))}\n`);
  return { status: "done" };
}

/** The planner's match. Under `--agents`, phases that have none go to those agents in turn. */
function specialistFor(phase: Phase, { options: { agents }, design }: Planned): string | undefined {
  if (phase.specialist) return phase.specialist;
  if (agents.length === 0) return undefined;
  return agents[design.plan.tasks.findIndex(({ id }) => id === phase.id) % agents.length];
}
