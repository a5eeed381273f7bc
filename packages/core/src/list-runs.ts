import { setImmediate as nextTurn } from "node:timers/promises";
import { describeError, GatewrightError } from "./errors.js";
import { FORMAT, journalEventSchema } from "./events.js";
import { applyEvent, initialState, type RunState } from "./run-state.js";
import { currentView, type RunView, readState } from "./run-view.js";
import type { Store } from "./store.js";
import { noUsage } from "./usage.js";

const AT_ONCE = 32;
const MOST_READ_WHOLE = 100;

/** One run's first entry, and its last `count`. */
type Ends = (count: number) => ReturnType<NonNullable<Store["readEnds"]>>;

/**
 * Every run, newest first. One that can't be read is listed as `failed` with the reason, and hides no other. Past 100
 * runs, only the two ends of a stopped run's journal are read, so it takes `readRun` to find damage between them.
 */
export async function listRuns(store: Store): Promise<RunView[]> {
  const runs = await store.list();
  const readEnds = runs.length > MOST_READ_WHOLE && store.readEnds?.bind(store);
  const list = (run: string) =>
    listed(store, run, readEnds ? (count) => readEnds(run, count) : endsOfWhole(store, run));
  const views: RunView[] = [];
  for (let at = 0; at < runs.length; at += AT_ONCE) {
    views.push(...(await Promise.all(runs.slice(at, at + AT_ONCE).map(list))).flat());
    await nextTurn();
  }
  return views.sort((a, b) => (a.startedAt < b.startedAt ? 1 : -1));
}

/** A waiting run is asked for its ends twice, and is read once. */
function endsOfWhole(store: Store, run: string): Ends {
  let read: ReturnType<Store["read"]> | undefined;
  return async (count) => {
    read ??= store.read(run);
    const entries = (await read) ?? [];
    const inOrder = entries.every((entry, index) => Object(entry).seq === index);
    return inOrder ? { first: entries[0], last: entries.slice(-count) } : undefined;
  };
}

async function listed(store: Store, run: string, ends: Ends): Promise<RunView | []> {
  try {
    return await currentView(store, run, (await stateFromEnds(ends)) ?? (await readState(store, run)));
  } catch (error) {
    if (!GatewrightError.is(error)) throw error;
    const unknown = { workflow: "", phase: null, cards: [], usage: noUsage, startedAt: "", updatedAt: "" };
    return error.code === "unknown-run" ? [] : { run, ...unknown, status: "failed", error: describeError(error) };
  }
}

/** Enough of a stopped run's state for its view. `undefined` if anything about it is unusual. */
async function stateFromEnds(ends: Ends, count = 1): Promise<RunState | undefined> {
  const { first, last = [] } = (await ends(count)) ?? {};
  const [started, stop] = [first, last.at(-1)].map((entry) => journalEventSchema.safeParse(entry).data);
  if (started?.type !== "run-started" || started.format > FORMAT || !stop || !("standing" in stop) || !stop.standing) {
    return undefined;
  }
  const { phase, usage, budget, cardsSince = stop.seq } = stop.standing;
  const needed = stop.type === "run-finished" || stop.type === "run-aborted" ? 1 : stop.seq - cardsSince + 1;
  if (needed > count) return count === 1 ? stateFromEnds(ends, needed) : undefined;

  const state = initialState(started);
  for (const entry of last.filter((each) => String(Object(each).type).startsWith("card-"))) {
    const event = journalEventSchema.safeParse(entry).data;
    if (!event) return undefined;
    applyEvent(state, event);
  }
  if (phase !== null) state.visits.set("", { ...started, type: "phase-entered", key: "", phase, visit: 0 });
  applyEvent(state, stop);
  return Object.assign(state, { usage, budget });
}
