import { checkedPlan, type Plan, planProblems, type planShape } from "@gatewright/dag";
import { z } from "zod";
import { impactSchema, submoduleProblems, untouchableIn } from "./design.js";

export const aroundThePlan = z.object({
  approach: z.string().default("").describe("How the change will be made, and why this way"),
  breakingChanges: z.array(z.string()).default([]),
  risks: z.array(z.string()).default([]),
  rollback: z.string().default("").describe("How to undo it, if reverting the commit is not enough"),
  impact: z.array(impactSchema).default([]).describe("Each path that the change touches or must not touch, and why"),
});

export const isComplete = ({ tasks }: Plan) =>
  tasks.every(({ objective, files }) => objective?.trim() && files?.length);

/** What a planner's answer must fit. */
interface Bounds<P extends Plan> {
  /** The person's own plan, which the planner may only fill in. */
  given?: Plan;
  previous?: P;
  /** Tasks of `previous` that stay as they are. */
  finished?: string[];
  forbidden: string[];
  submodules: string[];
  problems?(plan: P): string[];
}

/** The schema of a planner's answer, and `planOf`, which gives the plan that an answer comes to. It is that plan which is checked. */
export function plannerOutput<P extends Plan>(shape: z.ZodObject & z.ZodType<P>, bounds: Bounds<P>) {
  const planOf = (answer: unknown) => withFinished(withGiven<P>(shape.parse(answer), bounds.given), bounds);
  const whole = shape.extend(aroundThePlan.shape) as unknown as typeof planShape;
  const output = checkedPlan(whole).superRefine((answer, context) => {
    // Zod refines even an answer with a bad field, such as an absolute path. That has been reported already.
    if (!whole.safeParse(answer).success) return;
    const plan = planOf(answer);
    const untouchable = [
      ...(plan.untouchable ?? []),
      ...untouchableIn(aroundThePlan.parse(answer).impact),
      ...bounds.forbidden,
    ];
    const found = [...planProblems({ ...plan, untouchable }), ...submoduleProblems(plan, bounds)];
    if (!isComplete(plan)) found.push("Every task needs an objective and at least one file.");
    const answered = new Set(answer.tasks.map(({ id }) => id));
    const skipped = bounds.given?.tasks.filter(({ id }) => !answered.has(id)) ?? [];
    // A task that the planner skipped stays as it was given, which may be without a field that `shape` requires.
    if (!shape.safeParse(plan).success)
      found.push(...skipped.map(({ id }) => `Task "${id}" of the given plan is missing. Return it under that id.`));
    if (plan.tasks.some(({ done }) => done)) found.push("Leave out what is done, and mark no task as done.");
    for (const message of [...found, ...(bounds.problems?.(plan) ?? [])]) context.addIssue({ code: "custom", message });
  });
  return { output, planOf };
}

/** The person's plan, with its gaps filled from the planner's. Nothing that they wrote is changed. */
function withGiven<P extends Plan>(planned: P, given: Plan | undefined): P {
  if (!given) return planned;
  const filled = new Map(planned.tasks.map((task) => [task.id, task]));
  const tasks = given.tasks.map((task) => {
    const fill = filled.get(task.id);
    const files = task.files?.length ? task.files : fill?.files;
    return { ...fill, ...task, objective: task.objective?.trim() || fill?.objective, files };
  });
  return { ...planned, ...given, tasks };
}

/** Finished tasks come first, so that none is made to wait for a new one whose files overlap its own. */
function withFinished<P extends Plan>(planned: P, { previous, finished = [] }: Bounds<P>): P {
  if (!previous || finished.length === 0) return planned;
  const ids = new Set(finished);
  const { goal, acceptance, tasks } = previous;
  const kept = tasks.filter(({ id }) => ids.has(id));
  return { ...planned, goal, acceptance, tasks: [...kept, ...planned.tasks.filter(({ id }) => !ids.has(id))] };
}
