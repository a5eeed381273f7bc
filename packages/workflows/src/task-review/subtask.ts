import type { Steps } from "@gatewright/core";
import { z } from "zod";
import {
  askQuestion,
  consult,
  finishedTasks,
  type Performed,
  reviewLoop,
  type TaskAtHand,
  type Worked,
  workspaceOf,
} from "../blocks/index.js";
import { blocks, prose } from "../text/index.js";
import { judgeOutput, type Reviewed } from "./judge.js";
import { hear, record, withAllSaid } from "./log.js";
import { executorPrompt, reworkPrompt, type Situation, senseCheckPrompt } from "./prompts.js";
import type { Planned, Subtask } from "./state.js";
import { wordsFor } from "./words.js";

const MOST_OBJECTIONS = 3;

type Stop = Exclude<Performed, { status: "done" }>;

const senseSchema = z.object({ objection: z.string().nullish().describe("Only if it no longer makes sense") });

const reworkSchema = z.object({
  instructions: z.string().min(1),
  replan: z.string().nullish().describe("Only if the plan itself has to change: what is wrong with it"),
});

/** One subtask: the executor's check that it still makes sense, the work, and reviews until it is accepted. */
export async function performSubtask(steps: Steps, hand: TaskAtHand<Subtask>, state: Planned): Promise<Performed> {
  const { task, from } = hand;
  const { id: subtask } = task;
  const workspace = workspaceOf(state);
  const { language } = workspace;
  const { team } = wordsFor(language);
  const situation = async (at: Steps): Promise<Situation & Planned> => ({
    ...(await withAllSaid(at, "said", state)),
    finished: await finishedTasks(at, "finished", state.design.plan),
    current: task,
  });
  /** The person chooses between a new plan and going on, or says something else, which the coordinator then gets. */
  const askPerson = async (at: Steps, text: string, reason: string): Promise<Stop | undefined> => {
    const asked = await askQuestion(at, { text, options: [team.replan, team.retry] }, { language });
    if (asked.status !== "done") return asked;
    await hear(at, state, asked.decision, subtask);
    return asked.option === "option-2" ? undefined : { status: "replan", reason };
  };

  if (!hand.begun) {
    const at = steps.scope("sense");
    const prompt = senseCheckPrompt(await situation(at));
    const question = { role: "executor", task: subtask, tree: from, prompt, output: senseSchema };
    const checked = await consult(at.scope("executor"), workspace, question);
    if (checked.status !== "done") return checked;
    const reason = checked.output.objection?.trim();
    if (reason) {
      await record(at, "objected", state, { role: "executor", event: "objection", subtask, body: prose(reason) });
      const count = state.objections.filter((id) => id === subtask).length + 1;
      if (count < MOST_OBJECTIONS) return { status: "replan", reason };
      const stop = await askPerson(at.scope("person"), team.objected(subtask, reason), reason);
      if (stop) return stop;
    }
  }

  const work = async (at: Steps, feedback?: string): Promise<{ draft: Reviewed } | { stop: Stop }> => {
    const prompt = executorPrompt(await situation(at), hand.prompt);
    const worked: Worked = await hand.work(at.scope("work"), { prompt, feedback });
    const { summary, failed } = worked;
    await record(at, "worked", state, { role: "executor", event: "output", subtask, body: prose(summary) });
    const stop = failed && (await askPerson(at.scope("blocked"), team.blocked(subtask, summary), summary));
    return stop ? { stop } : { draft: worked };
  };
  const first = await work(steps.scope("first"));
  if ("stop" in first) return first.stop;

  const reviewed = await reviewLoop<Reviewed, Stop>(steps.scope("review"), {
    draft: first.draft,
    name: team.subtask(subtask),
    describe: ({ summary }) => prose(summary),
    language,
    review: (at, draft, guided) => judgeOutput(at, draft, { from, guided, situation }),
    async revise(at, draft, issues, guidance) {
      if (guidance) await hear(at.scope("guidance"), state, { answer: guidance }, subtask);
      const prompt = reworkPrompt(await situation(at), draft.output ?? { ...draft, diff: "", checks: [] }, issues);
      const question = { role: "coordinator", tier: "strong", task: subtask, prompt, output: reworkSchema } as const;
      const revised = await consult(at.scope("coordinator"), workspace, { ...question, tree: draft.tree });
      if (revised.status !== "done") return { stop: revised };
      const { instructions, replan } = revised.output;
      const body = blocks(prose(instructions), prose(replan ?? ""));
      await record(at, "revised", state, { role: "coordinator", event: "instructions", subtask, body });
      if (replan?.trim()) return { stop: { status: "replan", reason: replan } };
      return work(at.scope("again"), blocks(guidance, instructions, ...issues));
    },
  });
  if (reviewed.status !== "done") return reviewed;
  if (reviewed.overruled) await record(steps, "overruled", state, { role: "user", event: "overruled", subtask });
  return { status: "done" };
}
