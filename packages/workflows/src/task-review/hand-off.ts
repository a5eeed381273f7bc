import type { FinishedTask, TaskAtHand } from "../blocks/index.js";
import { blocks, inLanguage, material } from "../text/index.js";
import type { Planned, Subtask, Unplanned } from "./state.js";

/** A subtask that is under way, in its run. */
export type Assigned = TaskAtHand<Subtask> & { state: Planned };

/** Where the run stands as some work passes from one role to another. */
export interface Situation extends Unplanned, Partial<Pick<Planned, "design">> {
  finished: FinishedTask[];
  current?: Subtask;
}

/** Takes stock afresh, since other subtasks finish while this one runs. */
export function situationOf({ state, task, finished }: Assigned): Situation {
  return { ...state, finished: finished(), current: task };
}

const part = (title: string, value: unknown) => material(title, value) || `## ${title}\n\nNone.`;

function outlineOf({ id, objective, input, output, dependsOn, files, checks }: Subtask) {
  return { id, goal: objective, input, output, dependsOn, files, checks };
}

/** The seven parts that every hand-off has. Of the discussion so far it carries only the path of the log. */
export function handOff({ requirements, design, heard, finished, current, log, settings }: Situation): string {
  const plan = design?.plan;
  const { request, summary, acceptance, assumptions, decisions } = requirements;
  return blocks(
    part("1. The whole request", { request, summary, acceptance }),
    part("2. All subtasks", plan?.tasks.map(outlineOf)),
    part("3. Finished work. A subtask's folder holds only the work that it depends on", finished),
    part("4. The current subtask", current),
    part("5. All that the user has said. It outranks everyone here", [...decisions, ...heard]),
    part("6. Project facts", plan && { facts: plan.facts, setup: plan.setup, checks: plan.checks }),
    part("7. Constraints", { rules: plan?.constraints, assumptions, untouchable: plan?.untouchable }),
    `The discussion so far is in your folder, at ${log}. Read it only if you need to know why something was decided.`,
    inLanguage(settings.language),
  );
}
