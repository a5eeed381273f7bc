// A workflow of your own, made of blocks: the planner marks each task's risk, and a jury votes on the risky ones.
// Usage: gatewright run /path/to/jury.mjs "TASK"
import { defineWorkflow } from "gatewright";
import { checkedPlan, planShape, taskShape } from "gatewright/dag";
import { blocks, catalogue, inLanguage, material } from "gatewright/text";
import {
  abortKeepingWork,
  approveDesign,
  checkRequest,
  deliverProject,
  designSchema,
  draftDesign,
  executeProject,
  gitStep,
  landingSchema,
  previewDiff,
  projectSchema,
  requested,
  requestOf,
  requestShape,
  reviewLoop,
  settle,
  takeBase,
  vote,
  workspaceOf,
} from "gatewright/workflows";
import { z } from "zod";

const risk = z.enum(["high", "low"]).describe("High if a mistake here could lose data or let someone in");
const shape = planShape.extend({ tasks: z.array(taskShape.extend({ risk })) });
// A phase gets only what its schema names, so the project's must name `risk` too.
const project = projectSchema.extend({
  design: designSchema.extend({ plan: checkedPlan(shape) }),
  request: z.string(),
});

const words = catalogue({
  en: { underReview: (id) => `Risky task ${id}` },
  zh: { underReview: (id) => `高风险任务 ${id}` },
});

const JURORS = ["tester", "maintainer", "security-reviewer"];

export default defineWorkflow({
  name: "jury",
  version: 1,
  start: "design",
  output: landingSchema,
  phases: {
    design: { input: requestShape, next: ["approve"] },
    approve: { input: project, next: ["build"] },
    build: { input: project, next: ["approve"] },
  },
}).implement(
  {
    async design(ctx, input) {
      const request = requestOf(input);
      const settings = await settle(ctx, "settings", input);
      const base = await takeBase(ctx, "base", settings);
      const drafted = await draftDesign(ctx.scope("draft"), requested(request), {
        base,
        plan: input.plan,
        language: settings.language,
        commands: settings.config,
        planner: { shape },
      });
      if (drafted.status !== "done") return ctx.abort(drafted.reason);
      return ctx.goto("approve", { request, settings, base, design: drafted.design });
    },

    async approve(ctx, state) {
      const { option, include } = await approveDesign(ctx, state);
      if (option === "approve") return ctx.goto("build", { ...state, include });
      return ctx.abort((await abortKeepingWork(ctx, state.settings.language)).reason);
    },

    async build(ctx, state) {
      const built = await executeProject(ctx.scope("execute"), state, (current) => ({
        perform: (steps, atHand) => performWithJury(steps, workspaceOf(current), atHand),
      }));
      if (built.status === "aborted") return ctx.abort(built.reason);
      if (built.status !== "done") return ctx.goto("approve", built.project);

      const finished = { ...built.project, tree: built.tree };
      const delivered = await deliverProject(ctx, finished, { brief: { task: state.request } });
      if (delivered.status === "rolled-back") return ctx.goto("approve", built.project);
      return delivered.status === "done" ? ctx.done(delivered.landing) : ctx.abort(delivered.reason);
    },
  },
  { preflight: checkRequest },
);

/** @returns {Promise<import("gatewright/workflows").Performed>} */
async function performWithJury(steps, workspace, { task, from, work }) {
  const { language } = workspace;
  const draft = await work(steps.scope("work"), { mayFail: false });
  if (task.risk === "low") return { status: "done" };

  return reviewLoop(steps.scope("jury"), {
    draft,
    task: task.id,
    name: words(language).underReview(task.id),
    language,
    async review(round, { tree }) {
      const diff = await gitStep(round, "diff", (repo) => previewDiff(repo, { from, to: tree }));
      const motion = blocks(material("The task", task.objective), material("The change", diff), inLanguage(language));
      const voters = JURORS.map((role) => ({ role, tree, prompt: `As the ${role}, do you accept this?\n\n${motion}` }));
      const voted = await vote(round.scope("vote"), workspace, voters);
      if (voted.status !== "done") return { stop: voted };
      return { issues: voted.carried ? [] : voted.ballots.filter(({ agree }) => !agree).map(({ reason }) => reason) };
    },
    revise: async (round, _draft, issues, guidance = "") => ({
      draft: await work(round, { feedback: blocks(...issues, guidance), mayFail: false }),
    }),
  });
}
