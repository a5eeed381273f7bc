import { GatewrightError } from "./errors.js";
import type { Steps } from "./steps.js";

/** Running out of rounds is an outcome of its own, so it can't be taken for success. */
export type LoopOutcome<State, Result> =
  { status: "done"; result: Result; rounds: number } | { status: "exhausted"; state: State; rounds: number };

/**
 * Repeats `round`, each time in a scope of its own, until it returns `{ done }` or `limit` rounds have run.
 * `{ again }` carries the state into the next round. Rounds count from 1, and each is journaled as it starts.
 */
export async function loop<State, Result>(
  steps: Steps,
  { limit, state: first }: { limit: number; state: State },
  round: (steps: Steps, state: State, round: number) => Promise<{ done: Result } | { again: State }>,
): Promise<LoopOutcome<State, Result>> {
  if (!Number.isSafeInteger(limit) || limit < 0) {
    throw new GatewrightError("invalid-input", `A loop's limit must be a whole number, not ${limit}.`);
  }
  let state = first;
  for (let rounds = 1; rounds <= limit; rounds++) {
    await steps.step(`round-${rounds}-started`, () => ({ round: rounds, limit }));
    const outcome = await round(steps.scope(`round-${rounds}`), state, rounds);
    if ("done" in outcome) return { status: "done", result: outcome.done, rounds };
    state = outcome.again;
  }
  return { status: "exhausted", state, rounds: limit };
}
