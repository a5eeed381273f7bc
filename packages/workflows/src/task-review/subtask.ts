import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { askQuestion, consult, type Performed, reviewLoop, type Worked, workspaceOf } from "../blocks/index.js";
import { blocks, prose } from "../text/index.js";
import { type Assigned, situationOf } from "./hand-off.js";
import { judgeOutput, outputOf } from "./judge.js";
import { hear, record } from "./log.js";
import { executorPrompt, reworkPrompt, senseCheckPrompt } from "./prompts.js";
import { wordsFor } from "./words.js";

/** An objection to a subtask that has been replanned this often goes to the person. */
const MOST_REPLANS = 2;

type Stop = Exclude<Performed, { status: "done" }>;
type Attempt = { draft: Worked } | { stop: Stop };

const senseSchema = z
  .object({
    makesSense: z.boolean(),
    reason: z.string().trim().nullish().describe("If it does not: what you found, and what should change"),
  })
  .refine(({ makesSense, reason }) => makesSense || reason, "Say why it no longer makes sense");

const reworkSchema = z.object({
  instructions: z.string().trim().min(1),
  replan: z.boolean().nullish().describe("True only if the plan itself has to change"),
});

/** One subtask: the executor's check that it still makes sense, the work, and reviews until it is accepted. */
export async function performSubtask(steps: Steps, assigned: Assigned): Promise<Performed> {
  const { task, state } = assigned;
  const { language } = state.settings;
  const objection = assigned.begun ? undefined : await checkSense(steps.scope("sense"), assigned);
  if (objection) return objection;
  const first = await execute(steps.scope("first"), assigned);
  if ("stop" in first) return first.stop;

  const reviewed = await reviewLoop<Worked, Stop>(steps.scope("review"), {
    draft: first.draft,
    name: wordsFor(language).team.subtask(task.id),
    describe: ({ summary }) => prose(summary),
    language,
    task: task.id,
    review: (at, worked) => judgeOutput(at, assigned, worked),
    revise: (at, worked, issues, guidance) => rework(at, assigned, { worked, issues, guidance }),
  });
  if (reviewed.status !== "done") return reviewed;
  if (reviewed.overruled) {
    await record(steps, "overruled", state, { role: "user", event: "overruled", subtask: task.id });
  }
  return { status: "done" };
}

async function checkSense(steps: Steps, assigned: Assigned): Promise<Stop | undefined> {
  const { task, from, state } = assigned;
  const checked = await consult(steps.scope("executor"), workspaceOf(state), {
    role: "executor",
    task: task.id,
    tree: from,
    prompt: senseCheckPrompt(situationOf(assigned)),
    output: senseSchema,
  });
  if (checked.status !== "done") return checked;
  if (checked.output.makesSense) return undefined;

  const reason = checked.output.reason ?? "";
  const body = prose(reason);
  await record(steps, "objected", state, { role: "executor", event: "objection", subtask: task.id, body });
  const replans = state.replanned.filter((id) => id === task.id).length;
  if (replans < MOST_REPLANS) return { status: "replan", reason };
  return askPerson(steps.scope("person"), assigned, { trouble: "objected", reason });
}

async function execute(steps: Steps, assigned: Assigned, feedback?: string): Promise<Attempt> {
  const { task, state } = assigned;
  const prompt = executorPrompt(situationOf(assigned), assigned.prompt);
  const worked = await assigned.work(steps.scope("work"), { prompt, feedback });
  const { summary, failed } = worked;
  await record(steps, "worked", state, { role: "executor", event: "output", subtask: task.id, body: prose(summary) });
  const stop = failed && (await askPerson(steps.scope("person"), assigned, { trouble: "blocked", reason: summary }));
  return stop ? { stop } : { draft: worked };
}

/** A rejected output goes to the coordinator, who instructs a fresh executor or asks for a new plan. */
async function rework(
  steps: Steps,
  assigned: Assigned,
  { worked, issues, guidance }: { worked: Worked; issues: string[]; guidance?: string },
): Promise<Attempt> {
  const { task, state } = assigned;
  if (guidance) await hear(steps.scope("guidance"), state, { answer: guidance, subtask: task.id });
  const revised = await consult(steps.scope("coordinator"), workspaceOf(state), {
    role: "coordinator",
    tier: "strong",
    task: task.id,
    tree: worked.tree,
    prompt: reworkPrompt(situationOf(assigned), await outputOf(steps, assigned, worked), issues),
    output: reworkSchema,
  });
  if (revised.status !== "done") return { stop: revised };
  const { instructions, replan } = revised.output;
  const body = prose(instructions);
  await record(steps, "revised", state, { role: "coordinator", event: "instructions", subtask: task.id, body });
  if (replan) return { stop: { status: "replan", reason: instructions } };
  return execute(steps.scope("again"), assigned, blocks(guidance, instructions, ...issues));
}

/** The person chooses between a new plan and going on. Anything else that they say goes to the coordinator. */
async function askPerson(
  steps: Steps,
  { task, state }: Assigned,
  { trouble, reason }: { trouble: "objected" | "blocked"; reason: string },
): Promise<Stop | undefined> {
  const { team } = wordsFor(state.settings.language);
  const question = { text: team[trouble](task.id, reason), options: [team.replan, team.retry] };
  const asked = await askQuestion(steps, question, state.settings);
  if (asked.status !== "done") return asked;
  await hear(steps, state, { ...asked.decision, subtask: task.id });
  return asked.decision.answer === team.retry ? undefined : { status: "replan", reason };
}
