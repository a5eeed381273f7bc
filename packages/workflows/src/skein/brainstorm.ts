import { digest, type Steps } from "@gatewright/core";
import { z } from "zod";
import { type Aborted, consultAll, gitStep, interview, slugOf, workspaceFor, writeNotes } from "../blocks/index.js";
import { blocks, text } from "../text/index.js";
import { folderStep, readFolder, researchFolderOf } from "./folder.js";
import { brainstormPrompt, researchPrompt } from "./prompts.js";
import { type Briefed, briefSchema, MOST_RESEARCHED, type Planning } from "./state.js";

const MOST_QUESTIONS = 8;

/** Settles the PRD with the person, one question at a time, with researchers before and after where they are wanted. */
export async function brainstorm(steps: Steps, state: Planning): Promise<{ status: "done"; state: Briefed } | Aborted> {
  const before = await research(steps.scope("before"), state, state.research);
  if (before.status !== "done") return before;
  const folder = await folderStep(steps, "folder", state.id);
  const settled = await interview(steps.scope("questions"), workspaceFor(state), {
    role: "brainstormer",
    tier: "strong",
    output: briefSchema,
    decisions: state.decisions,
    limit: MOST_QUESTIONS,
    prompt: (known) => brainstormPrompt(state, folder, known),
  });
  if (settled.status !== "done") return settled;
  const { understood: brief, decisions } = settled;
  const after = await research(steps.scope("after"), state, brief.research);
  if (after.status !== "done") return after;
  const contracts = [...new Set([...state.contracts, ...brief.contracts])];
  return { status: "done", state: { ...state, brief, decisions, contracts, research: [] } };
}

/** Sends a researcher after each question that has no notes yet. */
async function research(steps: Steps, state: Planning, topics: string[]): Promise<{ status: "done" } | Aborted> {
  const open = await gitStep(steps, "open", async (repo) => {
    const noted = (await readFolder(repo, state.id)).research.map(({ path }) => path);
    const wanted = topics.slice(0, MOST_RESEARCHED).map(async (topic) => ({
      topic,
      path: `${researchFolderOf(state.id)}/${await slugOf(topic)}-${digest(topic).slice(0, 6)}.md`,
    }));
    return (await Promise.all(wanted)).filter(({ path }) => !noted.includes(path));
  });
  const output = z.object({ notes: z.string().min(1) });
  const questions = open.map(({ topic }) => ({ role: "researcher", prompt: researchPrompt(state, topic), output }));
  const found = await consultAll(steps, workspaceFor(state), questions);
  if (found.status !== "done") return found;
  for (const [index, { topic, path }] of open.entries()) {
    const content = `${blocks(`# ${text(topic)}`, found.outputs[index]?.notes)}\n`;
    await writeNotes(steps.scope(`notes-${index + 1}`), { path, content }, state.settings);
  }
  return { status: "done" };
}
