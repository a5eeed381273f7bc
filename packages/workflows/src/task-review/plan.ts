import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { type Aborted, consult, type Design, draftDesign, finishedTasks, reviewLoop } from "../blocks/index.js";
import { blocks, describeDesign } from "../text/index.js";
import { bullets, hear, record, withAllSaid } from "./log.js";
import { coordinatorPrompt, planReviewPrompt } from "./prompts.js";
import { LOGS, type Planned, type Subtasks, subtasksShape, type toPlan } from "./state.js";
import { wordsFor } from "./words.js";

/** What a reviewer finds wrong, under one of the aspects that it judges. */
export const problemsOf = (aspects: [string, ...string[]]) =>
  z.array(
    z.object({
      aspect: z.enum(aspects),
      problem: z.string().min(1),
      fix: z.string().min(1).describe("What exactly would put it right"),
    }),
  );

export const spelledOut = (problems: z.infer<ReturnType<typeof problemsOf>>) =>
  problems.map(({ aspect, problem, fix }) => `${aspect}: ${problem} → ${fix}`);

const reviewSchema = z.object({ problems: problemsOf(["coverage", "dependencies", "order"]) });

/** Every command that a plan would have run. */
export function commandsOf({
  setup,
  checks = [],
  tasks = [],
}: Partial<Omit<Subtasks, "tasks">> & { tasks?: Partial<Subtasks["tasks"][number]>[] }) {
  return [setup ?? [], checks, tasks.flatMap((task) => [...(task.commands ?? []), ...(task.checks ?? [])])].flat();
}

/** Has the coordinator draft or revise the plan until the reviewer, or after three rejections a person, approves it. */
export async function agreeOnPlan(
  steps: Steps,
  { plan, design: earlier, change, ...state }: z.infer<typeof toPlan>,
): Promise<{ status: "done"; state: Planned } | Aborted> {
  const { base, settings } = state;
  const { language } = settings;
  const say = wordsFor(language);
  const finished = earlier ? await finishedTasks(steps, "finished", earlier.plan) : [];
  const situation = async (at: Steps, design?: Design<Subtasks>) => ({
    ...(await withAllSaid(at, "said", state)),
    design,
    finished,
  });

  const draft = async (at: Steps, previous?: Design<Subtasks>, feedback?: string) => {
    const now = await situation(at, previous);
    const planner = {
      role: "coordinator",
      shape: subtasksShape,
      prompt: (usual: string) => coordinatorPrompt(now, usual),
    };
    const drafted = await draftDesign(at.scope("draft"), now.requirements, {
      ...{ base, language, plan, previous, feedback, planner },
      commands: settings.config,
      keepCommands: true,
      finished: finished.map(({ id }) => id),
      findings: [],
      untouchable: [LOGS],
    });
    if (drafted.status !== "done") return drafted;
    const body = describeDesign(say, drafted.design).replace(/^## /gm, "### ");
    await record(at, "drafted", state, { role: "coordinator", event: "plan", body });
    return drafted;
  };

  const first = await draft(steps.scope("first"), earlier, change);
  if (first.status !== "done") return first;
  const reviewed = await reviewLoop<Design<Subtasks>>(steps.scope("review"), {
    draft: first.design,
    name: say.team.plan,
    describe: (design) => describeDesign(say, design),
    language,
    async review(at, design) {
      const prompt = planReviewPrompt(await situation(at, design));
      const question = { role: "reviewer", tier: "strong", prompt, output: reviewSchema } as const;
      const review = await consult(at.scope("reviewer"), { base, language }, question);
      if (review.status !== "done") return { stop: review };
      const issues = spelledOut(review.output.problems);
      const event = issues.length > 0 ? "rejected" : "approved";
      await record(at, "reviewed", state, { role: "reviewer", event, body: bullets(issues) });
      return { issues };
    },
    async revise(at, design, issues, guidance) {
      if (guidance) await hear(at.scope("guidance"), state, { answer: guidance });
      const revised = await draft(at, design, blocks(guidance, ...issues));
      return revised.status === "done" ? { draft: revised.design } : { stop: revised };
    },
  });
  if (reviewed.status !== "done") return reviewed;
  if (reviewed.overruled) await record(steps, "overruled", state, { role: "user", event: "overruled" });
  const trusted = earlier ? state.trusted : commandsOf({ ...first.commands, tasks: plan?.tasks });
  return { status: "done", state: { ...state, design: reviewed.draft, trusted } };
}
