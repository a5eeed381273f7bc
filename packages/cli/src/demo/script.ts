import type { AgentScript, AskScript } from "@gatewright/adapters/scripted";
import type { Workflow } from "@gatewright/core";

/** One demo: the runs to make, in order, with what the model and the person say in them. */
export interface Demo {
  runs: { workflow: Workflow; input: Record<string, unknown> }[];
  model: AgentScript;
  answers: AskScript;
  /** A file of the workflow's own to show at the end, as a pattern for git. */
  show?: string;
}

export const TASK = "Print a receipt for a basket, with 10% off orders of $20 or more";

export const UNDERSTANDING = {
  summary: "Add a function that turns a basket of items into a printed receipt, with a discount on large orders.",
  acceptance: ["Each line shows an item and its price in dollars", "An order of $20.00 or more gets 10% off"],
};

export const QUESTION = {
  text: "How should a discount be rounded?",
  options: ["Down to the cent", "To the nearest cent"],
};

export const PLAN = {
  goal: "Print receipts, with a discount on large orders",
  approach: "Keep amounts in whole cents, and turn them into dollars only when printing.",
  risks: ["Rounding may differ from the till's."],
  untouchable: ["package.json"],
  tasks: [
    { id: "money", objective: "Format cents as dollars.", files: ["src/money.js"] },
    { id: "discount", objective: "Work out the discount on a subtotal.", files: ["src/discount.js"] },
    {
      id: "basket",
      objective: "Total a basket, less its discount.",
      files: ["src/basket.js"],
      dependsOn: ["discount"],
    },
    {
      id: "receipt",
      objective: "Print a basket as a receipt, and test it.",
      files: ["src/receipt.js", "test/receipt.test.js"],
      dependsOn: ["money", "basket"],
    },
  ],
};

const money = (cents: string) => ({
  write: { "src/money.js": `export const dollars = (cents) => "$" + Math.floor(cents / 100) + "." + ${cents};\n` },
});

/** It forgets to pad the cents, which the receipt's test finds. */
export const FAULTY_MONEY = money("(cents % 100)");
export const MONEY = money('String(cents % 100).padStart(2, "0")');

export const DISCOUNT = {
  "src/discount.js": "export const discountOn = (cents) => (cents >= 2000 ? Math.floor(cents / 10) : 0);\n",
};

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

/** What every demo's implementers and auditor do, unless it says otherwise. */
export const WORK: AgentScript = {
  "implementer:money": MONEY,
  "implementer:discount": { write: DISCOUNT },
  "implementer:basket": { write: { "src/basket.js": basket } },
  "implementer:receipt": { write: { "src/receipt.js": receipt, "test/receipt.test.js": receiptTest } },
  auditor: { output: { pass: true, issues: [], notes: "A scripted review. The checks are the project's real tests." } },
};

export const LANDING: AskScript = { branch: "create", commit: "commit", push: "keep-local" };
