import { maskInStep } from "@gatewright/audit";
import { repoPathSchema, type Steps } from "@gatewright/core";
import { layers, planProblems } from "@gatewright/dag";
import { z } from "zod";
import { type Aborted, consult, gitStep } from "../blocks/index.js";
import { blocks, code, list, numbered, offer, prose, text } from "../text/index.js";
import { triagePrompt } from "./prompts.js";
import { findTask, listTasks, usedIds } from "./read-tasks.js";
import { createTask, newTaskSchema, updateTask } from "./registry.js";
import { type Planning, planning, type Untriaged, workspaceFor } from "./state.js";
import { wordsFor } from "./words.js";

export const DIRECT_LINES = 20;

const factsSchema = z.object({
  spot: z.object({ path: repoPathSchema, lines: z.int().min(1) }).nullish(),
  subsystems: z.array(z.string()),
  breaking: z.boolean(),
  tasks: z.array(newTaskSchema).min(1),
  continues: z.object({ id: z.string(), sure: z.boolean() }).nullish(),
  research: z.array(z.string().min(1)).max(3).default([]),
});

/** How much planning some work gets. */
export type Tier = "direct-fix" | "standard" | "heavy";

/** The tier for some work. `spot` is the one place to change, if that is known. */
export function tierOf(work: {
  spot?: { lines: number } | null;
  subsystems: number;
  tasks: number;
  breaking: boolean;
}): Tier {
  if (work.breaking || work.subsystems > 1 || work.tasks > 1) return "heavy";
  return work.spot && work.spot.lines <= DIRECT_LINES ? "direct-fix" : "standard";
}

type Triaged =
  | { status: "direct-fix"; path: string }
  | { status: "task"; state: Planning }
  | { status: "again"; state: Untriaged }
  | Aborted;

/** Finds the request's tier, and the task that it belongs to, which is registered if it is new. */
export async function triage(steps: Steps, state: Untriaged): Promise<Triaged> {
  const { language } = state.settings;
  const say = wordsFor(language);
  const aborted = { status: "aborted", reason: say.stopped.byChoice } as const;
  const { active, used } = await gitStep(steps, "registry", async (repo) => ({
    active: (await listTasks(repo)).tasks.map(({ id, name, desc, status, tier }) => ({ id, name, desc, status, tier })),
    used: await usedIds(repo),
  }));
  const output = factsSchema.superRefine(({ tasks, continues }, context) => {
    const problems = state.id
      ? []
      : [
          ...planProblems({ tasks: graphOf(tasks, used) }),
          ...tasks.flatMap(({ id }) => (used.includes(id) ? `The id "${id}" is taken.` : [])),
        ];
    if (continues && !active.some(({ id }) => id === continues.id))
      problems.push("No active task has the id in `continues`.");
    for (const message of problems) context.addIssue({ code: "custom", message });
  });
  const call = { role: "triager", prompt: triagePrompt(state, active, used), output };
  const sized = await consult(steps.scope("triager"), workspaceFor(state), call);
  if (sized.status !== "done") return sized;
  const {
    spot,
    subsystems,
    breaking,
    continues,
    research,
    tasks: proposed,
  } = await maskInStep(steps, "masked", sized.output);

  let id = state.id ?? continues?.id;
  if (!state.id && continues?.sure === false) {
    const labels = active.map((task) => say.skein.moreOf(task.id, task.name));
    const { option } = await steps.gate("which-task", {
      title: say.skein.whichTitle,
      body: prose(state.request),
      subject: { likely: continues.id, tasks: active.map((task) => task.id) },
      options: [...numbered(labels), ...offer(say, { "new-task": true, abort: true })],
    });
    if (option === "abort") return aborted;
    id = active.find((_, index) => option === `option-${index + 1}`)?.id;
  }
  const existing = active.find((task) => task.id === id);
  const order = id ? [] : layers(graphOf(proposed, used)).flat();
  const tasks = id
    ? proposed.slice(0, 1).map((task) => ({ ...task, id, deps: [] }))
    : order.flatMap((each) => proposed.filter((task) => task.id === each));
  const known = id || state.promoted || state.plan ? null : spot;
  const found = tierOf({ spot: known, subsystems: new Set(subsystems).size, tasks: tasks.length, breaking });
  if (found === "direct-fix" && spot) return { status: "direct-fix", path: spot.path };

  const [first = "", ...others] = tasks.map((task) => task.id);
  if (others.length > 0) {
    const describe = (task: (typeof tasks)[number]) =>
      `${code(task.id)}: ${text(task.desc)}${task.deps.length > 0 ? ` (${say.design.after} ${task.deps.map(code).join(", ")})` : ""}`;
    const { option, text: answer } = await steps.gate("split", {
      title: say.skein.splitTitle(tasks.length),
      body: blocks(list(tasks.map(describe)), say.skein.splitNote(code(first))),
      subject: { tasks },
      options: offer(say, { approve: true, rework: "required", abort: true }),
    });
    if (option === "abort") return aborted;
    if (option === "rework")
      return { status: "again", state: { ...state, decisions: [...state.decisions, { answer }] } };
  }
  const tier = found === "heavy" || existing?.tier === "heavy" ? "heavy" : "standard";
  await gitStep(steps, "registered", async (repo) => {
    for (const task of tasks) {
      if (!(await findTask(repo, task.id))) await createTask(repo, task);
      await updateTask(repo, task.id, (raw) => Object.assign(raw, { tier, language }));
    }
  });
  const request = others.length > 0 ? blocks(tasks[0]?.desc, state.request) : state.request;
  return {
    status: "task",
    state: planning.parse({
      ...state,
      request,
      id: first,
      tier,
      others,
      research,
      breaking: breaking ? "proposed" : "no",
    }),
  };
}

/** A dependency on a task that exists has no bearing on the order of the new ones. */
const graphOf = (tasks: z.infer<typeof factsSchema>["tasks"], used: string[]) =>
  tasks.map(({ id, deps }) => ({ id, dependsOn: deps.filter((dep) => !used.includes(dep)) }));
