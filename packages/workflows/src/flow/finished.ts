import type { Steps } from "@gatewright/core";
import { finishedTasks } from "../blocks/index.js";
import type { FlowPlan } from "./plan-schema.js";

/** The ids of the plan's phases that are finished, whichever plan of the run they were finished under. */
export async function finishedPhases(steps: Steps, plan: FlowPlan): Promise<Set<string>> {
  return new Set((await finishedTasks(steps, "finished", plan)).map(({ id }) => id));
}
