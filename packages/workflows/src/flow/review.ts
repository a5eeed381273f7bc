import { inScope, type Steps } from "@gatewright/core";
import { z } from "zod";
import { consult, consultAll, finishedTasks } from "../blocks/index.js";
import { blocks, code, findPlaceholders, offer, section, text } from "../text/index.js";
import { afterStage, askUntilClear, picked } from "./cards.js";
import { bullets, describePhases, numberedList, stageName } from "./describe.js";
import { addFindings, writePlanFiles } from "./plan-files.js";
import { refinePrompt, reviewPrompt } from "./prompts.js";
import { type Phase, type Planned, stepSchema } from "./state.js";
import { findingOf, isStop, type Outcome, workspaceFor } from "./understand.js";
import { wordsFor } from "./words.js";

const reviewSchema = z
  .object({
    verdict: z.enum(["APPROVED", "APPROVED_WITH_NOTES", "NEEDS_REVISION"]),
    notes: z.array(
      z.object({
        aspect: z.enum(["architecture", "edge-cases", "security", "performance", "assumptions", "executability"]),
        note: z.string().min(1),
      }),
    ),
  })
  .refine(
    ({ verdict, notes }) => (verdict === "APPROVED") === (notes.length === 0),
    "Only APPROVED goes with no notes",
  );

/** Stage 3.5. The reviewer edits nothing, and the person decides. A `change` in the result sends it back to stage 3. */
export async function reviewPlan(steps: Steps, state: Planned): Promise<Outcome<Planned>> {
  const say = wordsFor(state.settings.language);
  const { review: words } = say.flow;
  const call = { role: "plan-reviewer", tier: "strong", prompt: reviewPrompt(state), output: reviewSchema } as const;
  const review = await consult(steps.scope("reviewer"), workspaceFor(state), call);
  if (review.status !== "done") return review;
  const { verdict } = review.output;
  const notes = review.output.notes.map(({ aspect, note }) => `${aspect}: ${note}`);

  const ruling = await askUntilClear(steps.scope("ruling"), {
    card: {
      kind: "plan-review",
      title: words.title(verdict),
      body: numberedList(notes.map(text)),
      subject: review.output,
      options: offer(say, {
        "apply-notes": verdict === "APPROVED_WITH_NOTES" && "optional",
        revise: verdict === "APPROVED" ? "required" : "optional",
        continue: true,
        abort: true,
      }),
    },
    hint: say.flow.pickFrom(notes.length),
    read(option, typed): { taken: string[]; change?: string } | undefined {
      if (option === "revise") return { taken: notes, change: blocks(typed, ...notes) };
      const taken = option === "continue" ? [] : typed.trim() === "" ? notes : picked(notes, typed);
      return taken && { taken };
    },
  });
  if (isStop(ruling)) return ruling;
  const finding = findingOf(stageName(say, "3.5"), blocks(code(verdict), section(words.taken, bullets(ruling.taken))));
  return addFindings(steps.scope("findings"), { ...state, change: ruling.change }, finding);
}

function stepsFor({ files = [] }: Phase) {
  const own = inScope({ allow: files });
  const whole = ({ kind, path, code }: z.infer<typeof stepSchema>) =>
    kind === "run" || (path && own(path) && code?.trim());
  const steps = z
    .array(stepSchema.refine(whole, "A test or code step needs its code, and a path among the phase's files"))
    .refine((all) => all.find(({ kind }) => kind !== "run")?.kind === "test", "Begin with a failing test")
    .refine(
      (all) => findPlaceholders(all.map(({ action }) => action).join("\n")).length === 0,
      "Leave no placeholders",
    );
  return z.object({ steps });
}

/** Stage 3.6. */
export async function refinePlan(steps: Steps, given: Planned): Promise<Outcome<Planned>> {
  const { design } = given;
  const say = wordsFor(given.settings.language);
  const finished = new Set((await finishedTasks(steps, "finished", design.plan)).map(({ id }) => id));
  const coding = design.plan.tasks.filter(({ id, coding }) => coding && !finished.has(id));
  const questions = coding.map((phase) => ({
    ...{ role: "refiner", task: phase.id, tier: "strong" as const },
    ...{ prompt: refinePrompt(given, phase), output: stepsFor(phase) },
  }));
  const refined = await consultAll(steps.scope("refiners"), workspaceFor(given), questions);
  if (refined.status !== "done") return refined;

  const plan = {
    ...design.plan,
    tasks: design.plan.tasks.map((phase) => ({ ...phase, ...refined.outputs[coding.indexOf(phase)] })),
  };
  const more = offer(say, { replan: "required" });
  const { option, text: change } = await afterStage(steps, given, {
    stage: "3.6",
    brief: describePhases(say, plan),
    more,
  });
  if (option !== "continue") return option === "replan" ? { ...given, change } : option;
  return writePlanFiles(steps.scope("files"), { ...given, design: { ...design, plan } });
}
