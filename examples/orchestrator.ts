// Your own orchestrator on the Anthropic SDK: plan, approve, build, audit, commit. Usage: orchestrator.ts "TASK"
import Anthropic from "@anthropic-ai/sdk";
import { defineWorkflow, fence, run } from "gatewright";
import { anthropicAgent } from "gatewright/adapters/anthropic";
import { progressPrinter, terminalAsk } from "gatewright/adapters/terminal";
import { planSchema } from "gatewright/dag";
import { snapshot } from "gatewright/git-guard";
import { consult, deliver, executePlan, gitStep } from "gatewright/workflows";
import { z } from "zod";

const ship = defineWorkflow({
  name: "ship",
  version: 1,
  start: "design",
  output: z.object({ commit: z.string() }),
  phases: {
    design: { input: z.object({ task: z.string() }), next: ["design", "build"] },
    build: { input: z.object({ task: z.string(), plan: planSchema }), next: [] },
  },
}).implement({
  async design(ctx, { task }) {
    const base = await gitStep(ctx, "base", snapshot);
    const prompt = `Plan this change. Give each task its files, and the plan its checks.\n\n${fence(task)}`;
    const draft = await consult(ctx.scope("draft"), { base }, { role: "planner", prompt, output: planSchema });
    if (draft.status !== "done") return ctx.abort(draft.reason);

    const { option, text } = await ctx.gate("design", {
      title: "Build this?",
      body: fence(JSON.stringify(draft.output, null, 2), "json"),
      options: ["approve", { id: "revise", label: "Revise", text: "required" }, "abort"],
    });
    if (option === "approve") return ctx.goto("build", { task, plan: draft.output });
    return option === "revise" ? ctx.goto("design", { task: `${task}\n${text}` }) : ctx.abort("Declined.");
  },

  async build(ctx, { task, plan }) {
    const built = await executePlan(ctx.scope("execute"), plan);
    if (built.status !== "done") return ctx.abort("reason" in built ? built.reason : built.status);

    const delivered = await deliver(ctx.scope("deliver"), built.tree, {
      base: built.base,
      setup: plan.setup,
      checks: plan.checks,
      scope: { allow: plan.tasks.flatMap(({ files = [] }) => files), deny: plan.untouchable },
      brief: { task, acceptance: plan.acceptance },
      message: `feat: ${plan.goal ?? task}`,
      branch: { suggestion: "feat/ship" },
    });
    if (delivered.status === "committed") return ctx.done({ commit: delivered.commit });
    return ctx.abort("reason" in delivered ? delivered.reason : delivered.status);
  },
});

const outcome = await run(ship, {
  input: { task: process.argv[2] ?? "" },
  agent: anthropicAgent({ client: new Anthropic() }),
  ask: terminalAsk(),
  onEvent: progressPrinter({ output: process.stderr }),
});
console.log(JSON.stringify(outcome, null, 2));
process.exitCode = outcome.status === "done" ? 0 : 1;
