import type { Steps } from "@gatewright/core";
import {
  ancestors,
  layers,
  orderOverlaps,
  type Plan,
  type ScheduleEvent,
  schedule,
  withoutDone,
} from "@gatewright/dag";
import { applyChanges, type Snapshot, snapshot, type TreePair } from "@gatewright/git-guard";
import { messagesFor } from "../text/language.js";
import { Crew, type Objection } from "./crew.js";
import { rememberWork } from "./kept-work.js";
import { runTask, type TaskOptions } from "./run-task.js";
import { type Aborted, abortKeepingWork, type RolledBack, rolledBack, type Widened } from "./stop.js";
import { finishedTasks } from "./task-memo.js";
import { gitStep, type Workspace } from "./workspace.js";

export interface ExecuteOptions<P extends Plan = Plan>
  extends Partial<Omit<Workspace, "setup">>,
    TaskOptions<P["tasks"][number]> {
  /** `eager` by default. It changes timing only, never what a task starts from. */
  schedule?: "eager" | "layers";
  /** 4 by default. */
  concurrency?: number;
}

/** `tree` is the base plus every task's changes. Only `perform` can object, and so bring about a `replan`. */
export type Executed =
  | { status: "done"; base: Snapshot; tree: string }
  | { status: "replan"; objections: Objection[] }
  | Aborted
  | RolledBack
  | (Widened & { objections: Objection[] });

/**
 * Runs a plan's tasks, each in a slot that holds the base and the work of the tasks that it depends on, and nothing
 * else. The base is the user's files now, unless one is given. Nothing is written to their checkout. A task that this
 * run has done before, in any phase, with the same brief and start, is checked against its scope again and not paid for.
 */
export function executePlan(
  steps: Steps,
  plan: Plan,
  options?: ExecuteOptions & { perform?: undefined },
): Promise<Exclude<Executed, { status: "replan" }>>;
export function executePlan<P extends Plan>(steps: Steps, plan: P, options: ExecuteOptions<P>): Promise<Executed>;
export async function executePlan<P extends Plan>(
  steps: Steps,
  given: P,
  options: ExecuteOptions<P> = {},
): Promise<Executed> {
  const { language } = options;
  const { progress: say } = messagesFor(language);
  const { tasks } = orderOverlaps<P["tasks"][number]>(withoutDone(given).tasks);
  const plan = { ...given, tasks };
  const layered = layers(tasks);
  const base = options.base ?? (await gitStep(steps, "base", snapshot));
  await rememberWork(steps, "begun", { tasks: layered.flat() });
  const graph = tasks.map(({ id, dependsOn, estimateMinutes }) => ({ id, dependsOn, estimateMinutes }));
  steps.note("plan", { kind: "plan-started", text: "", data: { tasks: graph } });

  const earlier = options.perform ? await finishedTasks(steps, "finished", plan) : [];
  const finished = new Map(earlier.map((task) => [task.id, task]));
  const crew = new Crew(steps);
  const workspace = { base, setup: plan.setup, copy: options.copy, language };
  const setting = { ...options, plan, workspace, crew, finished, ancestorsOf: ancestors(tasks) };
  const onEvent = (event: ScheduleEvent) => {
    if (!("layer" in event) || crew.stop) return;
    const { type, layer, ids } = event;
    const describe = type === "layer-started" ? say.layerStarted : say.layerFinished;
    const text = describe(layer, layered.length, ids.join(", "));
    steps.note(`${type}-${layer}`, { kind: type, text, data: { layer, ids } });
  };
  const scheduled = await schedule<P["tasks"][number], TreePair>(
    tasks,
    (task, { steps, result }) => runTask(steps, task, { ...setting, result }).finally(() => crew.land(task.id)),
    { steps: crew.steps, mode: options.schedule, concurrency: options.concurrency, onFailure: "throw", onEvent },
  ).catch((error: unknown) => (crew.stop ? undefined : Promise.reject(error)));

  if (!scheduled) {
    if (crew.stop === "rollback") return rolledBack(steps);
    if (crew.stop === "abort") return abortKeepingWork(steps, language);
    const { widenings, objections } = await steps.step("changes", () => ({
      widenings: crew.widenings,
      objections: crew.objections,
    }));
    return widenings.length > 0 ? { status: "widened", widenings, objections } : { status: "replan", objections };
  }
  const outcomes = layered.flat().map((id) => scheduled.outcomes.get(id));
  const pairs = outcomes.flatMap((outcome) => (outcome?.status === "done" ? outcome.value : []));
  const tree = await gitStep(steps, "result", (repo) => applyChanges(repo, base.tree, pairs));
  await rememberWork(steps, "ended", { from: base.tree, to: tree });
  return { status: "done", base, tree };
}
