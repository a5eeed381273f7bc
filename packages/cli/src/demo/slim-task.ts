import { slimTask } from "@gatewright/workflows";
import {
  type Demo,
  DISCOUNT,
  FAULTY_MONEY,
  LANDING,
  MONEY,
  PLAN,
  QUESTION,
  TASK,
  UNDERSTANDING,
  WORK,
} from "./script.js";

export const demo: Demo = {
  runs: [{ workflow: slimTask, input: { task: TASK, name: "receipts" } }],
  answers: {
    ...LANDING,
    gitignore: "append",
    question: "option-1",
    requirements: "approve",
    design: "approve",
    "scope-violation": "discard-extra",
  },
  model: {
    ...WORK,
    clarifier: [
      { output: { ...UNDERSTANDING, question: QUESTION } },
      { output: { ...UNDERSTANDING, assumptions: ["Receipts are plain text"] } },
    ],
    explorer: { output: { findings: "src/catalog.js has prices in cents. Tests use node:test and live in test/." } },
    planner: { output: PLAN },
    "document-reviewer": { output: { pass: true, issues: [] } },
    "implementer:money": FAULTY_MONEY,
    // The catalog is not in this task's files, so the scope check will stop it.
    "implementer:discount": {
      write: { ...DISCOUNT, "src/catalog.js": "export const prices = { tea: 400, scone: 205 };\n" },
    },
    fixer: MONEY,
  },
};
