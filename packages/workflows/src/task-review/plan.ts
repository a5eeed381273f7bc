import type { Steps } from "@gatewright/core";
import { z } from "zod";
import {
  type Aborted,
  consult,
  type Design,
  draftDesign,
  finishedTasks,
  reviewLoop,
  workspaceFor,
} from "../blocks/index.js";
import { blocks, bullets, describeDesign } from "../text/index.js";
import type { Situation } from "./hand-off.js";
import { hear, record } from "./log.js";
import { problemsOf, spelledOut } from "./problems.js";
import { coordinatorPrompt, planReviewPrompt } from "./prompts.js";
import { type Planned, type Subtask, type Subtasks, subtasksShape, type ToPlan } from "./state.js";
import { wordsFor } from "./words.js";

const reviewSchema = z.object({ problems: problemsOf(["coverage", "dependencies", "order"]) });

/** Every command that a plan would have run. A subtask's checks are among its commands. */
export function commandsOf(plan: Pick<Subtasks, "setup" | "checks"> & { tasks: Pick<Subtask, "commands">[] }) {
  const { setup, checks = [], tasks } = plan;
  return [...(setup ? [setup] : []), ...checks, ...tasks.flatMap(({ commands = [] }) => commands)];
}

/** Has the coordinator draft or revise the plan until the reviewer, or after three rejections a person, approves it. */
export async function agreeOnPlan(steps: Steps, given: ToPlan): Promise<{ status: "done"; state: Planned } | Aborted> {
  const { plan, design: earlier, change: _change, fromDesignCard: _fromDesignCard, ...state } = given;
  const { language } = state.settings;
  const say = wordsFor(language);
  const finished = earlier ? await finishedTasks(steps, "finished", earlier.plan) : [];
  const first = await draftPlan(steps.scope("first"), { ...given, finished });
  if (first.status !== "done") return first;

  const reviewed = await reviewLoop<Design<Subtasks>>(steps.scope("review"), {
    draft: first.design,
    name: say.team.plan,
    describe: (design) => describeDesign(say, design),
    language,
    review: (at, design) => reviewPlan(at, { ...state, design, finished }),
    async revise(at, design, issues, guidance) {
      if (guidance) await hear(at.scope("guidance"), state, { answer: guidance });
      const revised = await draftPlan(at, { ...state, design, finished, change: blocks(guidance, ...issues) });
      return revised.status === "done" ? { draft: revised.design } : { stop: revised };
    },
  });
  if (reviewed.status !== "done") return reviewed;
  if (reviewed.overruled) await record(steps, "overruled", state, { role: "user", event: "overruled" });
  const trusted = earlier ? state.trusted : commandsOf({ ...first.commands, tasks: plan?.tasks ?? [] });
  return { status: "done", state: { ...state, design: reviewed.draft, trusted } };
}

async function draftPlan(steps: Steps, state: ToPlan & Situation) {
  const { settings, requirements } = state;
  const drafted = await draftDesign(steps.scope("draft"), requirements, {
    ...workspaceFor(state),
    plan: state.plan,
    previous: state.design,
    feedback: state.change,
    planner: { role: "coordinator", shape: subtasksShape, prompt: (usual) => coordinatorPrompt(state, usual) },
    commands: settings.config,
    keepCommands: !state.fromDesignCard,
    finished: state.finished.map(({ id }) => id),
    findings: [],
    untouchable: state.untouchable,
  });
  if (drafted.status !== "done") return drafted;
  const { plan } = drafted.design;
  const design = { ...drafted.design, plan: { ...plan, tasks: plan.tasks.map(withChecksAsCommands) } };
  const body = describeDesign(wordsFor(settings.language), design).replace(/^## /gm, "### ");
  await record(steps, "drafted", state, { role: "coordinator", event: "plan", body });
  return { ...drafted, design };
}

/** The design card shows a subtask's commands, and its executor may run them. Both must go for its checks too. */
function withChecksAsCommands(subtask: Subtask): Subtask {
  return { ...subtask, commands: [...new Set([...(subtask.commands ?? []), ...subtask.checks])] };
}

async function reviewPlan(steps: Steps, state: Situation): Promise<{ issues: string[] } | { stop: Aborted }> {
  const review = await consult(steps.scope("reviewer"), workspaceFor(state), {
    role: "reviewer",
    tier: "strong",
    prompt: planReviewPrompt(state),
    output: reviewSchema,
  });
  if (review.status !== "done") return { stop: review };
  const issues = spelledOut(review.output.problems);
  const event = issues.length > 0 ? "rejected" : "approved";
  await record(steps, "reviewed", state, { role: "reviewer", event, body: bullets(issues) });
  return { issues };
}
