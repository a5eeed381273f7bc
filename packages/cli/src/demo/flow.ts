import { flow } from "@gatewright/workflows";
import { type Demo, FAULTY_MONEY, LANDING, MONEY, PLAN, QUESTION, TASK, UNDERSTANDING, WORK } from "./script.js";

const plan = {
  ...PLAN,
  tasks: PLAN.tasks.map((task) => ({ ...task, standard: `${task.files[0]} exports it`, checklist: [task.objective] })),
};

const marks = (verifiability: number) => ({ precision: 8, completeness: 9, verifiability, dependencies: 9, impact: 9 });

export const demo: Demo = {
  runs: [{ workflow: flow, input: { task: TASK, name: "receipts", think: true, mermaid: true } }],
  answers: {
    ...LANDING,
    stages: "continue",
    prompt: "use-rewrite",
    question: "option-1",
    stage: "continue",
    plan: "approve",
  },
  show: ".plan/progress.md",
  model: {
    ...WORK,
    rewriter: {
      output: { score: 6, weaknesses: ["It does not say what a receipt looks like"], rewrite: UNDERSTANDING.summary },
    },
    explorer: {
      output: {
        findings: "src/catalog.js has prices in cents. Tests use node:test and live in test/.",
        decisions: [{ decision: "Rounding", clarity: 4 }],
        questions: [{ ...QUESTION, options: [...QUESTION.options, "Up to the cent"], recommended: 1 }],
      },
    },
    thinker: {
      output: {
        parts: PLAN.tasks.map(({ id, objective, dependsOn }) => ({ id, summary: objective, dependsOn })),
        risks: PLAN.risks,
        resources: ["src/catalog.js"],
        strategy: PLAN.approach,
        panel: ["Cashier", "Accountant", "Maintainer"],
      },
    },
    planner: { output: plan },
    scorer: [
      { output: { marks: marks(4), improvements: ["Say how each phase is checked"] } },
      { output: { marks: marks(8) } },
    ],
    // The real tests fail in stage 5. The first try at mending that is no better, and is reverted.
    "implementer:money": FAULTY_MONEY,
    fixer: [{ write: { "src/money.js": 'export const dollars = (cents) => "$" + cents / 100;\n' } }, MONEY],
  },
};
