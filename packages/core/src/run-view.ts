import type { Budget } from "./budget.js";
import type { Card } from "./card.js";
import type { JournalEvent } from "./events.js";
import { readMail } from "./inbox.js";
import { hasEnded, parseJournal, type RunState, replayJournal } from "./run-state.js";
import { type Store, unknownRun } from "./store.js";
import type { Usage } from "./usage.js";

/**
 * Where a run stands. `done` and `aborted` are final. `waiting` needs an answer; `interrupted` (by a signal or a crash)
 * and `failed` need a resume; `running` means that some other driver has it.
 */
export type RunView<Output = unknown> = {
  run: string;
  workflow: string;
  phase: string | null;
  /** The cards that are open. */
  cards: Card[];
  usage: Usage;
  /** The limits in force, if there are any. */
  budget?: Budget;
  /** ISO 8601. */
  startedAt: string;
  updatedAt: string;
  /** Whatever the host stored with the run. */
  meta?: unknown;
} & (
  | { status: "running" | "waiting" | "interrupted" }
  | { status: "done"; result: Output }
  | { status: "aborted"; reason: string }
  | { status: "failed"; error: { code: string; message: string } }
);

async function readEntries(store: Store, run: string): Promise<unknown[]> {
  const entries = await store.read(run);
  if (!entries) throw unknownRun(run);
  return entries;
}

export async function readState(store: Store, run: string): Promise<RunState> {
  return replayJournal(run, await readEntries(store, run));
}

export function viewOf(run: string, state: RunState, { leased = false, answered = [] as Card[] } = {}): RunView {
  const { started, lifecycle } = state;
  const cards = [...state.open.values()].map(({ card }) => card).filter((card) => !answered.includes(card));
  const base = { run, workflow: started.workflow, phase: state.visits.get("")?.phase ?? null };
  const rest = {
    cards,
    usage: state.usage,
    ...(Object.values(state.budget).some(Boolean) && { budget: state.budget }),
    startedAt: new Date(started.at).toISOString(),
    updatedAt: new Date(state.last.at).toISOString(),
    ...(started.meta !== undefined && { meta: started.meta }),
  };
  if (lifecycle.type === "run-finished") return { ...base, status: "done", ...rest, result: lifecycle.result };
  if (lifecycle.type === "run-aborted") return { ...base, status: "aborted", ...rest, reason: lifecycle.reason };
  if (leased) return { ...base, status: "running", ...rest };
  if (lifecycle.type === "run-failed") return { ...base, status: "failed", ...rest, error: lifecycle.error };
  const waiting = lifecycle.type === "run-paused" && answered.length === 0;
  return { ...base, status: waiting ? "waiting" : "interrupted", ...rest };
}

/** Reads where a run stands, changing nothing. Throws `unknown-run`, `journal-damaged` or `newer-format`. */
export async function readRun(store: Store, run: string): Promise<RunView> {
  return currentView(store, run, await readState(store, run));
}

export async function currentView(store: Store, run: string, read: RunState): Promise<RunView> {
  let state = read;
  if (hasEnded(state)) return viewOf(run, state);
  const leased = await store.isLeased(run);
  // The driver may have stopped since the first read, which would otherwise look like a crash.
  if (!leased && ["run-started", "run-resumed"].includes(state.lifecycle.type)) state = await readState(store, run);
  const { answers } = await readMail(store, run, state);
  return viewOf(run, state, { leased, answered: answers.map(({ card }) => card) });
}

/** What a run has remembered, for a host that is not driving it. */
export async function readMemos(store: Store, run: string): Promise<ReadonlyMap<string, unknown>> {
  return (await readState(store, run)).memos;
}

/** A run's whole journal, validated, for logs, reports and traces. */
export async function readEvents(store: Store, run: string): Promise<JournalEvent[]> {
  return parseJournal(run, await readEntries(store, run));
}
