import { maskInStep } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { type Aborted, consult, gitStep, workspaceFor } from "../blocks/index.js";
import { blocks, code, list, numbered, offer, prose, text } from "../text/index.js";
import { type Facts, factsFor, inOrder, type Proposal, spotIn } from "./facts.js";
import { triagePrompt } from "./prompts.js";
import { findTask, listTasks, usedIds } from "./read-tasks.js";
import { createTask, updateTask } from "./registry.js";
import { type Planning, planning, stopped, type Untriaged } from "./state.js";
import { tierOf } from "./tier.js";
import { wordsFor } from "./words.js";

type Triaged =
  | { status: "direct-fix"; path: string }
  | { status: "task"; state: Planning }
  | { status: "again"; state: Untriaged }
  | Aborted;

/** Finds the request's tier, and the task that it belongs to, which is registered if it is new. */
export async function triage(steps: Steps, state: Untriaged): Promise<Triaged> {
  const { active, used } = await gitStep(steps, "registry", async (repo) => ({
    active: (await listTasks(repo)).tasks.map(({ id, name, desc, status, tier }) => ({ id, name, desc, status, tier })),
    used: await usedIds(repo),
  }));
  const sized = await consult(steps.scope("triager"), workspaceFor(state), {
    role: "triager",
    prompt: triagePrompt(state, active, used),
    output: factsFor({ given: state.id, active: active.map(({ id }) => id), used }),
  });
  if (sized.status !== "done") return sized;
  const facts = await maskInStep(steps, "masked", sized.output);
  const which = await whichTask(steps, state, { ...facts, active });
  if (which.status !== "done") return which;

  const { id: named } = which;
  const proposed = named ? facts.tasks.map((task) => ({ ...task, id: named, deps: [] })) : inOrder(facts.tasks, used);
  // A plan of the person's own is one task's.
  const tasks = named || state.plan ? proposed.slice(0, 1) : proposed;
  const spot = named || state.promoted || state.plan ? undefined : spotIn(facts);
  const { breaking, research } = facts;
  const found = tierOf({ spot, breaking, subsystems: facts.subsystems.length, tasks: facts.tasks.length });
  if (found === "direct-fix" && spot) return { status: "direct-fix", path: spot.path };

  const [id = "", ...others] = tasks.map((task) => task.id);
  if (others.length > 0) {
    const { option, text: answer } = await steps.gate("split", splitCard(state, id, tasks));
    if (option === "abort") return stopped(state);
    if (option === "rework")
      return { status: "again", state: { ...state, decisions: [...state.decisions, { answer }] } };
  }
  const wasHeavy = active.some((task) => task.id === id && task.tier === "heavy");
  const tier = found === "heavy" || wasHeavy ? "heavy" : "standard";
  await register(steps, tasks, { tier, language: state.settings.language });
  const request = others.length > 0 ? blocks(tasks[0]?.desc, state.request) : state.request;
  const task = { request, id, tier, others, research, breaking: breaking ? "proposed" : "no" };
  return { status: "task", state: planning.parse({ ...state, ...task }) };
}

/** The id of the task that the request belongs to, unless it is new work. The person is asked if the triager is unsure. */
async function whichTask(
  steps: Steps,
  state: Untriaged,
  { continues, active }: Pick<Facts, "continues"> & { active: { id: string; name: string }[] },
): Promise<{ status: "done"; id?: string } | Aborted> {
  if (state.id || !continues || continues.sure) return { status: "done", id: state.id ?? continues?.id };
  const say = wordsFor(state.settings.language);
  const likelyFirst = active.toSorted((a, b) => Number(b.id === continues.id) - Number(a.id === continues.id));
  const choices = numbered(likelyFirst.map(({ id, name }) => say.skein.moreOf(id, name)));
  const { option } = await steps.gate("which-task", {
    title: say.skein.whichTitle,
    body: prose(state.request),
    subject: { tasks: likelyFirst.map(({ id }) => id) },
    options: [...choices, ...offer(say, { "new-task": true, abort: true })],
  });
  if (option === "abort") return stopped(state);
  return { status: "done", id: likelyFirst[choices.findIndex(({ id }) => id === option)]?.id };
}

function splitCard({ settings }: Untriaged, first: string, tasks: Proposal[]) {
  const say = wordsFor(settings.language);
  const describe = ({ id, name, desc, deps }: Proposal) => {
    const after = deps.length > 0 ? ` (${say.design.after} ${deps.map(code).join(", ")})` : "";
    return `${code(id)}: ${text(desc || name || "")}${after}`;
  };
  return {
    title: say.skein.splitTitle(tasks.length),
    body: blocks(list(tasks.map(describe)), say.skein.splitNote(code(first))),
    subject: { tasks },
    options: offer(say, { approve: true, rework: "required", abort: true }),
  };
}

function register(steps: Steps, tasks: Proposal[], fields: { tier: string; language: string }): Promise<void> {
  return gitStep(steps, "registered", async (repo) => {
    for (const { id, name, desc, deps, estimate } of tasks) {
      const task = { id, name: name ?? undefined, desc: desc ?? undefined, deps, estimate: estimate || null };
      if (!(await findTask(repo, id))) await createTask(repo, task);
      await updateTask(repo, id, (raw) => Object.assign(raw, fields));
    }
  });
}
