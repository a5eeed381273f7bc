import { inScope, repoPathSchema } from "@gatewright/core";
import { z } from "zod";
import { limitTasks } from "./limits.js";
import { atLine, invalidPlan, quote } from "./problems.js";
import { respell } from "./spelling.js";
import { inspectGraph, type Problems } from "./task-graph.js";

const EXAMPLE = '{"tasks": [{"id": "a"}, {"id": "b", "dependsOn": ["a"]}]}';

const idSchema = z.preprocess(
  (id: string | number) => (Number.isFinite(id) ? String(id) : id),
  z.string("An id must be given, as a string or a number").trim().min(1, "An id can't be empty"),
);

const commandSchema = z.string().trim().min(1, "A command can't be empty");

const minutesSchema = z.preprocess(
  (given: number | string) => (typeof given === "string" && /^\d+(\.\d+)?$/.test(given.trim()) ? Number(given) : given),
  z.number("Give a number of minutes, such as 5").nonnegative(),
);

/** One task of a plan as a plain object schema, to `.extend()`. It takes its keys only as they are spelled here. */
export const taskShape = z.object({
  id: idSchema.describe("A short name that no other task has, such as add-backoff."),
  objective: z.string().optional().describe("What to build, in enough detail for someone who sees only this task."),
  files: z
    .array(repoPathSchema)
    .optional()
    .describe(
      "Every path that the task may create, change or delete, from the repository's root. A folder ends in /. " +
        "No globs. A manifest such as package.json brings its lock file.",
    ),
  dependsOn: z
    .array(idSchema)
    .overwrite((ids) => [...new Set(ids)])
    .default(() => [])
    .describe("The ids of the tasks whose results this one needs. They must not form a cycle."),
  commands: z
    .array(commandSchema)
    .optional()
    .describe("Shell commands that the task must run besides the checks, such as one that adds a package."),
  estimateMinutes: minutesSchema.optional().describe("How long the task is likely to take, in minutes."),
  acceptance: z
    .array(z.string())
    .optional()
    .describe("Statements that can be checked, and hold once this task is done."),
  done: z.boolean().optional().describe("True only for work that was finished or called off before the plan runs."),
});

/** The plan file as a plain object schema, with no graph check. `.extend()` it, then pass it to `checkedPlan`. */
export const planShape = z.object(
  {
    goal: z.string().optional().describe("What the whole change achieves, in one sentence."),
    acceptance: z.array(z.string()).optional().describe("Statements that can be checked, and hold once it is done."),
    setup: z.string().optional().describe("The shell command that prepares a fresh checkout, such as npm ci."),
    checks: z
      .array(commandSchema)
      .optional()
      .describe("Shell commands that must pass. Leave this out to have them discovered; an empty list means none."),
    untouchable: z.array(repoPathSchema).optional().describe("Paths, folders or globs that no task may change."),
    tasks: z
      .array(respelled(taskShape), `A plan needs a list of tasks, as in ${EXAMPLE}`)
      .describe("At least one task. Those with no dependency between them may run at the same time."),
  },
  `A plan is an object, such as ${EXAMPLE}`,
);

/** A valid plan. Each task has `dependsOn`; any other field that was not given is absent. */
export type Plan = z.output<typeof planShape>;

/** One task of a `Plan`. */
export type PlanTask = z.output<typeof taskShape>;

/** Adds all of `planSchema`'s checks, of spelling, graph and paths, to a schema made by extending `planShape`. */
export function checkedPlan<Shape extends z.ZodObject & z.ZodType<Plan>>(shape: Shape) {
  return respelled(shape).superRefine((plan, context) => {
    for (const [message, task] of findProblems(plan)) context.addIssue({ code: "custom", message, params: { task } });
  });
}

/** The plan file, with its graph and paths checked. Parsing its own output changes nothing. */
export const planSchema = checkedPlan(planShape);

/** What is wrong with a plan's graph and paths, as messages for a person or a planner. Empty if nothing is. */
export function planProblems(plan: Pick<Plan, "tasks" | "untouchable">): string[] {
  return [...findProblems(plan).keys()];
}

function findProblems({ tasks, untouchable }: Pick<Plan, "tasks" | "untouchable">): Problems {
  if (tasks.length === 0) return new Map([[`It has no tasks. Give at least one, as in ${EXAMPLE}`, undefined]]);
  const { problems } = inspectGraph(tasks);
  if (!untouchable?.length) return problems;
  const mayChange = inScope({ allow: ["./"], deny: untouchable });
  for (const [index, { id, files = [] }] of tasks.entries()) {
    for (const path of files.filter((file) => !mayChange(file))) {
      const problem = `Task ${quote(id)} lists ${quote(path)}, which is untouchable. Take it out of one of the lists.`;
      problems.set(problem, index);
    }
  }
  return problems;
}

/**
 * Validates a plan. Throws `invalid-plan`, naming the cycle, unknown id, duplicate id, path or key, or `too-large` past
 * 100,000 tasks. `what` is how the message refers to the plan, and `lines` gives the line of each task in its file.
 */
export function parsePlan(
  value: unknown,
  { what = "The plan", lines }: { what?: string; lines?: () => readonly (number | undefined)[] } = {},
): Plan {
  const { tasks } = Object(respell(value, planShape.shape, () => {}));
  if (Array.isArray(tasks)) limitTasks(tasks.length, what);
  const { data, error } = planSchema.safeParse(value);
  if (data) return data;
  const lineOf = lines?.();
  const problems = error.issues.map((issue) => {
    const { path, message } = issue;
    const task = path[0] === "tasks" ? path[1] : issue.code === "custom" && issue.params?.task;
    const line = typeof task === "number" ? lineOf?.[task] : undefined;
    return atLine(line, path.length === 0 ? message : `${z.core.toDotPath(path)}: ${message}`);
  });
  throw invalidPlan(what, problems, { cause: error });
}

/** Lets a schema made by extending `taskShape` take keys as the plan file does: by their usual other names, or `null`. */
export function respelled<Shape extends z.ZodObject>(schema: Shape) {
  return z.preprocess(
    (value: z.input<Shape>, context) =>
      respell(value, schema.shape, (message) => context.addIssue({ code: "custom", message })),
    schema,
  );
}
