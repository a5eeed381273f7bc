import { fence, type Steps } from "@gatewright/core";
import { type Decision, writeNotes } from "../blocks/index.js";
import { blocks, bullets, code, list, section, text } from "../text/index.js";
import { type Heard, LOGS, type Unplanned } from "./state.js";
import type { TriggerReason } from "./trigger.js";
import { wordsFor } from "./words.js";

type Words = ReturnType<typeof wordsFor>["team"];

interface Entry {
  role: keyof Words["roles"];
  event: keyof Words["events"];
  subtask?: string;
  /** Markdown. */
  body?: string;
}

/** Where the log goes, for a run that starts at a time such as `2027-01-31 14:05:09`. */
export const logPath = (time: string) => `${LOGS}task-review-${time.replace(/[-:]/g, "").replace(" ", "-")}.md`;

/** Starts the log with why the run is reviewed, the request, and what the user has said of it. */
export async function openLog(steps: Steps, state: Unplanned, reasons: TriggerReason[]): Promise<void> {
  const { log, settings, requirements } = state;
  const { team } = wordsFor(settings.language);
  const why = section(team.triggers, list(reasons.map(({ kind, detail }) => `${code(kind)}: ${text(detail)}`)));
  const content = `${blocks(`# ${team.title}`, settings.time, why)}\n\n`;
  await writeNotes(steps.scope("title"), { path: log, content }, settings);
  const body = blocks(fence(requirements.request), said(requirements.decisions));
  await record(steps, "request", state, { role: "user", event: "request", body });
}

/** Adds to the log of the whole discussion, and says so in the run's progress. */
export async function record(steps: Steps, key: string, { log, settings }: Unplanned, ...entries: Entry[]) {
  const { roles, events } = wordsFor(settings.language).team;
  const at = steps.scope(key);
  const parts = entries.map(({ role, event, subtask, body }, index) => {
    const what = `${roles[role]} · ${events[event]}`;
    const line = subtask ? `${subtask} · ${what}` : what;
    at.note(`entry-${index}`, { kind: "discussed", text: line, data: { role, event, subtask } });
    return `${blocks(`## ${subtask ? `${code(subtask)} · ${what}` : what}`, body)}\n\n`;
  });
  await writeNotes(at, { path: log, content: parts.join(""), append: true }, settings);
}

const said = (decisions: Decision[]) =>
  bullets(decisions.map(({ question, answer }) => (question ? `${question} → ${answer}` : answer)));

/** What the user says has to reach every later hand-off, so it joins the state as well as the log. */
export function hear(steps: Steps, state: Unplanned, heard: Heard): Promise<void> {
  state.heard.push(heard);
  return record(steps, "heard", state, { role: "user", event: "answer", subtask: heard.subtask, body: said([heard]) });
}
