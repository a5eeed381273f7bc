import { inScope, type Steps } from "@gatewright/core";
import { z } from "zod";
import { consultAll, workspaceFor } from "../blocks/index.js";
import { findPlaceholders, offer } from "../text/index.js";
import { afterStage } from "./cards.js";
import { describePhases } from "./describe.js";
import { finishedPhases } from "./finished.js";
import type { Outcome } from "./outcome.js";
import { writePlanFiles } from "./plan-files.js";
import { type Phase, stepSchema } from "./plan-schema.js";
import { refinePrompt } from "./planning-prompts.js";
import type { Planned } from "./state.js";
import { wordsFor } from "./words.js";

type Step = z.infer<typeof stepSchema>;

const opensWithATest = (steps: Step[]) => steps.find(({ kind }) => kind !== "run")?.kind === "test";

const isSpelledOut = (steps: Step[]) => steps.every(({ action }) => findPlaceholders(action).length === 0);

function stepsSchema({ files = [] }: Phase) {
  const own = inScope({ allow: files });
  const isWhole = ({ kind, path, code }: Step) => kind === "run" || (path && own(path) && code?.trim());
  const steps = z
    .array(stepSchema.refine(isWhole, "A test or code step needs its code, and a path among the phase's files"))
    .refine(opensWithATest, "Begin with a failing test")
    .refine(isSpelledOut, "Leave no placeholders");
  return z.object({ steps });
}

/** Stage 3.6. A `change` in the result sends it back to stage 3. */
export async function refinePlan(steps: Steps, given: Planned): Promise<Outcome<Planned>> {
  const { design } = given;
  const say = wordsFor(given.settings.language);
  const finished = await finishedPhases(steps, design.plan);
  const coding = design.plan.tasks.filter(({ id, coding }) => coding && !finished.has(id));
  const questions = coding.map((phase) => ({
    role: "refiner",
    task: phase.id,
    tier: "strong" as const,
    prompt: refinePrompt(given, phase),
    output: stepsSchema(phase),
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
