import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { type Aborted, consult, draftDesign, reviewLoop, sealOf, workspaceFor } from "../blocks/index.js";
import { blocks, describeDesign, firstSentence } from "../text/index.js";
import { finishedPhases } from "./finished.js";
import { isStop } from "./outcome.js";
import { planFiles, writePlanFiles } from "./plan-files.js";
import { problemsIn, specialistsOf } from "./plan-rules.js";
import { type FlowPlan, plannerShape } from "./plan-schema.js";
import { plannerPrompt, scorePrompt } from "./planning-prompts.js";
import { marksSchema, PASS_MARK, totalOf } from "./score.js";
import type { Planned, Unplanned } from "./state.js";
import { withTestCommands } from "./test-first.js";
import { wordsFor } from "./words.js";

/** With `--no-plan`: one task, which may change anything. No agent is called. */
export async function implicitPlan(steps: Steps, given: Unplanned): Promise<Planned | Aborted> {
  const objective = given.requirements.summary || given.requirements.request;
  const plan = { goal: firstSentence(objective), tasks: [{ id: "task", objective, files: ["./"], dependsOn: [] }] };
  const state = await draft(steps, { ...given, plan });
  return isStop(state) ? state : writePlanFiles(steps.scope("files"), state);
}

const scoreSchema = z.object({ marks: marksSchema, improvements: z.array(z.string()).default([]) });

/** Stage 3, up to its card: the planner drafts and a fresh scorer marks, until the plan has the pass mark. */
export async function planAndScore(steps: Steps, given: Unplanned): Promise<Planned | Aborted> {
  const { language } = given.settings;
  const say = wordsFor(language);
  const first = await draft(steps.scope("first"), given);
  if (isStop(first)) return first;

  const scored = await reviewLoop<Planned>(steps.scope("scoring"), {
    draft: first,
    name: say.flow.plan.name,
    describe: ({ design }) => describeDesign(say, design),
    mayOverrule: false,
    language,
    async review(at, state) {
      const of = sealOf(state.design.plan);
      if (state.score?.of === of && state.score.total >= PASS_MARK) return { issues: [] };
      const call = { role: "scorer", tier: "strong", prompt: scorePrompt(state), output: scoreSchema } as const;
      const marked = await consult(at.scope("scorer"), workspaceFor(state), call);
      if (marked.status !== "done") return { stop: marked };
      const { marks, improvements } = marked.output;
      const total = totalOf(marks);
      const issues = total >= PASS_MARK ? [] : [say.flow.plan.tooLow(total), ...improvements];
      return { issues, draft: { ...state, score: { of, total, marks } } };
    },
    async revise(at, state, issues, guidance) {
      const change = blocks(guidance, ...issues);
      const revised = await draft(at, { ...state, change, keepCommands: guidance === undefined });
      return isStop(revised) ? { stop: revised } : { draft: revised };
    },
  });
  if (isStop(scored)) return scored;
  return given.options.strict ? scored.draft : writePlanFiles(steps.scope("files"), scored.draft);
}

/** Makes the design, or makes the `change` to it. With neither to do, it is only fitted to the repository again. */
async function draft(steps: Steps, { change, keepCommands, ...state }: Unplanned): Promise<Planned | Aborted> {
  const { settings, options, requirements, design: previous } = state;
  const finished = previous ? [...(await finishedPhases(steps, previous.plan))] : [];
  const stillToDo = ({ tasks }: FlowPlan) => tasks.filter(({ id }) => !finished.includes(id));
  const wanted = { ...requirements, summary: requirements.summary || requirements.request };
  const drafted = await draftDesign<FlowPlan>(steps.scope("draft"), wanted, {
    ...workspaceFor(state),
    plan: state.plan,
    previous,
    feedback: change,
    findings: state.findings,
    commands: settings.config,
    keepCommands,
    finished,
    untouchable: Object.values(planFiles(options)),
    planner: {
      shape: plannerShape,
      thinkingTokens: options.thinkingTokens,
      prompt: (usual) => plannerPrompt(state, usual, specialistsOf(state)),
      problems: (plan) => (options.plan ? problemsIn(stillToDo(plan), state) : []),
    },
  });
  if (drafted.status !== "done") return drafted;
  return { ...state, design: { ...drafted.design, plan: withTestCommands(drafted.design.plan) } };
}
