import type { AgentScript, AskScript } from "@gatewright/adapters/scripted";

export const TASK = "Print a receipt for a basket, with 10% off orders of $20 or more";

export const ANSWERS: AskScript = {
  gitignore: "append",
  branch: "create",
  question: "option-1",
  requirements: "approve",
  design: "approve",
  "scope-violation": "discard-extra",
  commit: "commit",
  push: "keep-local",
};

const understanding = {
  summary: "Add a function that turns a basket of items into a printed receipt, with a discount on large orders.",
  acceptance: ["Each line shows an item and its price in dollars", "An order of $20.00 or more gets 10% off"],
};

const tasks = [
  { id: "money", objective: "Format cents as dollars.", files: ["src/money.js"] },
  { id: "discount", objective: "Work out the discount on a subtotal.", files: ["src/discount.js"] },
  { id: "basket", objective: "Total a basket, less its discount.", files: ["src/basket.js"], dependsOn: ["discount"] },
  {
    id: "receipt",
    objective: "Print a basket as a receipt, and test it.",
    files: ["src/receipt.js", "test/receipt.test.js"],
    dependsOn: ["money", "basket"],
  },
];

/** The first version forgets to pad the cents, which the receipt's test finds. */
const money = (cents: string) => `export const dollars = (cents) => "$" + Math.floor(cents / 100) + "." + ${cents};\n`;

const basket = `import { prices } from "./catalog.js";
import { discountOn } from "./discount.js";

export function total(items) {
  const subtotal = items.reduce((sum, item) => sum + prices[item], 0);
  return subtotal - discountOn(subtotal);
}
`;

const receipt = `import { total } from "./basket.js";
import { prices } from "./catalog.js";
import { dollars } from "./money.js";

export const receipt = (items) =>
  [...items.map((item) => item + " " + dollars(prices[item])), "total " + dollars(total(items))].join("\\n");
`;

const receiptTest = `import assert from "node:assert/strict";
import test from "node:test";
import { receipt } from "../src/receipt.js";

test("a receipt lists prices in dollars", () => {
  assert.equal(receipt(["tea", "scone"]), "tea $3.50\\nscone $2.05\\ntotal $5.55");
});

test("a large order gets 10% off", () => {
  assert.match(receipt(Array(6).fill("tea")), /total \\$18\\.90$/);
});
`;

export const MODEL: AgentScript = {
  clarifier: [
    {
      output: {
        ...understanding,
        question: { text: "How should a discount be rounded?", options: ["Down to the cent", "To the nearest cent"] },
      },
    },
    { output: { ...understanding, assumptions: ["Receipts are plain text"] } },
  ],
  explorer: { output: { findings: "src/catalog.js has prices in cents. Tests use node:test and live in test/." } },
  planner: {
    output: {
      goal: "Print receipts, with a discount on large orders",
      approach: "Keep amounts in whole cents, and turn them into dollars only when printing.",
      risks: ["Rounding may differ from the till's."],
      untouchable: ["package.json"],
      tasks,
    },
  },
  "document-reviewer": { output: { pass: true, issues: [] } },
  "implementer:money": { write: { "src/money.js": money("(cents % 100)") } },
  "implementer:discount": {
    write: {
      "src/discount.js": "export const discountOn = (cents) => (cents >= 2000 ? Math.floor(cents / 10) : 0);\n",
      // Not in this task's files, so the scope check will stop it.
      "src/catalog.js": "export const prices = { tea: 400, scone: 205 };\n",
    },
  },
  "implementer:basket": { write: { "src/basket.js": basket } },
  "implementer:receipt": { write: { "src/receipt.js": receipt, "test/receipt.test.js": receiptTest } },
  auditor: {
    output: { pass: true, issues: [], notes: "A scripted review. The failure in round 1 came from the real tests." },
  },
  fixer: { write: { "src/money.js": money('String(cents % 100).padStart(2, "0")') } },
};
