import type { AgentCall, Steps } from "@gatewright/core";
import { type Plan, planShape, withoutDone } from "@gatewright/dag";
import { listTree, nestedRepositories } from "@gatewright/git-guard";
import { z } from "zod";
import { type Commands, discoverCommands } from "../project/discover.js";
import { explorerPrompt, plannerPrompt } from "../text/prompts.js";
import { consult, consultAll } from "./consult.js";
import { completeDesign, type Design, submoduleProblems } from "./design.js";
import { aroundThePlan, isComplete, plannerOutput } from "./planner-output.js";
import type { Requirements } from "./requirements.js";
import type { Aborted } from "./stop.js";
import { gitStep, type Workspace } from "./workspace.js";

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
  // With no planner of its own, a workflow's plans are plain ones, which the types have no way to say.
  const planner = options.planner ?? ({ shape: planShape } as unknown as Planner<P>);
  const { shape, prompt: adapt, problems, ...call } = planner;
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
  const { output, planOf } = plannerOutput(shape, {
    given: unfinished,
    previous: previous?.plan,
    finished,
    forbidden,
    submodules,
    problems,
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
