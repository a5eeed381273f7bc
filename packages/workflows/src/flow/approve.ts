import type { Steps } from "@gatewright/core";
import { confirm, gitStep, takeBase } from "../blocks/index.js";
import { blocks } from "../text/index.js";
import { finishedPhases } from "./finished.js";
import type { Outcome } from "./outcome.js";
import { miseditCard, planCard } from "./plan-card.js";
import { type Edits, readEdits } from "./plan-edits.js";
import { planFiles, writePlanFiles } from "./plan-files.js";
import { writeYaml, yamlPath } from "./plan-yaml.js";
import { editedByHand } from "./planning-prompts.js";
import type { Planned, ToApprove } from "./state.js";
import { wordsFor } from "./words.js";

/** The plan is `approved`, has `changed` and must be scored again, or is only to be shown `again`. */
type Ruling = { status: "approved" | "changed" | "again"; state: ToApprove };

/** Stage 3's card. An edit of `plan.yaml` or `task_plan.md` while it is open voids an approval. */
export async function approvePlan(steps: Steps, { problem, ...state }: ToApprove): Promise<Outcome<Ruling>> {
  const file = await gitStep(steps, "file", async (repo) => {
    if (problem === undefined) await writeYaml(yamlPath(repo), state.design.plan);
    return yamlPath(repo);
  });
  if (problem !== undefined) {
    const { option } = await steps.gate("invalid", miseditCard(state, file, problem));
    if (option === "abort") return option;
    if (option === "drop-edits") return withEdits(steps, state, {});
    return withEdits(steps, state, await readEdits(steps.scope("edits"), state));
  }

  const card = await planCard(steps, state, file);
  const read = (at: Steps) => readEdits(at, state);
  const { status, option, text, content: edits } = await confirm(steps, { content: {} as Edits, card, read });
  if (option === "abort") return option;
  if (option === "revise") return withEdits(steps, state, edits, text);
  if (option === "edit" || status === "changed") return withEdits(steps, state, edits);

  const include = option === "include-mine" ? card.subject.uncommitted : [];
  // The card may have been open for hours. But finished phases, and a consent to include edits, hold for one base only.
  const keepBase = include.length > 0 || (await finishedPhases(steps, state.design.plan)).size > 0;
  const base = keepBase ? state.base : await takeBase(steps, "base", state.settings);
  const options = { ...state.options, planReview: state.options.planReview || option === "review" };
  const approved = await writePlanFiles(steps.scope("approved"), { ...state, base, include, options });
  return { status: "approved", state: approved };
}

/** `asked` is what the person wants changed besides. It waits in `change` while a broken file is being mended. */
async function withEdits(
  steps: Steps,
  state: Planned,
  { design, problem, document }: Edits,
  asked?: string,
): Promise<Ruling> {
  const wanted = blocks(state.change, asked);
  if (problem) return { status: "again", state: { ...state, problem, change: wanted || undefined } };
  if (document && state.written) {
    const text = wordsFor(state.settings.language).flow.plan.carrying(planFiles(state.options).plan);
    steps.note("carrying", { kind: "warning", text });
    // Their version is copied aside and the file put back, so that the same edit is not taken up twice.
    await writePlanFiles(steps.scope("restored"), { ...state, design: state.written });
  }
  const change = blocks(wanted, document && editedByHand(document)) || undefined;
  return {
    status: design || change ? "changed" : "again",
    state: { ...state, design: design ?? state.design, change },
  };
}
