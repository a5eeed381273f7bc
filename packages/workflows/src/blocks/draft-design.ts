import type { Steps } from "@gatewright/core";
import { checkedPlan, type Plan, planProblems, planShape } from "@gatewright/dag";
import { listTree, nestedRepositories } from "@gatewright/git-guard";
import { z } from "zod";
import { type Commands, discoverCommands } from "../project/discover.js";
import { explorerPrompt, plannerPrompt } from "../text/prompts.js";
import { consult } from "./consult.js";
import { completeDesign, type Design, impactSchema, submoduleProblems, untouchableIn } from "./design.js";
import type { Requirements } from "./requirements.js";
import type { Aborted } from "./stop.js";
import { gitStep, type Workspace } from "./workspace.js";

const plannerShape = planShape.extend({
  approach: z.string().default("").describe("How the change will be made, and why this way"),
  breakingChanges: z.array(z.string()).default([]),
  risks: z.array(z.string()).default([]),
  rollback: z.string().default("").describe("How to undo it, if reverting the commit is not enough"),
  impact: z.array(impactSchema).default([]).describe("Each path that the change touches or must not touch, and why"),
});

export interface DesignOptions extends Workspace {
  /** The person's own plan. The planner is called only if it lacks a task's objective or files. */
  plan?: Plan;
  /** The repository's config. It outranks what is discovered, and a plan outranks it. */
  commands?: Commands;
  /** An earlier design. With no `feedback` it is only fitted to the base again, and no agent is called. */
  previous?: Design;
  feedback?: string;
  /** Paths that no design may change, whatever its plan says. */
  untouchable?: string[];
}

const isComplete = ({ tasks }: Plan) => tasks.every(({ objective, files }) => objective?.trim() && files?.length);

/** Makes a design for the requirements, with explorers and a planner where it needs them. It asks for no approval. */
export async function draftDesign(
  steps: Steps,
  requirements: Requirements,
  options: DesignOptions,
): Promise<{ status: "done"; design: Design } | Aborted> {
  const { base, plan: given, previous, feedback, language } = options;
  const known = await gitStep(steps, "project", async (repo) => {
    const { files, submodules } = await listTree(repo, base.tree);
    const found = await discoverCommands(repo, base.tree, files);
    const sources = [previous?.plan, given, options.commands, found];
    const first = <Key extends keyof Commands>(key: Key) =>
      sources.find((source) => source?.[key] !== undefined)?.[key];
    const nested = repo.root ? await nestedRepositories(repo) : [];
    return { submodules: [...submodules, ...nested], commands: { setup: first("setup"), checks: first("checks") } };
  });
  const finish = async (draft: Partial<Design> & { plan: Plan }, commands: Commands) => {
    const { goal = requirements.summary, acceptance = requirements.acceptance } = draft.plan;
    const untouchable = [...(draft.plan.untouchable ?? []), ...(options.untouchable ?? [])];
    const plan = { ...draft.plan, goal, acceptance, untouchable, setup: commands.setup, checks: commands.checks ?? [] };
    const design = await gitStep(steps, "design", async (repo) =>
      completeDesign({ ...draft, plan }, await listTree(repo, base.tree)),
    );
    return { status: "done" as const, design };
  };

  const misplaced = previous || !given ? [] : submoduleProblems(given, known);
  if (misplaced.length > 0) return { status: "aborted", reason: misplaced.join("\n") };
  if (previous && feedback === undefined) return finish(previous, known.commands);
  if (!previous && given && isComplete(given)) return finish({ plan: given }, known.commands);

  const findings = previous || given ? [] : await explore(steps, requirements, options);
  if (!Array.isArray(findings)) return findings;
  const unfinished = previous ? undefined : given;
  const output = checkedPlan(plannerShape).superRefine((draft, context) => {
    const plan = withGiven(draft, unfinished);
    const forbidden = [...untouchableIn(draft.impact), ...(options.untouchable ?? [])];
    const problems = [
      ...planProblems({ ...plan, untouchable: [...(plan.untouchable ?? []), ...forbidden] }),
      ...submoduleProblems(plan, known),
      ...(isComplete(plan) ? [] : ["Every task needs an objective and at least one file."]),
    ];
    for (const message of problems) context.addIssue({ code: "custom", message });
  });
  const { commands } = known;
  const prompt = plannerPrompt({ requirements, findings, commands, unfinished, previous, feedback, language });
  const reply = await consult(steps.scope("planner"), options, { role: "planner", tier: "strong", prompt, output });
  if (reply.status !== "done") return reply;

  const { approach, breakingChanges, risks, rollback, impact, ...planned } = reply.output;
  const plan = withGiven(planned, unfinished);
  // The planner's commands fill gaps. They replace the project's own only when the person asked for a revision.
  const [preferred, fallback] = previous ? [planned, commands] : [commands, planned];
  const settled = { setup: preferred.setup ?? fallback.setup, checks: preferred.checks ?? fallback.checks };
  return finish({ plan, approach, breakingChanges, risks, rollback, impact }, settled);
}

/** The person's plan, with its gaps filled from the planner's. Nothing that they wrote is changed. */
function withGiven(planned: Plan, given: Plan | undefined): Plan {
  if (!given) return planned;
  const filled = new Map(planned.tasks.map((task) => [task.id, task]));
  const tasks = given.tasks.map((task) => {
    const fill = filled.get(task.id);
    const files = task.files?.length ? task.files : fill?.files;
    return { ...fill, ...task, objective: task.objective?.trim() || fill?.objective, files };
  });
  return { ...planned, ...given, tasks };
}

async function explore(steps: Steps, requirements: Requirements, workspace: Workspace): Promise<string[] | Aborted> {
  const output = z.object({ findings: z.string().describe("What you found, with paths and names") });
  const stop = new AbortController();
  const explorers = steps.scope("explorers", { signal: stop.signal });
  let abort: Aborted | undefined;
  const look = async (focus: string | undefined, index: number) => {
    const prompt = explorerPrompt({ requirements, focus, language: workspace.language });
    const reply = await consult(explorers.scope(String(index + 1)), workspace, { role: "explorer", prompt, output });
    if (reply.status === "done") return reply.output.findings;
    abort = reply;
    stop.abort();
    return "";
  };
  try {
    const findings = await Promise.all(
      (requirements.explore.length > 0 ? requirements.explore : [undefined]).map(look),
    );
    return abort ?? findings;
  } catch (error) {
    if (abort) return abort;
    throw error;
  }
}
