import type { Steps } from "@gatewright/core";
import { ancestors } from "@gatewright/dag";
import { z } from "zod";
import {
  type Aborted,
  closePanes,
  consult,
  finishedTasks,
  gitStep,
  openPane,
  type Performed,
  previewDiff,
  reviewLoop,
  type TaskAtHand,
  verify,
  type Worked,
  workspaceOf,
} from "../blocks/index.js";
import { blocks, code, prose, text } from "../text/index.js";
import { addProgress } from "./plan-files.js";
import { codeReviewPrompt, diagnosisPrompt, implementerPrompt, summaryPrompt } from "./prompts.js";
import type { Phase, Planned } from "./state.js";
import { wordsFor } from "./words.js";

const DEFAULT_CONTEXT_TOKENS = 200_000;
const COMPACT_ABOVE = 0.6;

type Stop = Exclude<Performed, { status: "done" }>;

/** Stage 4, for one phase. A slip is fixed in place, and a wrong assumption stops the plan. */
export async function performPhase(steps: Steps, hand: TaskAtHand<Phase>, state: Planned): Promise<Performed> {
  const { task: phase } = hand;
  const { agents } = state.options;
  const { language } = state.settings;
  const { execute: words } = wordsFor(language).flow;
  const inTurn = agents[state.design.plan.tasks.findIndex(({ id }) => id === phase.id) % agents.length];
  const specialist = phase.specialist ?? inTurn;
  const name = `${specialist ?? "implementer"}-${phase.id}`;
  await addProgress(steps, "started", state, `- ${words.started(code(phase.id), code(name))}\n`);
  const prompt = await briefFor(steps.scope("brief"), hand, state);
  if (typeof prompt !== "string") return prompt;

  const work = async (at: Steps, feedback?: string) => {
    const hasPane = await gitStep(at, "pane", (repo) => openPane(repo, name));
    const worked = await hand.work(at, { prompt, specialist, feedback, log: hasPane ? name : undefined });
    if (hasPane) await gitStep(at, "pane-closed", (repo) => closePanes(repo, name));
    return worked;
  };
  const reviewed = await reviewLoop<Worked, Stop>(steps.scope("review"), {
    draft: await work(steps.scope("first")),
    name: phase.id,
    describe: ({ summary }) => prose(summary),
    language,
    review: (at, worked) => inspect(at, worked, { ...hand, state }),
    revise: async (at, _, issues, guidance) => ({ draft: await work(at, blocks(guidance, ...issues)) }),
  });
  if (reviewed.status !== "done") return reviewed;
  await addProgress(steps, "done", state, `- ${words.done(code(phase.id), text(reviewed.draft.summary))}\n`);
  return { status: "done" };
}

/** About four characters of English make a token, and about one of Chinese. */
const tokensIn = (prompt: string) => prompt.length - 0.75 * prompt.replace(/\P{ASCII}+/gu, "").length;

async function briefFor(
  steps: Steps,
  { task: phase, prompt: usual }: TaskAtHand<Phase>,
  state: Planned,
): Promise<string | Aborted> {
  const { design, requirements, findings, options, settings } = state;
  const before = new Set(ancestors(design.plan.tasks)(phase.id));
  const earlier = await finishedTasks(steps, "finished", {
    tasks: design.plan.tasks.filter(({ id }) => before.has(id)),
  });
  const done = earlier.map(({ id, summary, paths }) => `${id} (${paths.join(", ")}): ${summary}`);
  const handOff = blocks(requirements.summary, design.approach, ...findings, ...done);
  const whole = implementerPrompt(state, phase, { usual, handOff });
  const context = settings.config.contextTokens ?? DEFAULT_CONTEXT_TOKENS;
  if (!options.compact || tokensIn(whole) <= COMPACT_ABOVE * context) return whole;

  const summed = await consult(steps.scope("summarizer"), workspaceOf(state), {
    role: "summarizer",
    task: phase.id,
    prompt: summaryPrompt(state, phase, handOff, Math.ceil(context / 20)),
    output: z.object({ summary: z.string().min(1) }),
  });
  return summed.status === "done" ? implementerPrompt(state, phase, { usual, handOff: summed.output.summary }) : summed;
}

const diagnosisSchema = z.object({ cause: z.enum(["slip", "wrong-assumption"]), analysis: z.string().min(1) });

async function inspect(
  steps: Steps,
  { tree, summary, failed }: Worked,
  { task: phase, from, state }: TaskAtHand<Phase> & { state: Planned },
): Promise<{ issues: string[] } | { stop: Stop }> {
  const workspace = workspaceOf(state);
  const { execute: words } = wordsFor(workspace.language).flow;
  const about = { task: phase.id, tree, tier: "strong" } as const;
  const problems = failed ? [summary] : await unmetEdits(steps.scope("edits"), tree, phase, state);
  if (problems.length > 0) {
    await addProgress(
      steps,
      "problem",
      state,
      `- ${words.problem(code(phase.id), text(problems.join(" ").slice(0, 500)))}\n`,
    );
    const call = {
      ...about,
      role: "analyst",
      prompt: diagnosisPrompt(state, phase, problems),
      output: diagnosisSchema,
    };
    const diagnosis = await consult(steps.scope("analyst"), workspace, call);
    if (diagnosis.status !== "done") return { stop: diagnosis };
    const { cause, analysis } = diagnosis.output;
    if (cause === "wrong-assumption") return { stop: { status: "replan", reason: analysis } };
    await addProgress(steps, "slip", state, `- ${words.slip(code(phase.id))}\n`);
    return { issues: [...problems, analysis] };
  }
  if (!state.options.review) return { issues: [] };

  const prompt = codeReviewPrompt(
    state,
    phase,
    await gitStep(steps, "diff", (repo) => previewDiff(repo, { from, to: tree })),
  );
  const output = z.object({ problems: z.array(z.string().min(1)) });
  const review = await consult(steps.scope("reviewer"), workspace, { ...about, role: "reviewer", prompt, output });
  return review.status === "done" ? { issues: review.output.problems } : { stop: review };
}

/** Runs the commands of a precise phase, and holds each to what it was expected to print. */
async function unmetEdits(steps: Steps, tree: string, { edits }: Phase, state: Planned): Promise<string[]> {
  const workspace = workspaceOf(state);
  const checks = [...new Set(edits.map(({ command }) => command))];
  const { problems, results } = await verify(steps, tree, { ...workspace, checks });
  if (problems.length > 0) return problems;
  const { unexpected } = wordsFor(workspace.language).flow.execute;
  return edits.flatMap(({ command, expected }) => {
    const { log = "" } = results[checks.indexOf(command)] ?? {};
    return log.includes(expected)
      ? []
      : blocks(unexpected(JSON.stringify(command), JSON.stringify(expected)), log.slice(-2000));
  });
}
