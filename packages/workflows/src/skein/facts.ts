import { inScope, repoPathSchema } from "@gatewright/core";
import { layers, planProblems } from "@gatewright/dag";
import { z } from "zod";
import { newIdSchema } from "./ids.js";
import { texts } from "./state.js";
import { UNTOUCHABLE } from "./task-file.js";

/* What the triager reports. The tier is for code to decide. */

const proposalSchema = z.object({
  id: z
    .string()
    .trim()
    .describe("A readable kebab-case slug, such as order-export. It names the branch and the folder"),
  name: z.string().nullish().describe("A short title"),
  desc: z.string().nullish().describe("What it is to achieve, in a few sentences"),
  deps: texts.describe("The ids of the tasks that must be finished first"),
  estimate: z.number().nonnegative().nullish().describe("In minutes of an agent's time, not a person's"),
});

const factsSchema = z.object({
  spot: z.object({ path: repoPathSchema, lines: z.int().nonnegative() }).nullish(),
  subsystems: texts,
  breaking: z.boolean(),
  tasks: z.array(proposalSchema).min(1),
  continues: z.object({ id: z.string().trim(), sure: z.boolean() }).nullish(),
  research: texts,
});

export type Proposal = z.infer<typeof proposalSchema>;
export type Facts = z.infer<typeof factsSchema>;

interface Known {
  /** The id that the person gave. */
  given?: string;
  active: string[];
  used: string[];
}

/** The facts, with the checks that the triager can put right. Its ids matter only if the work may be new. */
export function factsFor({ given, active, used }: Known) {
  return factsSchema.superRefine(({ tasks, continues }, context) => {
    if (given) return;
    const problems = continues?.sure
      ? []
      : [...planProblems({ tasks: graphOf(tasks, used) }), ...idProblems(tasks, used)];
    if (continues && !active.includes(continues.id)) problems.push('No active task has the id in "continues".');
    for (const message of problems) context.addIssue({ code: "custom", message });
  });
}

function idProblems(tasks: Proposal[], used: string[]): string[] {
  return tasks.flatMap(({ id }) => {
    const problem = used.includes(id) ? "It is taken" : newIdSchema.safeParse(id).error?.issues[0]?.message;
    return problem ? `The id "${id}" won't do. ${problem}.` : [];
  });
}

/** A dependency on a task that exists has no bearing on the order of the new ones. */
const graphOf = (tasks: Proposal[], used: string[]) =>
  tasks.map(({ id, deps }) => ({ id, dependsOn: deps.filter((dep) => !used.includes(dep)) }));

/** New tasks, each after those that it needs. */
export function inOrder(tasks: Proposal[], used: string[]): Proposal[] {
  const ids = layers(graphOf(tasks, used)).flat();
  return ids.flatMap((id) => tasks.filter((task) => task.id === id));
}

const mayChange = inScope({ allow: ["./"], deny: UNTOUCHABLE });

/** The one spot to change, unless it is a whole folder or may not be changed. */
export const spotIn = ({ spot }: Facts) =>
  spot && !spot.path.endsWith("/") && mayChange(spot.path) ? spot : undefined;
