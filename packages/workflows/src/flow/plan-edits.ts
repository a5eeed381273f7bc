import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { maskSecrets } from "@gatewright/audit";
import { ifExists, type StepContext, type Steps } from "@gatewright/core";
import { planProblems } from "@gatewright/dag";
import type { Repository } from "@gatewright/git-guard";
import { gitStep, sealOf } from "../blocks/index.js";
import { finishedPhases } from "./finished.js";
import { planFiles } from "./plan-files.js";
import { problemsIn } from "./plan-rules.js";
import type { FlowPlan } from "./plan-schema.js";
import { readYaml, yamlPath } from "./plan-yaml.js";
import type { Planned } from "./state.js";

/** What a person has done to the plan by hand. It is empty if they have done nothing. */
export interface Edits {
  /** The design with the plan that is now in `plan.yaml`. */
  design?: Planned["design"];
  /** Why that file can't be used. */
  problem?: string;
  /** `task_plan.md`, as the run wrote it and as they left it. */
  document?: { before: string; after: string };
}

export async function readEdits(steps: Steps, state: Planned): Promise<Edits> {
  const { plan, problem, document } = await gitStep(steps, "files", async (repo, step) => ({
    ...(await readYaml(yamlPath(repo), state.design.plan)),
    document: await editedDocument(repo, step, planFiles(state.options).plan),
  }));
  if (!plan || sealOf(plan) === sealOf(state.design.plan)) return { problem, document };

  const finished = await finishedPhases(steps, plan);
  const stillToDo = plan.tasks.filter(({ id }) => !finished.has(id));
  const untouchable = Object.values(planFiles(state.options));
  const problems = [...planProblems({ ...plan, untouchable }), ...problemsIn(stillToDo, state)];
  return problems.length > 0 ? { problem: problems.join("\n") } : { design: redesigned(state, plan), document };
}

/** The table keeps only what the plan still names, so that a file which the person took out does not stay in scope. */
function redesigned({ design }: Planned, plan: FlowPlan): Planned["design"] {
  const paths = new Set(plan.tasks.flatMap(({ files = [] }) => files));
  const impact = design.impact.filter(({ path, action }) => action !== "untouchable" && paths.has(path));
  return { ...design, plan, impact, ordered: [] };
}

/** Editors change line ends and trailing spaces by themselves, and that is no edit. */
const wordsOf = (document: string) => document.trim().replace(/\s+/g, " ");

async function editedDocument({ root }: Repository, step: StepContext, path: string): Promise<Edits["document"]> {
  const written = step.artifacts().find((artifact) => artifact.path === path && artifact.to.includes("checkout"));
  if (!root || !written) return undefined;
  const after = await ifExists(readFile(join(root, path), "utf8"));
  if (after === undefined || wordsOf(after) === wordsOf(written.content)) return undefined;
  return { before: written.content, after: await maskSecrets(after) };
}
