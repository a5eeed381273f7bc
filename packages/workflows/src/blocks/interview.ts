import { loop, type Steps } from "@gatewright/core";
import { z } from "zod";
import { questionCard } from "../cards/design.js";
import { messagesFor } from "../text/language.js";
import { consult, type Question } from "./consult.js";
import type { Decision } from "./requirements.js";
import { type Aborted, aborted, abortKeepingWork } from "./stop.js";
import type { Workspace } from "./workspace.js";

/** A question for the person, as an agent gives it. */
export const questionSchema = z.object({
  text: z.string().min(1),
  options: z.array(z.string().min(1)).min(2).max(4).describe("Concrete answers to choose from"),
});

type Asked = z.infer<typeof questionSchema> & {
  /** The option to recommend, counting from 1. */
  recommended?: number;
};

/** Shows a `question` card, which also takes free text. One of a series says which it is, and offers `enough`. */
export async function askQuestion(
  steps: Steps,
  question: Asked,
  { language, series }: { language?: string; series?: [number: number, of: number] } = {},
): Promise<{ status: "done"; decision: Decision; option: string } | Aborted> {
  const say = messagesFor(language);
  const { option, text } = await steps.gate("question", questionCard(say, question, series));
  if (option === "abort") return aborted(say);
  const answer = option === "other" ? text : (question.options[Number(option.slice("option-".length)) - 1] ?? "");
  return { status: "done", decision: { question: question.text, answer }, option };
}

interface Interview<Understood> extends Pick<Question<Understood>, "role" | "tier"> {
  /** What the agent gives each time, beside its next question. */
  output: z.ZodObject & z.ZodType<Understood>;
  /** What the person has said so far. Questions among it count towards the limit. */
  decisions?: Decision[];
  /** The most questions. */
  limit: number;
  prompt(known: { decisions: Decision[]; understood?: Understood; mayAsk: boolean }): string;
}

/** Lets an agent ask the person one question at a time, until it has none, they say `enough`, or the limit is met. */
export async function interview<Understood>(
  steps: Steps,
  workspace: Workspace,
  { output: shape, decisions: given = [], limit, prompt, ...call }: Interview<Understood>,
): Promise<{ status: "done"; understood: Understood; decisions: Decision[] } | Aborted> {
  type Known = { decisions: Decision[]; understood?: Understood };
  type Outcome = ({ status: "done" } & Required<Known>) | Aborted;
  const { language } = workspace;
  const output = shape.extend({ question: questionSchema.nullish().describe("The next question, if one is needed") });

  // The round after the last question only sums up.
  const bounds = { limit: limit + 1, state: { decisions: given } };
  const outcome = await loop<Known, Outcome>(steps, bounds, async (round, known) => {
    const { decisions } = known;
    const asked = decisions.filter(({ question }) => question !== undefined).length;
    const mayAsk = asked < limit;
    const reply = await consult(round.scope("agent"), workspace, {
      ...call,
      prompt: prompt({ ...known, mayAsk }),
      output,
    });
    if (reply.status !== "done") return { done: reply };

    const { question, ...rest } = reply.output as { question?: Asked };
    const understood = rest as Understood;
    const settled = { status: "done", understood, decisions } as const;
    if (!question || !mayAsk) return { done: settled };
    const answered = await askQuestion(round, question, { language, series: [asked + 1, limit] });
    if (answered.status !== "done") return { done: await abortKeepingWork(round, language) };
    if (answered.option === "enough") return { done: settled };
    return { again: { understood, decisions: [...decisions, answered.decision] } };
  });
  return outcome.status === "done" ? outcome.result : aborted(messagesFor(language));
}
