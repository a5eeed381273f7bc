import type { AgentCall, Steps } from "@gatewright/core";
import { checkedPlan, type Plan, planProblems, planShape, withoutDone } from "@gatewright/dag";
import { listTree, nestedRepositories } from "@gatewright/git-guard";
import { z } from "zod";
import { type Commands, discoverCommands } from "../project/discover.js";
import { explorerPrompt, plannerPrompt } from "../text/prompts.js";
import { consult, consultAll } from "./consult.js";
import { completeDesign, type Design, impactSchema, submoduleProblems, untouchableIn } from "./design.js";
import type { Requirements } from "./requirements.js";
import type { Aborted } from "./stop.js";
import { gitStep, type Workspace } from "./workspace.js";

const aroundThePlan = z.object({
  approach: z.string().default("").describe("How the change will be made, and why this way"),
  breakingChanges: z.array(z.string()).default([]),
  risks: z.array(z.string()).default([]),
  rollback: z.string().default("").describe("How to undo it, if reverting the commit is not enough"),
  impact: z.array(impactSchema).default([]).describe("Each path that the change touches or must not touch, and why"),
});

/** A workflow's own planner, whose plans may have more fields. */
export interface Planner<P extends Plan> extends Partial<Pick<AgentCall<P>, "role" | "thinkingTokens">> {
  /** `planShape`, extended. */
  shape: z.ZodObject & z.ZodType<P>;
  /** Gets the usual prompt, and gives the one to send. */
  prompt?(usual: string): string;
  /** What else is wrong with a plan. The planner is told, and gets one repair. */
  problems?(plan: P): string[];
}

export interface DesignOptions<P extends Plan = Plan> extends Workspace {
  /** The person's own plan. The planner is called only if it lacks something, such as a task's objective or files. */
  plan?: Plan;
  /** The repository's config. It outranks what is discovered, and a plan outranks it. */
  commands?: Commands;
  /** An earlier design. With no `feedback` it is only fitted to the base again, and no agent is called. */
  previous?: Design<P>;
  feedback?: string;
  /** The feedback is not a person's, so it can't replace the setup and check commands. */
  keepCommands?: boolean;
  /** Tasks of `previous` that stay exactly as they are, so that they are not done again. */
  finished?: string[];
  /** What is already known about the code. With it, even if it is empty, no explorer is sent. */
  findings?: string[];
  /** Paths that no design may change, whatever its plan says. */
  untouchable?: string[];
  planner?: Planner<P>;
}

const isComplete = ({ tasks }: Plan) => tasks.every(({ objective, files }) => objective?.trim() && files?.length);

/**
 * Makes a design for the requirements, with explorers and a planner where it needs them. It asks for no approval.
 * `commands` are those that came from somewhere other than this call's planner.
 */
export async function draftDesign<P extends Plan = Plan>(
  steps: Steps,
  requirements: Requirements,
  options: DesignOptions<P>,
): Promise<{ status: "done"; design: Design<P>; commands: Commands } | Aborted> {
  const { base, previous, feedback, finished, language, untouchable: forbidden = [] } = options;
  const {
    shape,
    prompt: adapt,
    problems,
    ...call
  } = options.planner ?? ({ shape: planShape } as unknown as Planner<P>);
  const given = options.plan && withoutDone(options.plan);
  const { commands, submodules } = await surveyProject(steps, options);
  const finish = async (draft: Partial<Design> & { plan: P }, { setup, checks = [] } = commands) => {
    const { goal = requirements.summary, acceptance = requirements.acceptance, untouchable = [] } = draft.plan;
    const plan = { ...draft.plan, goal, acceptance, untouchable: [...untouchable, ...forbidden], setup, checks };
    const design = await gitStep(steps, "design", async (repo) =>
      completeDesign<P>({ ...draft, plan }, await listTree(repo, base.tree)),
    );
    return { status: "done" as const, design, commands };
  };

  const unfinished = previous ? undefined : given;
  const misplaced = unfinished ? submoduleProblems(unfinished, { submodules }) : [];
  if (misplaced.length > 0) return { status: "aborted", reason: misplaced.join("\n") };
  if (previous && feedback === undefined) return finish(previous);
  const ready: P | undefined = unfinished && isComplete(unfinished) ? shape.safeParse(unfinished).data : undefined;
  if (ready && !problems?.(ready).length) return finish({ plan: ready });

  const findings = options.findings ?? (previous || given ? [] : await explore(steps, requirements, options));
  if (!Array.isArray(findings)) return findings;
  const planOf = (draft: unknown) => withFinished(withGiven<P>(shape.parse(draft), unfinished), options);
  const whole = shape.extend(aroundThePlan.shape) as unknown as typeof planShape;
  const output = checkedPlan(whole).superRefine((draft, context) => {
    const plan = planOf(draft);
    const untouchable = [
      ...(plan.untouchable ?? []),
      ...untouchableIn(aroundThePlan.parse(draft).impact),
      ...forbidden,
    ];
    const found = [
      ...planProblems({ ...plan, untouchable }),
      ...submoduleProblems(plan, { submodules }),
      ...(isComplete(plan) ? [] : ["Every task needs an objective and at least one file."]),
      ...(plan.tasks.some(({ done }) => done) ? ["Leave out what is done, and mark no task as done."] : []),
      ...(problems?.(plan) ?? []),
    ];
    for (const message of found) context.addIssue({ code: "custom", message });
  });
  const usual = plannerPrompt({ requirements, findings, commands, unfinished, previous, feedback, finished, language });
  const question = { role: "planner", tier: "strong", ...call, prompt: adapt?.(usual) ?? usual, output } as const;
  const reply = await consult(steps.scope("planner"), options, question);
  if (reply.status !== "done") return reply;

  // The planner's commands fill gaps. They replace the project's own only when the person asked for a revision.
  const planned = reply.output;
  const [preferred, fallback] = previous && !options.keepCommands ? [planned, commands] : [commands, planned];
  const settled = { setup: preferred.setup ?? fallback.setup, checks: preferred.checks ?? fallback.checks };
  return finish({ ...aroundThePlan.parse(planned), plan: planOf(planned) }, settled);
}

function surveyProject(steps: Steps, { base, previous, plan, commands }: Omit<DesignOptions, "planner">) {
  return gitStep(steps, "project", async (repo): Promise<{ submodules: string[]; commands: Commands }> => {
    const { files, submodules } = await listTree(repo, base.tree);
    const sources = [previous?.plan, plan, commands, await discoverCommands(repo, base.tree, files)];
    const first = <Key extends keyof Commands>(key: Key) =>
      sources.find((source) => source?.[key] !== undefined)?.[key];
    const nested = repo.root ? await nestedRepositories(repo) : [];
    return { submodules: [...submodules, ...nested], commands: { setup: first("setup"), checks: first("checks") } };
  });
}

/** The person's plan, with its gaps filled from the planner's. Nothing that they wrote is changed. */
function withGiven<P extends Plan>(planned: P, given: Plan | undefined): P {
  if (!given) return planned;
  const filled = new Map(planned.tasks.map((task) => [task.id, task]));
  const tasks = given.tasks.map((task) => {
    const fill = filled.get(task.id);
    const files = task.files?.length ? task.files : fill?.files;
    return { ...fill, ...task, objective: task.objective?.trim() || fill?.objective, files };
  });
  return { ...planned, ...given, tasks };
}

/** Finished tasks come first, so that none is made to wait for a new one whose files overlap its own. */
function withFinished<P extends Plan>(planned: P, { previous, finished = [] }: DesignOptions<P>): P {
  if (!previous || finished.length === 0) return planned;
  const ids = new Set(finished);
  const { goal, acceptance, tasks } = previous.plan;
  const kept = tasks.filter(({ id }) => ids.has(id));
  return { ...planned, goal, acceptance, tasks: [...kept, ...planned.tasks.filter(({ id }) => !ids.has(id))] };
}

async function explore(steps: Steps, requirements: Requirements, workspace: Workspace): Promise<string[] | Aborted> {
  const output = z.object({ findings: z.string().describe("What you found, with paths and names") });
  const questions = (requirements.explore.length > 0 ? requirements.explore : [undefined]).map((focus) => ({
    role: "explorer",
    prompt: explorerPrompt({ requirements, focus, language: workspace.language }),
    output,
  }));
  const found = await consultAll(steps.scope("explorers"), workspace, questions);
  return found.status === "done" ? found.outputs.map(({ findings }) => findings) : found;
}
