import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { askQuestion, consult, type Decision, questionSchema, workspaceFor } from "../blocks/index.js";
import { blocks, bullets, describeRequirements, prose, section } from "../text/index.js";
import { afterStage } from "./cards.js";
import { findingOf } from "./describe.js";
import type { Outcome } from "./outcome.js";
import { addFindings } from "./plan-files.js";
import { explorePrompt } from "./planning-prompts.js";
import type { Unplanned } from "./state.js";
import { wordsFor } from "./words.js";

const isUnclear = ({ unknowns, decisions }: { unknowns: string[]; decisions: { clarity: number }[] }) =>
  unknowns.length >= 3 || decisions.some(({ clarity }) => clarity < 7);

const surveySchema = z
  .object({
    findings: z.string(),
    unknowns: z.array(z.string()).default([]),
    decisions: z.array(z.object({ decision: z.string(), clarity: z.number().min(0).max(10) })).default([]),
    questions: z
      .array(
        questionSchema
          .extend({
            options: questionSchema.shape.options.min(3),
            recommended: z.int().min(1).describe("The number of the option that you recommend, counting from 1"),
          })
          .refine(({ options, recommended }) => recommended <= options.length, "There is no such option"),
      )
      .max(5)
      .default([]),
  })
  .refine(
    (survey) => !isUnclear(survey) || survey.questions.length > 0,
    "So much is unclear that questions are needed",
  );

/** Stage 1.5. The code is always looked at, but the person is asked only if too much is unclear. */
export async function explore(steps: Steps, given: Unplanned): Promise<Outcome<Unplanned>> {
  const { language } = given.settings;
  const say = wordsFor(language);
  const call = { role: "explorer", prompt: explorePrompt(given), output: surveySchema };
  const survey = await consult(steps.scope("explorer"), workspaceFor(given), call);
  if (survey.status !== "done") return survey;
  const { findings, unknowns } = survey.output;
  const questions = isUnclear(survey.output) ? survey.output.questions : [];

  const answers: Decision[] = [];
  for (const [index, question] of questions.entries()) {
    const asked = await askQuestion(steps.scope(`question-${index + 1}`), question, {
      language,
      series: [index + 1, questions.length],
    });
    if (asked.status !== "done") return asked;
    if (asked.option === "enough") break;
    answers.push(asked.decision);
  }
  const said = describeRequirements(say, { ...given.requirements, summary: "", acceptance: [], decisions: answers });
  const brief = blocks(prose(findings), section(say.flow.explore.unknowns, bullets(unknowns)), said);
  const requirements = { ...given.requirements, decisions: [...given.requirements.decisions, ...answers] };
  const state = await addFindings(steps.scope("findings"), { ...given, requirements }, findingOf(say, "1.5", brief));
  if (questions.length === 0) return state;
  return (await afterStage(steps, state, { stage: "1.5", brief })).option === "abort" ? "abort" : state;
}
