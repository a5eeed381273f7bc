import { type Answer, answerSchema, checkAnswer } from "./card.js";
import { GatewrightError, parseOrThrow } from "./errors.js";
import { CANCEL_KEY } from "./inbox.js";
import { Journal } from "./journal.js";
import { hasEnded, standingOf } from "./run-state.js";
import { type RunView, readRun, readState } from "./run-view.js";
import { delay } from "./signals.js";
import type { Store } from "./store.js";

/**
 * Records an answer to an open card, from any process and even while the run is live. It does not drive the run: call
 * `resume` next. The first answer wins, and a refused one changes nothing.
 */
export async function answer(store: Store, given: Answer & { run: string; card: string }): Promise<void> {
  const { run, card: id } = given;
  const choice = parseOrThrow(answerSchema, given, { code: "invalid-input", what: "The answer" });
  const state = await readState(store, run);
  const card = state.open.get(id)?.card;
  if (card) {
    checkAnswer(card, choice);
    if (await store.post(run, id, choice)) return;
  }
  const others = [...state.open.keys()].filter((open) => open !== id);
  const next = others.length > 0 ? `Open now: ${others.join(", ")}.` : "No other card is open.";
  if (card || state.answers.has(id)) throw new GatewrightError("stale-card", `Card ${id} is already answered. ${next}`);
  if (state.voided.has(id)) throw new GatewrightError("stale-card", `Card ${id} no longer applies. ${next}`);
  throw new GatewrightError("unknown-card", `Run ${run} has no card ${JSON.stringify(id)}. ${next}`);
}

/** Ends a run as `aborted`, from any process, and resolves once its driver has stopped. Its journal is kept. */
export async function cancel(
  store: Store,
  run: string,
  { reason = "Cancelled.", signal }: { reason?: string; signal?: AbortSignal } = {},
): Promise<RunView> {
  if (hasEnded(await readState(store, run))) throw new GatewrightError("run-ended", `Run ${run} has already ended.`);
  await store.post(run, CANCEL_KEY, { reason });
  let lease = await store.acquire(run);
  for (; !lease; lease = await store.acquire(run)) await delay(50, signal);
  try {
    const state = await readState(store, run);
    if (!hasEnded(state))
      await new Journal(run, state, lease).record({ type: "run-aborted", reason, standing: standingOf(state) });
  } finally {
    await lease.release();
  }
  return readRun(store, run);
}

/**
 * Deletes a run's journal, even a damaged one, and refuses while the run is live. `cleanUp` runs first, with the run
 * locked, to delete whatever else the run owns; if it fails, the journal stays so that discarding can be tried again.
 */
export async function discard(store: Store, run: string, cleanUp?: () => Promise<void>): Promise<void> {
  const lease = await store.acquire(run);
  if (!lease) throw new GatewrightError("run-busy", `Run ${run} is being driven right now. Cancel it first.`);
  try {
    await cleanUp?.();
    await lease.remove();
  } finally {
    await lease.release();
  }
}
