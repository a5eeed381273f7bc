import { repoPathSchema } from "@gatewright/core";
import { z } from "zod";
import { requestShape } from "../blocks/index.js";

const ROUNDS = "Give a whole number from 1 to 100";

const flag = z.boolean().optional();
const rounds = z.int(ROUNDS).min(1, ROUNDS).max(100, ROUNDS).optional();

const shape = requestShape.extend({
  quick: flag,
  standard: flag,
  deep: flag,
  noPrompt: flag,
  noPlan: flag,
  noMulti: flag,
  noVerify: flag,
  dryRun: flag,
  think: flag,
  thinkHard: flag,
  mermaid: flag,
  discuss: flag,
  strictPlan: flag,
  noStrictPlan: flag,
  precisePlan: flag,
  planReview: flag,
  codePlan: flag,
  planDir: repoPathSchema.optional(),
  tdd: flag,
  review: flag,
  compact: flag,
  /** Specialists, by name. Every phase goes to one of them. */
  agents: z.array(z.string().trim().min(1)).min(1, "Name at least one specialist").optional(),
  iterate: rounds,
  guard: z.string().trim().min(1, "Give a command").optional(),
  ralph: flag,
  noRalph: flag,
  ralphMax: rounds,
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

export type Input = z.output<typeof inputSchema>;

const on = z.boolean();

export const optionsSchema = z.object({
  prompt: on,
  think: on,
  plan: on,
  verify: on,
  dryRun: on,
  mermaid: on,
  discuss: on,
  strict: on,
  precise: on,
  planReview: on,
  suggestReview: on,
  codePlan: on,
  tdd: on,
  review: on,
  compact: on,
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
export function optionsOf(input: Input): Options {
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
    tdd: given("tdd"),
    review: given("review"),
    compact: given("compact"),
    agents,
    verify: !input.noVerify,
    iterate,
    guard,
    ralphMax,
    ralph: input.ralph ? "on" : input.noRalph ? "off" : "offered",
  };
}
