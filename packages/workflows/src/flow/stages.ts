import type { Options } from "./options.js";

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
