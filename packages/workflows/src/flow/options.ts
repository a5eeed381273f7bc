import { repoPathSchema } from "@gatewright/core";
import { z } from "zod";
import { requestShape } from "../blocks/index.js";

const flag = z.boolean().optional();
const rounds = z.int("Give a whole number").min(1).max(100).optional();

const shape = requestShape.extend({
  ...{ quick: flag, standard: flag, deep: flag },
  ...{ noPrompt: flag, noPlan: flag, noMulti: flag, noVerify: flag, dryRun: flag },
  ...{ think: flag, thinkHard: flag, mermaid: flag, discuss: flag },
  ...{ strictPlan: flag, noStrictPlan: flag, precisePlan: flag, planReview: flag, codePlan: flag },
  planDir: repoPathSchema.optional(),
  ...{ tdd: flag, review: flag, compact: flag },
  /** Specialists, by name. Every phase goes to one of them. */
  agents: z.array(z.string().trim().min(1)).min(1).optional(),
  iterate: rounds,
  guard: z.string().trim().min(1).optional(),
  ...{ ralph: flag, noRalph: flag, ralphMax: rounds },
});

type Flag = keyof z.infer<typeof shape>;

const NEED_A_PLAN: Flag[] = ["plan", "strictPlan", "noStrictPlan", "precisePlan", "planReview", "codePlan", "deep"];

const CONTRADICTIONS: [Flag, Flag[]][] = [
  ["quick", ["standard", ...NEED_A_PLAN]],
  ["standard", ["deep"]],
  ["noPlan", NEED_A_PLAN],
  ["think", ["thinkHard"]],
  ["strictPlan", ["noStrictPlan"]],
  ["noVerify", ["iterate", "guard", "ralph", "ralphMax"]],
  ["noRalph", ["ralph", "ralphMax"]],
];

const MOST_AGENTS = 4;

const spelled = (name: string) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export const inputSchema = shape.superRefine((input, context) => {
  const refuse = (message: string) => context.addIssue({ code: "custom", message });
  if (!input.task && !input.plan) refuse("Give a task, a plan or both");
  for (const [one, others] of CONTRADICTIONS) {
    const other = input[one] && others.find((name) => input[name]);
    if (other) refuse(`${spelled(one)} contradicts ${spelled(other)}. Give only one of them`);
  }
  const { concurrency = 1, quick, noMulti } = input;
  if (concurrency > MOST_AGENTS) refuse(`flow runs at most ${MOST_AGENTS} agents at once. Lower --concurrency`);
  if (concurrency > 1 && (quick || noMulti)) refuse(`${quick ? "--quick" : "--no-multi"} contradicts --concurrency`);
});

/** What flow takes: each of its flags, in camel case. A `task`, a `plan` or both must be given. */
export type FlowInput = z.input<typeof inputSchema>;

const on = z.boolean();

export const optionsSchema = z.object({
  ...{ prompt: on, think: on, plan: on, verify: on, dryRun: on, mermaid: on, discuss: on },
  ...{ strict: on, precise: on, planReview: on, suggestReview: on, codePlan: on, tdd: on, review: on, compact: on },
  thinkingTokens: z.number().optional(),
  planDir: z.string(),
  agents: z.array(z.string()),
  concurrency: z.number(),
  iterate: z.number().optional(),
  guard: z.string().optional(),
  /** `offered` leaves it to the person, on the card for a failed stage. */
  ralph: z.enum(["on", "offered", "off"]),
  ralphMax: z.number(),
});

export type Options = z.infer<typeof optionsSchema>;

/** What the flags come to, with the preset spelled out. */
export function optionsOf(input: z.output<typeof inputSchema>): Options {
  const { quick = false, deep = false, planDir = ".plan", agents = [], iterate, guard, ralphMax = 10 } = input;
  const given = (...names: Flag[]) => names.some((name) => input[name]);
  return {
    prompt: !given("quick", "noPrompt"),
    think: given("deep", "think", "thinkHard", "mermaid", "discuss"),
    thinkingTokens: input.thinkHard ? 10_000 : given("deep", "think") ? 4000 : undefined,
    mermaid: given("deep", "mermaid"),
    discuss: given("deep", "discuss"),
    plan: !given("quick", "noPlan"),
    strict: !input.noStrictPlan,
    precise: given("deep", "precisePlan"),
    planReview: given("planReview"),
    suggestReview: deep,
    codePlan: given("codePlan"),
    planDir: planDir === "./" ? "" : planDir.replace(/\/?$/, "/"),
    dryRun: given("dryRun"),
    concurrency: quick || input.noMulti ? 1 : (input.concurrency ?? MOST_AGENTS),
    ...{ tdd: given("tdd"), review: given("review"), compact: given("compact"), agents },
    verify: !input.noVerify,
    ...{ iterate, guard, ralphMax },
    ralph: input.ralph ? "on" : input.noRalph ? "off" : "offered",
  };
}

export type Stage = "1" | "1.5" | "2" | "3" | "3.5" | "3.6" | "4" | "4.5" | "5" | "5.5" | "5.7";

/** The stages that may run. 1.5 and 5.5 also depend on what is found. */
export function stagesOf(options: Options): Stage[] {
  const { prompt, think, plan, planReview, codePlan, dryRun, ralph } = options;
  const verify = !dryRun && options.verify;
  const stages: [Stage, boolean][] = [
    ["1", prompt],
    ["1.5", true],
    ["2", think],
    ["3", plan],
    ["3.5", planReview],
    ["3.6", codePlan],
    ["4", !dryRun],
    ["4.5", !dryRun],
    ["5", verify],
    ["5.5", verify],
    ["5.7", verify && ralph === "on"],
  ];
  return stages.flatMap(([stage, runs]) => (runs ? stage : []));
}
