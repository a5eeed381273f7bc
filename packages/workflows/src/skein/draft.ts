import type { Steps } from "@gatewright/core";
import { type PlanTask, planShape } from "@gatewright/dag";
import { z } from "zod";
import {
  type Aborted,
  type Design,
  draftDesign,
  gitStep,
  requested,
  workspaceFor,
  writeNotes,
} from "../blocks/index.js";
import { blocks, describeDesign, offer, prose } from "../text/index.js";
import { cellProblems } from "./cells.js";
import { type Folder, folderStep, pathsOf, readFolder } from "./folder.js";
import { plannerPrompt } from "./prompts.js";
import { updateTask } from "./registry.js";
import { renderDocuments } from "./render.js";
import { type Briefed, stopped } from "./state.js";
import { doneSubtasks, markTask, setSubtasks } from "./subtasks.js";
import { UNTOUCHABLE } from "./task-file.js";
import { writtenSubtasks } from "./task-plan.js";
import { wordsFor } from "./words.js";

const shape = planShape.extend({ complex: z.boolean().default(false) });

type Drafted = { status: "done" | "again"; state: Briefed } | Aborted;

/** Plans the task and writes its documents. It comes back `again` if the person refuses to have anything broken. */
export async function draft(steps: Steps, given: Briefed): Promise<Drafted> {
  const folder = await folderStep(steps, "folder", given.id);
  const planned = await planTask(steps.scope("draft"), given, folder);
  if (planned.status !== "done") return planned;
  const { design, commands: settled } = planned;
  const consented = await askConsent(steps, given, { design, known: folder.task.breaking });
  if (consented.status !== "done") return consented;

  const { state } = consented;
  const { id, tier, brief } = state;
  const unnamed = state.breaking === "consented" ? [brief.goal] : [];
  const breakingChanges = design.breakingChanges.length > 0 ? design.breakingChanges : unnamed;
  const complex = tier === "heavy" || design.plan.complex;
  const tasks = await writeDocuments(steps, state, { design: { ...design, breakingChanges }, complex });

  const { plan } = design;
  const unlessEmpty = (items: string[] = []) => (items.length > 0 ? items : undefined);
  await gitStep(steps, "task", (repo) =>
    updateTask(repo, id, (raw, task) => {
      if (task.status === "done") markTask(raw, "pending");
      setSubtasks(raw, tasks);
      raw.tier = tier;
      raw.breaking = unlessEmpty(breakingChanges);
      raw.untouchable = unlessEmpty([...new Set(plan.untouchable)].filter((path) => !UNTOUCHABLE.includes(path)));
      // The project's own commands are not copied, so that those of the day that the task starts are used.
      raw.setup = state.plan?.setup ?? task.setup ?? (settled.setup === undefined ? plan.setup : undefined);
      raw.checks = state.plan?.checks ?? task.checks ?? (settled.checks ? undefined : unlessEmpty(plan.checks));
    }),
  );
  const paths = pathsOf(id);
  const text = wordsFor(state.settings.language).skein.written(paths.folder);
  steps.note("written", { kind: "documents-written", text, data: paths });
  return { status: "done", state: { ...state, plan: undefined } };
}

/** Plans what is still to do. A subtask that is done can't be planned again, since it would never be run. */
function planTask(steps: Steps, state: Briefed, folder: Folder) {
  const { task } = folder;
  const done = doneSubtasks(task);
  const { goal: summary, acceptance, boundary, non_goals } = state.brief;
  const { request, decisions } = state;
  const requirements = { ...requested(request), summary, acceptance, decisions, boundary, non_goals };
  const problemsOf = (subtask: PlanTask) =>
    done.includes(subtask.id)
      ? [`Subtask "${subtask.id}" is done. Leave it out, and give further work a new id.`]
      : cellProblems(subtask);
  const marked = state.plan?.tasks.map((each) => (done.includes(each.id) ? { ...each, done: true } : each));
  return draftDesign(steps, requirements, {
    ...workspaceFor(state),
    plan: marked && { ...state.plan, tasks: marked },
    commands: state.settings.config,
    findings: [],
    untouchable: [...UNTOUCHABLE, ...task.untouchable],
    planner: {
      shape,
      prompt: (usual) => plannerPrompt(state, folder, usual),
      problems: ({ tasks }) => tasks.flatMap(problemsOf),
    },
  });
}

/** A breaking refactor needs a person's yes to each thing that it breaks, and is heavy whatever it was taken for. */
async function askConsent(
  steps: Steps,
  state: Briefed,
  { design, known }: { design: Design; known: string[] },
): Promise<Drafted> {
  const breaksMore = design.breakingChanges.some((change) => !known.includes(change));
  if (!breaksMore && state.breaking !== "proposed") return { status: "done", state };
  const say = wordsFor(state.settings.language);
  const { option } = await steps.gate("breaking-change", {
    needsPerson: true,
    title: say.skein.breakingTitle,
    body: blocks(prose(say.skein.noShims), describeDesign(say, design)),
    subject: design,
    options: offer(say, { consent: true, compatible: true, abort: true }),
  });
  if (option === "abort") return stopped(state);
  if (option === "consent") return { status: "done", state: { ...state, breaking: "consented", tier: "heavy" } };
  const refusal = { answer: `${say.skein.breakingTitle} ${say.options.compatible}` };
  return { status: "again", state: { ...state, breaking: "no", decisions: [...state.decisions, refusal] } };
}

/** Resolves to all the subtasks that it wrote: those that are done, and then the design's. */
async function writeDocuments(
  steps: Steps,
  { id, brief, settings }: Briefed,
  { design, complex }: { design: Design; complex: boolean },
): Promise<PlanTask[]> {
  const { tasks, documents } = await gitStep(steps, "documents", async (repo) => {
    const folder = await readFolder(repo, id);
    const previous = (await writtenSubtasks(folder)) ?? registeredSubtasks(folder);
    const open = new Set(design.plan.tasks.map((task) => task.id));
    const done = new Set(previous.filter((task) => task.done && !open.has(task.id)).map((task) => task.id));
    const kept = previous
      .filter((task) => done.has(task.id))
      .map((task) => ({ ...task, dependsOn: task.dependsOn.filter((before) => done.has(before)) }));
    const tasks = [...kept, ...design.plan.tasks];
    const whole = { ...design, plan: { ...design.plan, tasks } };
    const name = folder.task.name || id;
    const draft = { name, brief, design: whole, previous, complex, language: settings.language };
    return { tasks, documents: await renderDocuments(draft, folder.documents) };
  });
  const paths = pathsOf(id);
  for (const kind of ["prd", "design", "implement"] as const) {
    const content = documents[kind];
    if (content) await writeNotes(steps.scope(kind), { path: paths[kind], content: `${content}\n` }, settings);
  }
  return tasks;
}

/** The subtasks of `task.json`, for when `implement.md` can't be read. */
function registeredSubtasks({ task }: Folder): PlanTask[] {
  return task.subtasks.map(({ sid, name, depends_on, acceptance, estimate, commands, status }) => ({
    id: sid,
    objective: name,
    dependsOn: depends_on,
    acceptance,
    estimateMinutes: estimate,
    commands,
    done: status === "done",
  }));
}
