import type { Aborted } from "../blocks/index.js";

/** A person has stopped the run: on a block's card, which gives the reason, or on one of flow's own. */
export type Stopped = Aborted | "abort";

/** How a stage ends: with the state for the next one, or with the person's choice to stop. */
export type Outcome<State> = State | Stopped;

export function isStop(outcome: object | "abort"): outcome is Stopped {
  return outcome === "abort" || ("status" in outcome && outcome.status === "aborted");
}
