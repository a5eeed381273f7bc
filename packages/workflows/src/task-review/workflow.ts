import { defineWorkflow, type Workflow } from "@gatewright/core";
import {
  abortKeepingWork,
  approveDesign,
  askAbout,
  checkRequest,
  deliverProject,
  executeProject,
  type HostParts,
  oneAtATime,
  requested,
  requestOf,
  settle,
  takeBase,
} from "../blocks/index.js";
import { blocks, describeRequirements, offer } from "../text/index.js";
import { askForConfirmation } from "./confirmation.js";
import { hear, logPath, openLog, record } from "./log.js";
import { agreeOnPlan, commandsOf } from "./plan.js";
import {
  built,
  inputSchema,
  LOGS,
  outputSchema,
  type Planned,
  planned,
  type TaskReviewInput,
  type TaskReviewResult,
  toPlan,
  unplanned,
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
  const workflow = declaration.implement(
    {
      async clarify(ctx, { feedback, ...input }) {
        const settings = await settle(ctx, "settings", { ...input, concurrency: input.concurrency ?? 1 });
        const base = await takeBase(ctx, "base", settings);
        const request = requestOf(input);
        const { goal, acceptance = [], untouchable = [] } = input.plan ?? {};
        let requirements = {
          ...requested(request),
          summary: blocks(...new Set([request, goal])),
          acceptance,
          decisions: feedback.map((answer) => ({ answer })),
        };
        if (!input.plan) {
          const { language } = settings;
          const asked = await askAbout(ctx, requirements, { base, language, role: "coordinator", tier: "strong" });
          if (asked.status !== "done") return ctx.abort(asked.reason);
          requirements = asked.requirements;
        }

        const { reasons } = shouldReview({ messages: [request, ...feedback], complaints });
        const confirm = reasons.some(({ kind }) => kind === "complaints");
        const known = { settings, base, requirements, confirm, log: logPath(settings.time) };
        const state = unplanned.parse({ ...known, untouchable: [...untouchable, LOGS] });
        await openLog(ctx, state, reasons);
        return ctx.goto("plan", { ...state, plan: input.plan });
      },

      async plan(ctx, input) {
        const agreed = await agreeOnPlan(ctx, input);
        if (agreed.status !== "done") return ctx.abort(agreed.reason);
        // A model may approve a plan, but only a person may approve a command that a model made up.
        const { design, trusted } = agreed.state;
        const hasNewCommand = commandsOf(design.plan).some((command) => !trusted.includes(command));
        return ctx.goto(hasNewCommand || input.fromDesignCard ? "approve" : "execute", agreed.state);
      },

      async approve(ctx, state) {
        const { language } = state.settings;
        const revise = offer(wordsFor(language), { revise: "required" });
        const { option, text, include } = await approveDesign(ctx, state, revise);
        if (option === "abort") return ctx.abort((await abortKeepingWork(ctx, language)).reason);
        if (option === "revise") {
          await hear(ctx, state, { answer: text });
          return ctx.goto("plan", { ...state, change: text, fromDesignCard: true });
        }
        return ctx.goto("execute", { ...state, include, trusted: commandsOf(state.design.plan) });
      },

      async execute(ctx, given) {
        const executed = await executeProject(ctx, given, (state) => ({
          perform: (steps, hand) => performSubtask(steps, { ...hand, state }),
        }));
        if (executed.status === "aborted") return ctx.abort(executed.reason);
        const state = executed.project;
        if (executed.status === "rolled-back") return ctx.goto("approve", state);
        if (executed.status === "replan") {
          const change = blocks(...executed.objections.map(({ task, reason }) => `${task}: ${reason}`));
          const replanned = [...state.replanned, ...executed.objections.map(({ task }) => task)];
          return ctx.goto("plan", { ...state, change, replanned });
        }
        return ctx.goto(state.confirm ? "confirm" : "deliver", { ...state, tree: executed.tree });
      },

      async confirm(ctx, state) {
        const { option, text } = await askForConfirmation(ctx, state);
        if (option === "abort") return ctx.abort((await abortKeepingWork(ctx, state.settings.language)).reason);
        if (option === "reject") {
          await hear(ctx, state, { answer: text });
          return ctx.goto("plan", { ...state, change: text });
        }
        await record(ctx, "confirmed", state, { role: "user", event: "confirmed" });
        return ctx.goto("deliver", state);
      },

      async deliver(ctx, state) {
        const delivered = await deliverProject(ctx, state, { ...host, brief: { task: auditBrief(state) } });
        if (delivered.status === "rolled-back") return ctx.goto("approve", state);
        if (delivered.status === "aborted") return ctx.abort(delivered.reason);
        return ctx.done({ ...delivered.landing, log: state.log });
      },
    },
    { preflight: (input, place) => checkRequest(input, place, [LOGS]) },
  );
  return oneAtATime(workflow);
}

/** The task as the auditor gets it. A question asked during the work may quote an executor, so only its answer goes. */
function auditBrief({ requirements, settings, heard }: Planned): string {
  const answers = heard.map(({ answer }) => ({ answer }));
  const decisions = [...requirements.decisions, ...answers];
  return blocks(
    requirements.request,
    describeRequirements(wordsFor(settings.language), { ...requirements, decisions }),
  );
}

/** A coordinator plans, executors work, and a reviewer judges the plan and every output. */
export const taskReview = createTaskReview();
