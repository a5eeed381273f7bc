import type { Steps } from "@gatewright/core";
import { type Decision, writeNotes } from "../blocks/index.js";
import { blocks, code, list, text } from "../text/index.js";
import type { Unplanned } from "./state.js";
import { wordsFor } from "./words.js";

type Words = ReturnType<typeof wordsFor>["team"];

export interface Entry {
  role: keyof Words["roles"];
  event: keyof Words["events"];
  subtask?: string;
  /** Markdown. */
  body?: string;
}

/** Adds to the log of the whole discussion, and says so in the run's progress. */
export async function record(steps: Steps, key: string, { log, settings }: Unplanned, ...entries: Entry[]) {
  const { roles, events } = wordsFor(settings.language).team;
  const at = steps.scope(key);
  const parts = entries.map(({ role, event, subtask, body }, index) => {
    const heading = (id: (subtask: string) => string) =>
      [subtask && id(subtask), roles[role], events[event]].filter(Boolean).join(" · ");
    at.note(`entry-${index}`, { kind: "discussed", text: heading(String), data: { role, event, subtask } });
    return `${blocks(`## ${heading(code)}`, body)}\n\n`;
  });
  await writeNotes(at, { path: log, content: parts.join(""), append: true }, settings);
}

export const bullets = (items: string[]) => list(items.map(text));

export const said = (decisions: Decision[]) =>
  bullets(decisions.map(({ question, answer }) => (question ? `${question} → ${answer}` : answer)));

/** What the user says while subtasks run has to reach every later hand-off, in any phase, so it is remembered. */
export async function hear(steps: Steps, state: Unplanned, decision: Decision, subtask?: string): Promise<void> {
  const id = await steps.step("heard", ({ idempotencyKey }) => idempotencyKey);
  await steps.remember("remembered", { name: `${state.log}/${id}`, value: decision });
  await record(steps, "logged", state, { role: "user", event: "answer", subtask, body: said([decision]) });
}

/** The state with all that the user has said so far. */
export async function withAllSaid<State extends Unplanned>(steps: Steps, key: string, state: State): Promise<State> {
  const heard = await steps.step(key, ({ memos }) =>
    [...memos].flatMap(([name, decision]) => (name.startsWith(`${state.log}/`) ? [decision as Decision] : [])),
  );
  const { requirements } = state;
  return { ...state, requirements: { ...requirements, decisions: [...requirements.decisions, ...heard] } };
}
