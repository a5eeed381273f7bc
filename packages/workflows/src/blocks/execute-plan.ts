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
import { addFiles, applyChanges, type Snapshot, snapshot, type TreePair } from "@gatewright/git-guard";
import { z } from "zod";
import { messagesFor } from "../text/language.js";
import { implementerPrompt } from "../text/prompts.js";
import { doWork, type Supervision } from "./do-work.js";
import { type Aborted, aborted, type RolledBack, type Widened, WORK_MEMO, workSchema } from "./stop.js";
import { gitStep, type Workspace } from "./workspace.js";

export interface ExecuteOptions extends Partial<Omit<Workspace, "setup">> {
  /** Told to every implementer. */
  approach?: string;
  /** `eager` by default. It changes timing only, never what a task starts from. */
  schedule?: "eager" | "layers";
  /** 4 by default. */
  concurrency?: number;
  /** The limit for each agent call. One hour by default. */
  timeoutMs?: number;
  /** A task that this run has done before, with the same brief and start, is not paid for again. Raise this to forget. */
  generation?: number;
}

/** `tree` is the base plus every task's changes. */
export type Executed = { status: "done"; base: Snapshot; tree: string } | Aborted | RolledBack | Widened;

const memoSchema = workSchema.extend({ brief: z.string(), accepted: z.boolean().optional() });
const memoName = (task: string, generation = 0) => `${WORK_MEMO}${generation}/${task}`;

/**
 * Runs a plan's tasks, each in a slot that holds the base and the work of the tasks that it depends on, and nothing
 * else. The base is the user's files now, unless one is given. Nothing is written to their checkout.
 */
export async function executePlan(steps: Steps, given: Plan, options: ExecuteOptions = {}): Promise<Executed> {
  const say = messagesFor(options.language);
  const plan = { ...given, tasks: orderOverlaps(given.tasks).tasks };
  const { base, start } = await gitStep(steps, "base", async (repo, step) => {
    const base = options.base ?? (await snapshot(repo));
    const shared = step.artifacts().filter(({ to }) => to.includes("slots"));
    return { base, start: await addFiles(repo, base.tree, shared) };
  });
  const workspace = { base, setup: plan.setup, copy: options.copy, language: options.language };
  const ancestorsOf = ancestors(plan.tasks);
  const crew = crewOn(steps);

  const runTask = async (task: PlanTask, own: Steps, result: (id: string) => TreePair): Promise<TreePair> => {
    const name = memoName(task.id, options.generation);
    const { from, brief, earlier } = await gitStep(own, "start", async (repo, step) => {
      // Tasks with no order between them have no path in common, so their changes can simply be laid over each other.
      const [only, another] = task.dependsOn;
      const inherited = another === undefined ? [] : ancestorsOf(task.id).map(result);
      const from =
        only !== undefined && another === undefined ? result(only).to : await applyChanges(repo, start, inherited);
      const brief = digest([task.objective ?? task.id, task.commands ?? [], from]);
      const memo = memoSchema.safeParse(step.remembered(name)).data;
      return { from, brief, earlier: memo?.brief === brief ? memo : undefined };
    });
    if (earlier?.accepted) return { from, to: from };

    let remembered = earlier?.to;
    const remember = (at: Steps, to: string, accepted?: boolean) => {
      remembered = to;
      return at.remember("work", { name, value: { brief, from, to, accepted } });
    };
    const turn: Supervision["turn"] = (attempt, run) =>
      crew.paid(async () => {
        const outcome = await run();
        if (outcome.ok && outcome.report.status === "done") await remember(attempt, outcome.tree);
        return outcome;
      });
    const commands = [...(task.commands ?? []), ...(plan.checks ?? [])];
    const prompt = implementerPrompt({ ...options, plan, task, commands });
    const scope = { allow: task.files ?? [], deny: plan.untouchable };
    const assignment = { role: "implementer", task: task.id, from, prompt, scope, commands } as const;
    const supervision = { earlier: earlier?.to, turn, outage: crew.outage };
    const kept = await doWork(
      own.scope("turns"),
      workspace,
      { ...assignment, timeoutMs: options.timeoutMs },
      supervision,
    );
    if (kept.status !== "done") throw await crew.stopWith(kept);

    if (kept.tree !== remembered || kept.tree === from) await remember(own, kept.tree, kept.tree === from);
    own.note("finished", { kind: "task-finished", text: say.progress.taskFinished(task.id), data: { task: task.id } });
    return { from, to: kept.tree };
  };

  const layered = layers(plan.tasks);
  const onEvent = (event: ScheduleEvent) => {
    if (!("layer" in event) || crew.stop) return;
    const { type, layer, ids } = event;
    const line = type === "layer-started" ? say.progress.layerStarted : say.progress.layerFinished;
    steps.note(`${type}-${layer}`, {
      kind: type,
      text: line(layer, layered.length, ids.join(", ")),
      data: { layer, ids },
    });
  };
  const settings = { steps: crew.steps, mode: options.schedule, concurrency: options.concurrency, onEvent };
  const work = new Map<string, TreePair>();
  try {
    const { outcomes } = await schedule<PlanTask, TreePair>(
      plan.tasks,
      (task, it) => runTask(task, it.steps, it.result),
      settings,
    );
    for (const [id, outcome] of outcomes) {
      if (outcome.status === "failed") throw outcome.error;
      if (outcome.status === "done") work.set(id, outcome.value);
    }
  } catch (error) {
    if (!crew.stop) throw error;
    if (crew.stop.status !== "aborted") return crew.stop;
    return aborted(say, ...(await finishedWork(steps, plan, options.generation)));
  }

  const pairs = layered.flat().flatMap((id) => work.get(id) ?? []);
  const tree = await gitStep(steps, "result", (repo) => applyChanges(repo, base.tree, pairs));
  await steps.remember("work", { name: WORK_MEMO, value: { from: base.tree, to: tree } });
  return { status: "done", base, tree };
}

/** What each of a plan's tasks has produced in this run so far, in an order that it can be applied in. */
export function finishedWork(steps: Steps, { tasks }: Plan, generation?: number): Promise<TreePair[]> {
  const names = layers(tasks).flatMap((ids) => ids.map((id) => memoName(id, generation)));
  return steps.step("finished-work", (step) =>
    names.flatMap((name) => workSchema.safeParse(step.remembered(name)).data ?? []),
  );
}

/** What the tasks of one plan share: the way that one of them stops all, and one card for an outage. */
function crewOn(steps: Steps) {
  const halt = new AbortController();
  const inFlight = new Set<Promise<unknown>>();
  const outages = new Map<string, ReturnType<NonNullable<Supervision["outage"]>>>();
  const shared = steps.scope("outages", { signal: halt.signal });
  const stopped = new Error("Another task stopped the plan.");
  const crew = {
    steps: steps.scope("tasks", { signal: halt.signal }),
    stop: undefined as Aborted | RolledBack | Widened | undefined,
    async paid<T>(call: () => Promise<T>): Promise<T> {
      if (crew.stop) throw stopped;
      const running = call();
      inFlight.add(running);
      return running.finally(() => inFlight.delete(running));
    },
    /** A wider scope keeps the other tasks' results, so calls in flight get to finish. Any other stop ends them now. */
    async stopWith(stop: Aborted | RolledBack | Widened): Promise<Error> {
      if (!crew.stop || crew.stop.status === "widened")
        crew.stop = stop.status === "widened" ? (crew.stop ?? stop) : stop;
      if (stop.status === "widened") await Promise.allSettled(inFlight);
      halt.abort(stopped);
      return stopped;
    },
    outage: ((id, card) => {
      const answer = outages.get(id) ?? shared.gate(id, card);
      outages.set(id, answer);
      return answer;
    }) satisfies Supervision["outage"],
  };
  return crew;
}
