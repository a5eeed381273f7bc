import { align } from "@gatewright/workflows";
import type { Demo } from "./script.js";

const draft = (more: string[]) => ({
  output: {
    task_goal: "A basket can be printed as a receipt, with 10% off orders of $20 or more.",
    acceptance_criteria: [
      { name: "functionality", description: "Before the commit, a test shows that six teas total $18.90" },
      { name: "no_regression", description: "Before the commit, npm test passes with test/catalog.test.js unchanged" },
      { name: "style_compliant", description: "At review, new files are ES modules with named exports" },
    ],
    in_scope: ["Formatting a receipt as text", "The discount"],
    out_of_scope: ["Changing prices", ...more],
    always_do: ["Keep amounts in whole cents"],
    ask_first: ["Adding a package"],
    never_do: [],
  },
});

export const demo: Demo = {
  runs: [{ workflow: align, input: { task: "Add receipts, with 10% off orders of $20 or more", explore: true } }],
  answers: {
    alignment: ["adjust", "confirm"],
    "alignment-adjust": { option: "boundary", text: "Leave tax out of it" },
  },
  show: ".lazygophers/*/align.json",
  model: {
    namer: ({ prompt }) => ({ output: { id: prompt.includes('language "zh') ? "打印小票" : "receipts" } }),
    explorer: {
      output: {
        task_related: { modules: ["src"], files: ["src/catalog.js"], patterns: ["Prices are whole cents"] },
        code_style: {
          naming: "camelCase",
          indentation: "Two spaces, double quotes",
          imports: "ES modules, with .js extensions",
          error_handling: "Plain throws",
        },
      },
    },
    aligner: [draft([]), draft(["Tax"])],
  },
};
