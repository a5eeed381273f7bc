import { inScope, type Steps } from "@gatewright/core";
import { z } from "zod";
import { consult, draftDesign, finishedTasks, reviewLoop, sealOf } from "../blocks/index.js";
import { blocks, describeDesign, findPlaceholders, firstSentence } from "../text/index.js";
import { planFiles } from "./plan-files.js";
import { plannerPrompt, scorePrompt } from "./prompts.js";
import { type FlowPlan, marksSchema, type Planned, plannerShape, type Unplanned } from "./state.js";
import { isStop, type Outcome, workspaceFor } from "./understand.js";
import { wordsFor } from "./words.js";

const PASS_MARK = 8;

/** In percent. */
export const WEIGHTS = { precision: 30, completeness: 25, verifiability: 20, dependencies: 15, impact: 10 };

export const qualities = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];

/** Rounded down to a tenth, so that no plan reaches the pass mark by rounding. */
const totalOf = (marks: z.infer<typeof marksSchema>) =>
  Math.floor(Math.round(qualities.reduce((sum, name) => sum + marks[name] * WEIGHTS[name], 0)) / 10) / 10;

/** The specialists that phases may go to: those that the person named, or else all of the host's. */
export function specialistsOf({ settings, options }: Unplanned) {
  const all = Object.entries(settings.config.specialists ?? {}).map(([name, { description }]) => ({
    name,
    description,
  }));
  return options.agents.length > 0 ? all.filter(({ name }) => options.agents.includes(name)) : all;
}

/** What keeps a plan from being one of flow's, whoever wrote it. */
export function problemsIn({ tasks }: FlowPlan, state: Unplanned): string[] {
  const { precise } = state.options;
  const names = specialistsOf(state).map(({ name }) => name);
  return tasks.flatMap(({ id, objective = "", files = [], standard, checklist, specialist, edits }) => {
    const own = inScope({ allow: files });
    const words = [
      objective,
      standard,
      ...checklist,
      ...edits.flatMap(({ where, change, expected }) => [where, change, expected]),
    ];
    return [
      (!standard.trim() || checklist.length === 0) && "needs a standard and a checklist",
      specialist && !names.includes(specialist) && `names ${JSON.stringify(specialist)}, who is not a specialist here`,
      precise && edits.length === 0 && "needs its edits, since the plan is to be precise",
      edits.some(({ path }) => !own(path)) && "has an edit outside its files",
      precise && findPlaceholders(words.join("\n")).length > 0 && "has a placeholder where content should be",
    ].flatMap((problem) => (problem ? `Phase ${JSON.stringify(id)} ${problem}.` : []));
  });
}

async function draft(steps: Steps, state: Unplanned, feedback?: string, byPerson = true): Promise<Outcome<Planned>> {
  const { settings, options, requirements, design: previous, findings } = state;
  const finished = previous ? await finishedTasks(steps, "finished", previous.plan) : [];
  const wanted = requirements.summary || requirements.request;
  const implicit = {
    goal: firstSentence(wanted),
    tasks: [{ id: "task", objective: wanted, files: ["./"], dependsOn: [] }],
  };
  const drafted = await draftDesign<FlowPlan>(
    steps.scope("draft"),
    { ...requirements, summary: wanted },
    {
      ...{ ...workspaceFor(state), previous, feedback, findings },
      plan: options.plan ? state.plan : implicit,
      commands: settings.config,
      keepCommands: !byPerson,
      finished: finished.map(({ id }) => id),
      untouchable: Object.values(planFiles(options)),
      planner: {
        shape: plannerShape,
        thinkingTokens: options.thinkingTokens,
        prompt: (usual) => plannerPrompt(state, usual, specialistsOf(state)),
        problems: (plan) =>
          options.plan
            ? problemsIn(
                { ...plan, tasks: plan.tasks.filter((task) => !finished.some(({ id }) => id === task.id)) },
                state,
              )
            : [],
      },
    },
  );
  return drafted.status === "done" ? { ...state, design: drafted.design, change: undefined } : drafted;
}

/** With `--no-plan`: one task, which may change anything. No agent is called. */
export const implicitPlan = (steps: Steps, state: Unplanned) => draft(steps, state);

/** Stage 3, up to its card: the planner drafts and a fresh scorer marks, until the plan has the pass mark. */
export async function planAndScore(steps: Steps, given: Unplanned): Promise<Outcome<Planned>> {
  const { language } = given.settings;
  const say = wordsFor(language);
  const first = await draft(steps.scope("first"), given, given.change);
  if (isStop(first)) return first;
  const output = z.object({ marks: marksSchema, improvements: z.array(z.string()).default([]) });

  const scored = await reviewLoop<Planned, Outcome<never>>(steps.scope("scoring"), {
    draft: first,
    name: say.flow.plan.name,
    describe: ({ design }) => describeDesign(say, design),
    mayOverrule: false,
    language,
    async review(at, state) {
      const of = sealOf(state.design.plan);
      if (state.score?.of === of && state.score.total >= PASS_MARK) return { issues: [] };
      const call = { role: "scorer", tier: "strong", prompt: scorePrompt(state), output } as const;
      const marked = await consult(at.scope("scorer"), workspaceFor(state), call);
      if (marked.status !== "done") return { stop: marked };
      const { marks, improvements } = marked.output;
      const total = totalOf(marks);
      const issues = total >= PASS_MARK ? [] : [say.flow.plan.tooLow(total), ...improvements];
      return { issues, draft: { ...state, score: { of, total, marks } } };
    },
    async revise(at, state, issues, guidance) {
      const revised = await draft(at, state, blocks(guidance, ...issues), guidance !== undefined);
      return isStop(revised) ? { stop: revised } : { draft: revised };
    },
  });
  return isStop(scored) ? scored : scored.draft;
}
