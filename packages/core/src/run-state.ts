import type { AgentFailure } from "./agent.js";
import { type Budget, nothingSpent, type Spent, spend } from "./budget.js";
import type { Card, Choice } from "./card.js";
import { GatewrightError, parseOrThrow } from "./errors.js";
import { type Artifact, FORMAT, type JournalEvent, journalEventSchema } from "./events.js";
import { addCall, noUsage, type Usage } from "./usage.js";

type EventOf<Type> = Extract<JournalEvent, { type: Type }>;

/** Where one workflow stands: the run's own, or one called from inside it. */
export type Visit = EventOf<"phase-entered">;

/** Everything that the journal says about a run so far. */
export interface RunState {
  started: EventOf<"run-started">;
  /** The latest event about the run as a whole, which gives its status. */
  lifecycle: EventOf<`run-${string}`>;
  last: JournalEvent;
  visits: Map<string, Visit>;
  /** The position of the latest interruption that stopped work. */
  interruptedAt: number;
  /** Results by key. Only the current phase can be replayed, so earlier ones are let go. */
  results: Map<string, { seq: number; value?: unknown }>;
  open: Map<string, { seq: number; key: string; card: Card }>;
  answers: Map<string, { seq: number; answer: Choice }>;
  voided: Set<string>;
  /** By path, each with the key of the call whose workflow made it, unless that is the run's own. */
  artifacts: Map<string, { artifact: Artifact; call?: string }>;
  memos: Map<string, unknown>;
  usage: Usage;
  budget: Budget;
  budgetChanges: number;
  spent: Spent;
  /** The outage that held when the latest step of this phase finished, unless a card has been answered since. */
  outage?: AgentFailure;
}

export function initialState(started: EventOf<"run-started">): RunState {
  return {
    started,
    lifecycle: started,
    last: started,
    visits: new Map(),
    interruptedAt: -1,
    results: new Map(),
    open: new Map(),
    answers: new Map(),
    voided: new Set(),
    artifacts: new Map(),
    memos: new Map(),
    usage: noUsage,
    budget: started.budget ?? {},
    budgetChanges: 0,
    spent: nothingSpent,
  };
}

export function hasEnded({ lifecycle }: RunState): boolean {
  return lifecycle.type === "run-finished" || lifecycle.type === "run-aborted";
}

/** What the event that stops a run says about it. */
export function standingOf({ visits, usage, budget, open }: RunState) {
  const [oldest] = open.values();
  return { phase: visits.get("")?.phase ?? null, usage, budget, ...(oldest && { cardsSince: oldest.seq }) };
}

export function applyEvent(state: RunState, event: JournalEvent): void {
  state.last = event;
  switch (event.type) {
    case "phase-entered":
      if (event.key === "") {
        state.results.clear();
        state.visits.clear();
        state.outage = undefined;
      }
      state.visits.set(event.key, event);
      break;
    case "step-finished":
    case "step-dropped":
      if (event.type === "step-finished") {
        state.results.set(event.key, event);
        state.outage = event.outage;
      }
      for (const call of event.calls ?? []) {
        state.usage = addCall(state.usage, call.usage);
        state.spent = spend(state.spent, call);
      }
      break;
    case "budget-set":
      state.budget = event.budget;
      state.budgetChanges++;
      break;
    case "card-opened":
      state.open.set(event.card.id, event);
      break;
    case "card-answered":
      state.open.delete(event.card);
      state.answers.set(event.card, event);
      state.outage = undefined;
      break;
    case "card-voided":
      state.open.delete(event.card);
      state.voided.add(event.card);
      break;
    case "artifact-saved": {
      const { path, content, to, append } = event.artifact;
      const start = append ? (state.artifacts.get(path)?.artifact.content ?? "") : "";
      state.results.set(event.key, event);
      state.artifacts.set(path, { artifact: { path, content: start + content, to }, call: event.call });
      break;
    }
    case "value-remembered":
      state.results.set(event.key, event);
      state.memos.set(event.name, event.value);
      break;
    case "values-forgotten":
      state.results.set(event.key, event);
      for (const name of state.memos.keys()) if (name.startsWith(event.prefix)) state.memos.delete(name);
      break;
    case "progress-noted":
      state.results.set(event.key, event);
      break;
    default:
      state.lifecycle = event;
      if (event.type === "run-interrupted" && event.stoppedWork) state.interruptedAt = event.seq;
      if (!hasEnded(state)) break;
      for (const card of state.open.keys()) state.voided.add(card);
      state.open.clear();
  }
}

/** Validates a stored journal. Damage is reported with its line, and never repaired or skipped. */
export function parseJournal(run: string, entries: readonly unknown[]): JournalEvent[] {
  const format: unknown = Object(entries[0]).format;
  if (typeof format === "number" && format > FORMAT) {
    const message = `Run ${run} is stored in format ${format}, and this gatewright reads up to ${FORMAT}. Upgrade it.`;
    throw new GatewrightError("newer-format", message);
  }
  return entries.map((entry, index) => {
    const what = `Line ${index + 1} of the journal of run ${run}`;
    const event = parseOrThrow(journalEventSchema, entry, { code: "journal-damaged", what });
    if (event.seq === index) return event;
    const message = `${what} holds event ${event.seq} in place of ${index}: lines were removed or repeated.`;
    throw new GatewrightError("journal-damaged", message);
  });
}

export function replayJournal(run: string, entries: readonly unknown[]): RunState {
  const [first, ...rest] = parseJournal(run, entries);
  if (first?.type !== "run-started") {
    throw new GatewrightError("journal-damaged", `The journal of run ${run} has lost its first line.`);
  }
  const state = initialState(first);
  for (const event of rest) applyEvent(state, event);
  return state;
}
