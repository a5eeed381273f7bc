import { defineWorkflow, fence, type Workflow } from "@gatewright/core";
import {
  abortKeepingWork,
  approveDesign,
  askAbout,
  checkRequest,
  deliverProject,
  executeProject,
  finishedTasks,
  type HostParts,
  requested,
  requestOf,
  settle,
  takeBase,
  writeNotes,
} from "../blocks/index.js";
import { blocks, code, describeRequirements, list, offer, section, text } from "../text/index.js";
import { hear, record, said, withAllSaid } from "./log.js";
import { agreeOnPlan, commandsOf } from "./plan.js";
import {
  built,
  inputSchema,
  LOGS,
  outputSchema,
  planned,
  type TaskReviewInput,
  type TaskReviewResult,
  toPlan,
} from "./state.js";
import { performSubtask } from "./subtask.js";
import { shouldReview, type Workload } from "./trigger.js";
import { wordsFor } from "./words.js";

const declaration = defineWorkflow({
  name: "task-review",
  version: 1,
  start: "clarify",
  output: outputSchema,
  phases: {
    clarify: { input: inputSchema, next: ["plan"] },
    plan: { input: toPlan, next: ["approve", "execute"] },
    approve: { input: planned, next: ["plan", "execute"] },
    execute: { input: planned, next: ["plan", "approve", "confirm", "deliver"] },
    confirm: { input: built, next: ["plan", "deliver"] },
    deliver: { input: built, next: ["approve"] },
  },
});

/** task-review with a host's own auditors, way to open a pull request, or lists of complaints. */
export function createTaskReview({
  complaints,
  ...host
}: HostParts & Pick<Workload, "complaints"> = {}): Workflow<TaskReviewInput, TaskReviewResult> {
  return declaration.implement(
    {
      async clarify(ctx, { feedback, ...input }) {
        const settings = await settle(ctx, "settings", { ...input, concurrency: input.concurrency ?? 1 });
        const { language, time } = settings;
        const { team } = wordsFor(language);
        const base = await takeBase(ctx, "base", settings);
        const request = requestOf(input);
        const { reasons } = shouldReview({ messages: [request, ...feedback], complaints });
        const given = { ...requested(request), summary: request, decisions: feedback.map((answer) => ({ answer })) };
        const asked = input.plan
          ? ({ status: "done", requirements: given } as const)
          : await askAbout(ctx, given, { base, language, role: "coordinator", tier: "strong" });
        if (asked.status !== "done") return ctx.abort(asked.reason);

        const { requirements } = asked;
        const log = `${LOGS}task-review-${time.replace(/[-:]/g, "").replace(" ", "-")}.md`;
        const confirm = reasons.some(({ kind }) => kind === "complaints");
        const state = { settings, base, include: [], requirements, log, confirm, trusted: [], objections: [] };
        const why = section(team.triggers, list(reasons.map(({ kind, detail }) => `${code(kind)}: ${text(detail)}`)));
        await writeNotes(
          ctx.scope("title"),
          { path: log, content: `${blocks(`# ${team.title}`, time, why)}\n\n` },
          settings,
        );
        const body = blocks(fence(request), said(requirements.decisions));
        await record(ctx, "request", state, { role: "user", event: "request", body });
        return ctx.goto("plan", { ...state, plan: input.plan });
      },

      async plan(ctx, input) {
        const agreed = await agreeOnPlan(ctx, input);
        if (agreed.status !== "done") return ctx.abort((await abortKeepingWork(ctx, input.settings.language)).reason);
        // A model may approve a plan, but only a person may approve a command that a model made up.
        const { design, trusted } = agreed.state;
        return ctx.goto(
          commandsOf(design.plan).every((each) => trusted.includes(each)) ? "execute" : "approve",
          agreed.state,
        );
      },

      async approve(ctx, state) {
        const { language } = state.settings;
        const { option, text, include } = await approveDesign(
          ctx,
          state,
          offer(wordsFor(language), { revise: "required" }),
        );
        if (option === "abort") return ctx.abort((await abortKeepingWork(ctx, language)).reason);
        if (option === "approve")
          return ctx.goto("execute", { ...state, include, trusted: commandsOf(state.design.plan) });
        await hear(ctx, state, { answer: text });
        return ctx.goto("plan", { ...state, change: text });
      },

      async execute(ctx, given) {
        const executed = await executeProject(ctx, given, (state) => ({
          perform: (steps, hand) => performSubtask(steps, hand, state),
        }));
        if (executed.status === "aborted") return ctx.abort(executed.reason);
        const state = executed.project;
        if (executed.status === "rolled-back") return ctx.goto("approve", state);
        if (executed.status === "done")
          return ctx.goto(state.confirm ? "confirm" : "deliver", { ...state, tree: executed.tree });
        const change = executed.objections.map(({ task, reason }) => `${task}: ${reason}`).join("\n\n");
        const objections = [...state.objections, ...executed.objections.map(({ task }) => task)];
        return ctx.goto("plan", { ...state, change, objections });
      },

      async confirm(ctx, state) {
        const { settings, design, base, tree } = state;
        const say = wordsFor(settings.language);
        const finished = await finishedTasks(ctx, "finished", design.plan);
        const done = finished.map(
          ({ id, summary, paths }) => `${code(id)}: ${text(summary)} (${paths.map(code).join(", ")})`,
        );
        const { option, text: complaint } = await ctx.gate("confirmation", {
          needsPerson: true,
          title: say.team.confirmTitle,
          body: blocks(list(done), say.team.read, fence(`git diff ${base.tree} ${tree}`, "sh")),
          subject: { tree, finished },
          options: offer(say, { confirm: true, reject: "required", abort: true }),
        });
        if (option === "abort") return ctx.abort((await abortKeepingWork(ctx, settings.language)).reason);
        if (option === "reject") {
          await hear(ctx, state, { answer: complaint });
          return ctx.goto("plan", { ...state, change: complaint });
        }
        await record(ctx, "confirmed", state, { role: "user", event: "confirmed" });
        return ctx.goto("deliver", state);
      },

      async deliver(ctx, state) {
        const { requirements } = await withAllSaid(ctx, "said", state);
        const task = blocks(
          requirements.request,
          describeRequirements(wordsFor(state.settings.language), requirements),
        );
        const delivered = await deliverProject(ctx, state, { ...host, brief: { task } });
        if (delivered.status === "rolled-back") return ctx.goto("approve", state);
        return delivered.status === "done"
          ? ctx.done({ ...delivered.landing, log: state.log })
          : ctx.abort(delivered.reason);
      },
    },
    { preflight: async (input, host) => void (await checkRequest(input, host, [LOGS])) },
  );
}

/** A coordinator plans, executors work, and a reviewer judges the plan and every output. */
export const taskReview = createTaskReview();
