import { z } from "zod";

const mark = z.number().min(0).max(10);

export const marksSchema = z.object({
  precision: mark.describe("Exact paths and changes, with nothing left to guess"),
  completeness: mark.describe("All of the task is covered"),
  verifiability: mark.describe("Each phase has a standard that can be checked"),
  dependencies: mark.describe("Each phase waits for all that it needs, and no more"),
  impact: mark.describe("The change is bounded, and touches nothing that it need not"),
});

type Marks = z.infer<typeof marksSchema>;

export const PASS_MARK = 8;

export const QUALITIES = marksSchema.keyof().options;

/** In percent. */
export const WEIGHTS: Marks = { precision: 30, completeness: 25, verifiability: 20, dependencies: 15, impact: 10 };

/** Rounded down to a tenth, so that no plan reaches the pass mark by rounding. */
export function totalOf(marks: Marks): number {
  const hundredths = QUALITIES.reduce((sum, name) => sum + marks[name] * WEIGHTS[name], 0);
  const floatingPointSlack = 1e-9;
  return Math.floor(hundredths / 10 + floatingPointSlack) / 10;
}
