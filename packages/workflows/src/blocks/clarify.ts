import { loop, type Steps } from "@gatewright/core";
import { z } from "zod";
import { questionCard, requirementsCard } from "../cards/design.js";
import { messagesFor } from "../text/language.js";
import { clarifierPrompt } from "../text/prompts.js";
import { consult } from "./consult.js";
import type { Requirements } from "./requirements.js";
import { type Aborted, aborted, persist } from "./stop.js";
import type { Workspace } from "./workspace.js";

const MOST_QUESTIONS = 5;

const clarifierSchema = z.object({
  summary: z.string().describe("The change that is wanted, in a few sentences"),
  acceptance: z.array(z.string()).default([]).describe("Statements that can be checked, and hold once it is done"),
  assumptions: z.array(z.string()).default([]).describe("Choices that you made for the person"),
  explore: z.array(z.string()).max(3).default([]).describe("Separate parts of the code to look into before designing"),
  question: z
    .object({ text: z.string().min(1), options: z.array(z.string().min(1)).min(2).max(4) })
    .nullish()
    .describe("The next question, only if the goal, scope or acceptance is unsettled"),
});

type Clarified = { status: "done"; requirements: Requirements } | Aborted;

/**
 * Settles what is wanted, one question at a time, and ends with the `requirements` card. Requirements that are
 * `complete` already, as a plan file's are, go straight to that card.
 */
export function clarify(
  steps: Steps,
  given: Requirements,
  options: Workspace & { complete?: boolean },
): Promise<Clarified> {
  const say = messagesFor(options.language);
  const first = { known: given, complete: options.complete ?? false };
  return persist<typeof first, Clarified>(steps, say, first, async (round, { known, complete }) => {
    const clarified = complete
      ? ({ status: "done", requirements: known } as const)
      : await askAbout(round, known, options);
    if (clarified.status !== "done") return { done: clarified };
    const { requirements } = clarified;
    const { option, text } = await round.gate("requirements", requirementsCard(say, requirements));
    if (option !== "clarify") return { done: option === "approve" ? clarified : aborted(say) };
    return { again: { known: withAnswer(requirements, text), complete: false } };
  });
}

/** The requirements with something more that the person has said. */
export function withAnswer(known: Requirements, answer: string, question?: string): Requirements {
  return { ...known, decisions: [...known.decisions, { question, answer }] };
}

async function askAbout(steps: Steps, first: Requirements, workspace: Workspace): Promise<Clarified> {
  const { language } = workspace;
  const say = messagesFor(language);
  // The round after the last question only sums up.
  const bounds = { limit: MOST_QUESTIONS + 1, state: first };
  const outcome = await loop<Requirements, Clarified>(steps.scope("questions"), bounds, async (round, known) => {
    const asked = known.decisions.filter(({ question }) => question !== undefined).length;
    const mayAsk = asked < MOST_QUESTIONS;
    const prompt = clarifierPrompt({ known, mayAsk, language });
    const reply = await consult(round.scope("clarifier"), workspace, {
      role: "clarifier",
      prompt,
      output: clarifierSchema,
    });
    if (reply.status !== "done") return { done: reply };

    const { question, ...understood } = reply.output;
    const settled = { status: "done", requirements: { ...known, ...understood } } as const;
    if (!question || !mayAsk) return { done: settled };
    const card = questionCard(say, question, [asked + 1, MOST_QUESTIONS]);
    const { option, text } = await round.gate("question", card);
    if (option === "enough" || option === "abort") return { done: option === "enough" ? settled : aborted(say) };
    const answer = option === "other" ? text : (card.options.find(({ id }) => id === option)?.label ?? "");
    return { again: withAnswer(settled.requirements, answer, question.text) };
  });
  return outcome.status === "done" ? outcome.result : { status: "done", requirements: outcome.state };
}
