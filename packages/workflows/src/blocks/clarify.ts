import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { requirementsCard } from "../cards/design.js";
import { messagesFor } from "../text/language.js";
import { clarifierPrompt } from "../text/prompts.js";
import type { Question } from "./consult.js";
import { interview } from "./interview.js";
import type { Requirements } from "./requirements.js";
import { type Aborted, abortKeepingWork, persist } from "./stop.js";
import type { Workspace } from "./workspace.js";

const MOST_QUESTIONS = 5;

const clarifierSchema = z.object({
  summary: z.string().describe("The change that is wanted, in a few sentences"),
  acceptance: z.array(z.string()).default([]).describe("Statements that can be checked, and hold once it is done"),
  assumptions: z.array(z.string()).default([]).describe("Choices that you made for the person"),
  explore: z.array(z.string()).max(3).default([]).describe("Separate parts of the code to look into before designing"),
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
    if (option === "approve") return { done: clarified };
    if (option === "abort") return { done: await abortKeepingWork(round, options.language) };
    return { again: { known: withAnswer(requirements, text), complete: false } };
  });
}

/** The requirements with something more that the person has said. */
export function withAnswer(known: Requirements, answer: string): Requirements {
  return { ...known, decisions: [...known.decisions, { answer }] };
}

/** The questions of `clarify`, without its closing card. `role` is `clarifier` by default. */
export async function askAbout(
  steps: Steps,
  first: Requirements,
  { role = "clarifier", tier, ...workspace }: Workspace & Partial<Pick<Question<unknown>, "role" | "tier">>,
): Promise<Clarified> {
  const asked = await interview(steps.scope("questions"), workspace, {
    role,
    tier,
    output: clarifierSchema,
    decisions: first.decisions,
    limit: MOST_QUESTIONS,
    prompt: ({ decisions, understood, mayAsk }) =>
      clarifierPrompt({ known: { ...first, ...understood, decisions }, mayAsk, language: workspace.language }),
  });
  if (asked.status !== "done") return asked;
  return { status: "done", requirements: { ...first, ...asked.understood, decisions: asked.decisions } };
}
