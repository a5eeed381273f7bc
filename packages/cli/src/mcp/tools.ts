import { stat } from "node:fs/promises";
import { GatewrightError, ifExists } from "@gatewright/core";
import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { type Invocation, openProject, type Reply } from "../command.js";
import { cancelCommand } from "../commands/cancel.js";
import { resumeCommand } from "../commands/resume.js";
import { runCommand } from "../commands/run.js";
import { statusCommand } from "../commands/status.js";
import { commandFor } from "../deployment.js";
import { isBuiltIn, metaOf } from "../launch.js";
import { readOwnRun } from "../origin.js";
import type { Flags } from "../usage.js";
import { WORKFLOW_FLAGS } from "../workflow-flags.js";
import { ARGUMENTS, DESCRIPTIONS } from "./prompts.js";

interface Tool<Input> {
  description: string;
  inputSchema: z.ZodType<Input>;
  annotations: ToolAnnotations;
  /** `input` is the model's. `context.flags` are the server's own, which no input may replace. */
  call(input: Input, context: Omit<Invocation, "args">): Promise<Reply>;
}

const tool = <Input>(definition: Tool<Input>): Tool<unknown> => definition;

const workflowFlags = Object.fromEntries(
  WORKFLOW_FLAGS.filter(([name]) => name !== "from" && name !== "guard").map(([name, { value, multiple, help }]) => {
    const type = multiple ? z.array(z.string()) : value ? z.string() : z.boolean();
    return [name, type.optional().describe(name === "lang" ? ARGUMENTS.lang : help)];
  }),
);

const run = z.string().describe(ARGUMENTS.run);

/**
 * All that a model can do. Nothing here takes an answer, an agent, a budget or a module, and unknown keys are refused.
 * `--from` is left out too, because the config at that ref would choose the agent's command, and so is `--guard`.
 */
export const TOOLS = {
  start_run: tool({
    description: DESCRIPTIONS.start,
    annotations: { title: "Start a run" },
    inputSchema: z.strictObject({
      workflow: z.string().refine(isBuiltIn, "Name a built-in workflow").describe(ARGUMENTS.workflow),
      task: z.string().optional().describe(ARGUMENTS.task),
      plan: z.string().optional().describe(ARGUMENTS.plan),
      ...workflowFlags,
    }),
    async call({ workflow, task, ...chosen }, context) {
      if (chosen.plan !== undefined) await assertPlanFile(chosen.plan);
      const args = task === undefined ? [workflow] : [workflow, task];
      return runCommand({ ...context, args, flags: { ...chosen, ...context.flags } });
    },
  }),
  resume_run: tool({
    description: DESCRIPTIONS.resume,
    annotations: { title: "Resume a run" },
    inputSchema: z.strictObject({ run }),
    async call({ run }, context) {
      await assertStartedHere(run, context.flags);
      return resumeCommand({ ...context, args: [run] });
    },
  }),
  show_runs: tool({
    description: DESCRIPTIONS.show,
    annotations: { title: "Show runs", readOnlyHint: true },
    inputSchema: z.strictObject({ run: run.optional() }),
    call: ({ run }, context) => statusCommand({ ...context, args: run === undefined ? [] : [run] }),
  }),
  cancel_run: tool({
    description: DESCRIPTIONS.cancel,
    annotations: { title: "Cancel a run", destructiveHint: true },
    inputSchema: z.strictObject({ run }),
    call: ({ run }, context) => cancelCommand({ ...context, args: [run] }),
  }),
};

/** The reader takes a pipe, and /dev/stdin is the connection. Its errors quote the file, which could be `.env`. */
async function assertPlanFile(plan: string): Promise<void> {
  if (/\.(json|ya?ml|md|markdown|mmd|mermaid)$/i.test(plan) && (await ifExists(stat(plan)))?.isFile() !== false) return;
  throw new GatewrightError(
    "invalid-plan",
    `${JSON.stringify(plan)} is not a JSON, YAML, Markdown or Mermaid file. Give the path of a plan.`,
  );
}

/** Any other run has a workflow module, an agent or a budget that this server's flags did not choose. */
async function assertStartedHere(run: string, flags: Flags): Promise<void> {
  await using project = await openProject(flags);
  const view = await readOwnRun(project, run);
  const { relayed, workflow } = metaOf(view);
  if (relayed && isBuiltIn(workflow)) return;
  const message = `Run ${run} was started from the command line. The person can go on with it at a terminal: ${commandFor(view, "resume")}`;
  throw new GatewrightError("person-required", message);
}
