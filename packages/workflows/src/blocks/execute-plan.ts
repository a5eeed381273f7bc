import { digest, type Steps } from "@gatewright/core";
import {
  ancestors,
  layers,
  orderOverlaps,
  type Plan,
  type PlanTask,
  type ScheduleEvent,
  schedule,
} from "@gatewright/dag";
import {
  addFiles,
  applyChanges,
  objectIdSchema,
  openRepository,
  type Snapshot,
  snapshot,
  type TreePair,
} from "@gatewright/git-guard";
import { z } from "zod";
import { messagesFor } from "../text/language.js";
import { implementerPrompt } from "../text/prompts.js";
import { Crew } from "./crew.js";
import { doWork, type Progress, progressSchema } from "./do-work.js";
import { rememberWork, taskMemo } from "./kept-work.js";
import { type Aborted, abortKeepingWork, type RolledBack, rolledBack, type Widened } from "./stop.js";
import { gitStep, type Workspace } from "./workspace.js";

export interface ExecuteOptions extends Partial<Omit<Workspace, "setup">> {
  /** Told to every implementer, as part of its brief. */
  approach?: string;
  /** Told to every implementer too, but a change in it is no reason to do a task again. */
  clarifications?: string;
  /** `eager` by default. It changes timing only, never what a task starts from. */
  schedule?: "eager" | "layers";
  /** 4 by default. */
  concurrency?: number;
  /** The limit for each agent call. One hour by default. */
  timeoutMs?: number;
}

/** `tree` is the base plus every task's changes. */
export type Executed = { status: "done"; base: Snapshot; tree: string } | Aborted | RolledBack | Widened;

const memoSchema = z.object({
  brief: z.string(),
  from: objectIdSchema,
  to: objectIdSchema,
  progress: progressSchema,
  /** The person has accepted that nothing changed. */
  accepted: z.boolean().optional(),
});

/**
 * Runs a plan's tasks, each in a slot that holds the base and the work of the tasks that it depends on, and nothing
 * else. The base is the user's files now, unless one is given. Nothing is written to their checkout. A task that this
 * run has done before, in any phase, with the same brief and start, is checked against its scope again and not paid for.
 */
export async function executePlan(steps: Steps, given: Plan, options: ExecuteOptions = {}): Promise<Executed> {
  const { language } = options;
  const { progress: say } = messagesFor(language);
  const plan = { ...given, tasks: orderOverlaps(given.tasks).tasks };
  const layered = layers(plan.tasks);
  const { base, start } = await gitStep(steps, "base", async (repo, step) => {
    const base = options.base ?? (await snapshot(repo));
    const shared = step.artifacts().filter(({ to }) => to.includes("slots"));
    return { base, start: await addFiles(repo, base.tree, shared) };
  });
  await rememberWork(steps, "begun", { tasks: layered.flat() });
  const graph = plan.tasks.map(({ id, dependsOn, estimateMinutes }) => ({ id, dependsOn, estimateMinutes }));
  steps.note("plan", { kind: "plan-started", text: "", data: { tasks: graph } });

  const crew = new Crew(steps);
  const shared = { plan, options, crew, start, ancestorsOf: ancestors(plan.tasks) };
  const workspace = { base, setup: plan.setup, copy: options.copy, language };
  const onEvent = (event: ScheduleEvent) => {
    if (!("layer" in event) || crew.stop) return;
    const { type, layer, ids } = event;
    const text = (type === "layer-started" ? say.layerStarted : say.layerFinished)(
      layer,
      layered.length,
      ids.join(", "),
    );
    steps.note(`${type}-${layer}`, { kind: type, text, data: { layer, ids } });
  };
  const scheduled = await schedule<PlanTask, TreePair>(
    plan.tasks,
    (task, { steps, result }) => runTask(steps, task, { ...shared, workspace, result }),
    { steps: crew.steps, mode: options.schedule, concurrency: options.concurrency, onFailure: "throw", onEvent },
  ).catch((error: unknown) => (crew.stop ? undefined : Promise.reject(error)));

  if (!scheduled) {
    if (crew.stop === "widen") return { status: "widened", widenings: crew.widenings };
    return crew.stop === "rollback" ? rolledBack(steps) : abortKeepingWork(steps, language);
  }
  const outcomes = layered.flat().map((id) => scheduled.outcomes.get(id));
  const pairs = outcomes.flatMap((outcome) => (outcome?.status === "done" ? outcome.value : []));
  const tree = await gitStep(steps, "result", (repo) => applyChanges(repo, base.tree, pairs));
  await rememberWork(steps, "ended", { from: base.tree, to: tree });
  return { status: "done", base, tree };
}

interface TaskSetting {
  plan: Plan;
  options: ExecuteOptions;
  workspace: Workspace;
  crew: Crew;
  start: string;
  ancestorsOf(id: string): string[];
  result(id: string): TreePair;
}

async function runTask(steps: Steps, task: PlanTask, setting: TaskSetting): Promise<TreePair> {
  const { plan, options, workspace, crew, start, result } = setting;
  const name = taskMemo(task.id);
  steps.note("started", { kind: "task-started", text: "", data: { task: task.id } });
  const { from, brief, earlier } = await steps.step("start", async (step) => {
    const [only, another] = task.dependsOn;
    let from = only === undefined ? start : result(only).to;
    // Tasks with no order between them have no path in common, so their changes can simply be laid over each other.
    if (another) from = await applyChanges(await openRepository(step), start, setting.ancestorsOf(task.id).map(result));
    // The files are left out, so that a wider scope costs nothing.
    const brief = digest([
      task.objective ?? task.id,
      task.commands,
      plan.goal,
      plan.acceptance,
      options.approach,
      from,
    ]);
    const memo = memoSchema.safeParse(step.memos.get(name)).data;
    return { from, brief, earlier: memo?.brief === brief ? memo : undefined };
  });
  if (earlier?.accepted) return { from, to: from };

  let latest = earlier?.progress;
  const onProgress = (at: Steps, key: string, progress: Progress, accepted?: true) => {
    latest = progress;
    return at.remember(key, {
      name,
      value: { brief, from, to: progress.turn?.tree ?? progress.tree, progress, accepted },
    });
  };
  const commands = [...(task.commands ?? []), ...(plan.checks ?? [])];
  const prompt = implementerPrompt({ ...options, plan, task, commands });
  const scope = { allow: task.files ?? [], deny: plan.untouchable };
  const kept = await doWork(
    steps.scope("turns", crew.watching(task.id)),
    workspace,
    { role: "implementer", task: task.id, from, prompt, scope, commands, timeoutMs: options.timeoutMs },
    { crew, earlier: latest, onProgress },
  );
  if (kept.status !== "done") throw await crew.giveUp();

  if (latest?.turn && (latest.turn.tree !== kept.tree || kept.tree === from)) {
    const settled = { ...latest, turn: { ...latest.turn, tree: kept.tree } };
    await onProgress(steps, "settled", settled, kept.tree === from || undefined);
  }
  const text = messagesFor(options.language).progress.taskFinished(task.id);
  steps.note("finished", { kind: "task-finished", text, data: { task: task.id } });
  return { from, to: kept.tree };
}
