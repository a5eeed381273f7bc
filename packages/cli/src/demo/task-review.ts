import { taskReview } from "@gatewright/workflows";
import { type Demo, FAULTY_MONEY, LANDING, MONEY, PLAN, TASK, UNDERSTANDING, WORK } from "./script.js";

const accepted = { output: { problems: [] } };
const rejected = (aspect: string, problem: string, fix: string) => ({
  output: { problems: [{ aspect, problem, fix }] },
});
const ballot = (agree: boolean, reason: string) => ({ output: { agree, reason } });
const noObjection = { output: { makesSense: true } };

export const demo: Demo = {
  runs: [
    {
      workflow: taskReview,
      input: { task: TASK, name: "receipts", feedback: ["That's wrong", "You forgot the discount"] },
    },
  ],
  answers: { ...LANDING, confirmation: "confirm" },
  show: "_logs/*",
  model: {
    ...WORK,
    coordinator: [
      { output: UNDERSTANDING },
      { output: { ...PLAN, tasks: PLAN.tasks.map((task) => ({ ...task, dependsOn: [] })) } },
      { output: PLAN },
    ],
    reviewer: [
      rejected("dependencies", "receipt imports money and basket", "Make it wait for them, and basket for discount"),
      accepted,
    ],
    executor: noObjection,

    // The reviewer is right about money, so it is redone.
    "implementer:money": [FAULTY_MONEY, MONEY],
    "executor:money": [noObjection, { output: { disputes: false } }],
    "reviewer:money": [rejected("accuracy", "205 cents prints as $2.5", "Pad the cents to two digits"), accepted],
    "coordinator:money": { output: { instructions: "Pad the cents to two digits in src/money.js." } },

    // It is wrong about the discount, and is outvoted.
    "reviewer:discount": [
      rejected("accuracy", "Exactly $20.00 gets no discount", "Compare with >="),
      ballot(false, "The boundary has no test"),
    ],
    "executor:discount": [
      noObjection,
      { output: { disputes: true, reason: "Line 1 already compares with >=." } },
      ballot(true, "It uses >="),
    ],
    "coordinator:discount": ballot(true, "2000 cents gives 200 off"),
    "reviewer:basket": accepted,
    "reviewer:receipt": accepted,
  },
};
