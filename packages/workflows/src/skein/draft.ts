import type { Steps } from "@gatewright/core";
import { planShape } from "@gatewright/dag";
import { z } from "zod";
import {
  type Aborted,
  consultAll,
  draftDesign,
  gitStep,
  interview,
  requested,
  slugOf,
  writeNotes,
} from "../blocks/index.js";
import { blocks, describeDesign, offer, prose, text } from "../text/index.js";
import { pathsOf, readDocuments, readResearch } from "./documents.js";
import { brainstormPrompt, type Folder, plannerPrompt, researchPrompt } from "./prompts.js";
import { readTask } from "./read-tasks.js";
import { mark, setSubtasks, updateTask } from "./registry.js";
import { renderDocuments } from "./render.js";
import { type Brief, briefSchema, type Planning, UNTOUCHABLE, workspaceFor } from "./state.js";
import { wordsFor } from "./words.js";

const MOST_QUESTIONS = 8;

type Briefed = Planning & { brief: Brief };

/** Every step starts from the folder as it is, so that edits by hand and earlier research always count. */
export function readFolder(steps: Steps, key: string, id: string): Promise<Folder> {
  return gitStep(steps, key, async (repo) => ({
    task: await readTask(repo, id),
    documents: await readDocuments(repo, id),
    research: await readResearch(repo, id),
  }));
}

async function research(steps: Steps, state: Planning, topics: string[]): Promise<Aborted | undefined> {
  const output = z.object({ notes: z.string().min(1) });
  const questions = topics.map((topic) => ({ role: "researcher", prompt: researchPrompt(state, topic), output }));
  const found = await consultAll(steps, workspaceFor(state), questions);
  if (found.status !== "done") return found;
  for (const [index, topic] of topics.entries()) {
    const at = steps.scope(`notes-${index + 1}`);
    const name = await at.step(
      "name",
      async ({ idempotencyKey }) => `${await slugOf(topic)}-${idempotencyKey.slice(0, 4)}`,
    );
    const content = `${blocks(`# ${text(topic)}`, found.outputs[index]?.notes)}\n`;
    await writeNotes(at, { path: `${pathsOf(state.id).folder}/research/${name}.md`, content }, state.settings);
  }
  return undefined;
}

/** Settles the PRD with the person, one question at a time, with researchers before and after where they are wanted. */
export async function brainstorm(steps: Steps, state: Planning): Promise<Briefed | Aborted> {
  const stopped = await research(steps.scope("before"), state, state.research);
  if (stopped) return stopped;
  const folder = await readFolder(steps, "folder", state.id);
  const settled = await interview(steps.scope("questions"), workspaceFor(state), {
    ...{ role: "brainstormer", tier: "strong", output: briefSchema },
    ...{ decisions: state.decisions, limit: MOST_QUESTIONS },
    prompt: (known) => brainstormPrompt(state, folder, known),
  });
  if (settled.status !== "done") return settled;
  const { understood: brief, decisions } = settled;
  const contracts = [...new Set([...state.contracts, ...brief.contracts])];
  return (
    (await research(steps.scope("after"), state, brief.research)) ?? {
      ...state,
      brief,
      decisions,
      contracts,
      research: [],
    }
  );
}

const shape = planShape.extend({ complex: z.boolean().default(false) });

/** Plans the task and writes its documents. It comes back `again` if the person refuses to have anything broken. */
export async function draft(
  steps: Steps,
  state: Briefed,
): Promise<{ status: "done" | "again"; state: Briefed } | Aborted> {
  const { id, brief, settings, decisions } = state;
  const { language } = settings;
  const say = wordsFor(language);
  const folder = await readFolder(steps, "folder", id);
  const done = folder.task.subtasks.flatMap(({ sid, status }) => (status === "done" ? sid : []));
  const { goal: summary, acceptance, boundary, non_goals } = brief;
  const requirements = { ...requested(state.request), summary, acceptance, decisions, boundary, non_goals };
  const drafted = await draftDesign(steps.scope("draft"), requirements, {
    ...{ ...workspaceFor(state), plan: state.plan, commands: settings.config, findings: [], untouchable: UNTOUCHABLE },
    planner: {
      shape,
      prompt: (usual) => plannerPrompt(state, folder, usual),
      problems: ({ tasks }) =>
        done.flatMap((sid) => (tasks.some((task) => task.id === sid) ? [] : `Keep subtask "${sid}".`)),
    },
  });
  if (drafted.status !== "done") return drafted;
  const { design } = drafted;

  const isNew = design.breakingChanges.some((change) => !folder.task.breaking.includes(change));
  const mustAsk = isNew || state.breaking === "proposed";
  if (mustAsk) {
    const { option } = await steps.gate("breaking-change", {
      needsPerson: true,
      title: say.skein.breakingTitle,
      body: blocks(prose(say.skein.noShims), describeDesign(say, design)),
      subject: design,
      options: offer(say, { consent: true, compatible: true, abort: true }),
    });
    if (option === "abort") return { status: "aborted", reason: say.stopped.byChoice };
    const refusal = { answer: `${say.skein.breakingTitle} ${say.options.compatible}` };
    if (option === "compatible")
      return { status: "again", state: { ...state, breaking: "no", decisions: [...decisions, refusal] } };
  }

  const complex = state.tier === "heavy" || design.plan.complex;
  const { name } = folder.task;
  const documents = await gitStep(steps, "documents", async (repo) =>
    renderDocuments({ name: name || id, brief, design, complex, language }, await readDocuments(repo, id)),
  );
  const paths = pathsOf(id);
  for (const kind of ["prd", "design", "implement"] as const) {
    if (documents[kind])
      await writeNotes(steps.scope(kind), { path: paths[kind], content: `${documents[kind]}\n` }, settings);
  }
  await gitStep(steps, "task", (repo) =>
    updateTask(repo, id, (raw, { status }) => {
      if (status === "done") mark(raw, "pending");
      setSubtasks(raw, design.plan.tasks, { withCommands: true });
      raw.breaking = design.breakingChanges.length > 0 ? design.breakingChanges : undefined;
    }),
  );
  steps.note("written", { kind: "documents-written", text: say.skein.written(paths.folder), data: paths });
  return { status: "done", state: { ...state, plan: undefined, breaking: mustAsk ? "consented" : state.breaking } };
}
