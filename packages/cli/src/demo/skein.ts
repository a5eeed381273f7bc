import { skein, skeinStart } from "@gatewright/workflows";
import { type Demo, LANDING, PLAN, QUESTION, TASK, UNDERSTANDING, WORK } from "./script.js";

const brief = {
  goal: UNDERSTANDING.summary,
  value: "Customers can see what they paid for.",
  boundary: ["Formatting a receipt as text", "The discount"],
  non_goals: ["Tax"],
  acceptance: UNDERSTANDING.acceptance,
  trade_offs: ["Rounding down favours the shop by under a cent"],
  contracts: ["Amounts stay in whole cents until they are printed"],
};

const sound = { need: [], boundaries: [], assumptions: [], scheduling: [], acceptance: [], failure: [], excess: [] };

export const demo: Demo = {
  runs: [
    { workflow: skein, input: { task: TASK } },
    { workflow: skeinStart, input: { id: "receipts" } },
  ],
  answers: { ...LANDING, question: "option-1", weakness: "accept", contract: "lock", prd: "confirm" },
  show: ".skein/*/task.json",
  model: {
    ...WORK,
    triager: {
      output: {
        subsystems: ["till"],
        breaking: false,
        tasks: [{ id: "receipts", name: PLAN.goal, desc: TASK, estimate: 10 }],
        research: ["How are prices stored?"],
      },
    },
    researcher: { output: { notes: "In whole cents, in src/catalog.js." } },
    brainstormer: [{ output: { ...brief, question: QUESTION } }, { output: brief }],
    planner: { output: { ...PLAN, tasks: PLAN.tasks.map((task) => ({ ...task, estimateMinutes: 2 })) } },
    griller: {
      output: {
        axes: {
          ...sound,
          failure: [{ weakness: "An item that is not in the catalog prints NaN.", fix: "Throw on it." }],
        },
      },
    },
  },
};
