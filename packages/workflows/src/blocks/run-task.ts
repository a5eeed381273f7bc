import { digest, type Steps } from "@gatewright/core";
import type { Plan, PlanTask } from "@gatewright/dag";
import { applyChanges, openRepository, type TreePair } from "@gatewright/git-guard";
import { messagesFor } from "../text/language.js";
import { afterReview, implementerPrompt } from "../text/prompts.js";
import type { Crew } from "./crew.js";
import { type Assignment, doWork, type Progress } from "./do-work.js";
import { taskMemo } from "./kept-work.js";
import type { Aborted } from "./stop.js";
import { type FinishedTask, memoOf, type TaskMemo } from "./task-memo.js";
import { changedPaths, gitStep, type Workspace } from "./workspace.js";

/** What an implementer's turn came to, inside the task's scope. */
export interface Worked {
  tree: string;
  summary: string;
  /** The implementer says that it could not do the task. */
  failed: boolean;
}

/** One task, as `perform` gets it. */
export interface TaskAtHand<Task extends PlanTask = PlanTask> {
  task: Task;
  /** The base plus the work of the tasks that it depends on. */
  from: string;
  /** The brief that an implementer gets by default. */
  prompt: string;
  /** A turn was paid for before the plan last stopped, and `work` will take that up. */
  begun: boolean;
  /** The plan's tasks that have been accepted by now. Unlike `finishedTasks`, it adds nothing to the journal. */
  finished(): FinishedTask[];
  /**
   * Has an implementer work on it. With `feedback`, a fresh one goes on from where the last one stopped. A failure that
   * it reports comes back as `failed`, unless `mayFail` is false: then it opens a card.
   */
  work(steps: Steps, how?: Turn): Promise<Worked>;
}

type Turn = Partial<Pick<Assignment, "prompt" | "specialist" | "log" | "mayFail">> & { feedback?: string };

/**
 * `done` takes the latest work as the task's result. `replan` drops it and stops the plan, once each other task that is
 * under way has ended, opened a card or asked for another turn.
 */
export type Performed = { status: "done" } | { status: "replan"; reason: string } | Aborted;

export interface TaskOptions<Task extends PlanTask> {
  /** Told to every implementer, as part of its brief. */
  approach?: string;
  /** Told to every implementer too, but a change in it is no reason to do a task again. */
  clarifications?: string;
  /** The limit for each agent call. One hour by default. */
  timeoutMs?: number;
  /**
   * Does each task in place of one plain turn, so that it can be checked before and reviewed after. Choosing `abort` on
   * any card that it opens stops the plan. It is not called again for a task that it has accepted.
   */
  perform?(steps: Steps, task: TaskAtHand<Task>): Promise<Performed>;
}

interface TaskSetting<Task extends PlanTask> extends TaskOptions<Task> {
  plan: Plan;
  workspace: Workspace;
  crew: Crew;
  /** What `finishedTasks` would give, by id. Each task keeps its own entry current. */
  finished: Map<string, FinishedTask>;
  ancestorsOf(id: string): string[];
  result(id: string): TreePair;
}

export async function runTask<Task extends PlanTask>(steps: Steps, task: Task, setting: TaskSetting<Task>) {
  const { plan, workspace, crew, perform, timeoutMs } = setting;
  const name = taskMemo(task.id);
  steps.note("started", { kind: "task-started", text: "", data: { task: task.id } });
  const { from, brief, earlier } = await findStart(steps, task, setting);
  let memo = earlier;
  const save = (at: Steps, key: string, progress: Progress, more?: Pick<TaskMemo, "accepted" | "finished">) => {
    memo = { brief, from, to: progress.turn?.tree ?? progress.tree, progress, ...more };
    return at.remember(key, { name, value: memo });
  };

  const commands = [...(task.commands ?? []), ...(plan.checks ?? [])];
  const prompt = implementerPrompt({ ...setting, language: workspace.language, task, commands });
  const scope = { allow: task.files ?? [], deny: plan.untouchable };
  const usual = { role: "implementer" as const, task: task.id, from, prompt, scope, commands, timeoutMs };
  const work = async (at: Steps, { feedback, ...how }: Turn = {}): Promise<Worked> => {
    if (memo && feedback !== undefined) {
      await save(at, "reviewed", { tree: memo.to, notes: [...memo.progress.notes, afterReview(feedback)] });
    }
    if (memo?.accepted) return { tree: from, summary: "", failed: false };
    const assignment = { ...usual, artifacts: true, mayFail: perform !== undefined, ...how };
    const kept = await doWork(at.scope("turns"), workspace, assignment, {
      crew,
      earlier: memo?.progress,
      onProgress: save,
    });
    if (kept.status !== "done") throw crew.giveUp();
    const { tree, summary = "", failed = false } = kept;
    const turn = memo?.progress.turn;
    const accepted = tree === from && !failed;
    if (memo && turn && (turn.tree !== tree || accepted)) {
      await save(at, "settled", { ...memo.progress, turn: { ...turn, tree } }, { accepted, finished: memo.finished });
    }
    return { tree, summary, failed };
  };

  const watched = steps.scope("work", crew.watching(task.id));
  let latest: Worked | undefined;
  const mustPerform = perform !== undefined && !earlier?.finished;
  if (mustPerform) {
    setting.finished.delete(task.id);
    await crew.takeOff(task.id);
    const performed = await perform(watched.scope("perform"), {
      task,
      from,
      prompt,
      begun: earlier !== undefined,
      finished: () => plan.tasks.flatMap(({ id }) => setting.finished.get(id) ?? []),
      async work(at, how) {
        latest = await work(at, how);
        return latest;
      },
    });
    if (performed.status === "aborted") throw crew.giveUp();
    if (performed.status === "replan") {
      await steps.remember("dropped", { name, value: null });
      throw await crew.replan({ task: task.id, reason: performed.reason });
    }
  }
  const { tree, summary } = latest ?? (await work(watched));
  if (mustPerform && memo) {
    const paths = await gitStep(steps, "paths", (repo, step) => changedPaths(repo, step, from, tree));
    const finished = { id: task.id, summary, paths };
    await save(steps, "accepted", memo.progress, { accepted: memo.accepted, finished });
    setting.finished.set(task.id, finished);
  }
  const text = messagesFor(workspace.language).progress.taskFinished(task.id);
  steps.note("finished", { kind: "task-finished", text, data: { task: task.id } });
  return { from, to: tree };
}

function findStart<Task extends PlanTask>(steps: Steps, task: Task, setting: TaskSetting<Task>) {
  const { plan, workspace, approach, ancestorsOf, result } = setting;
  return steps.step("start", async (step) => {
    const { tree } = workspace.base;
    const [only, another] = task.dependsOn;
    let from = only === undefined ? tree : result(only).to;
    // Tasks with no order between them have no path in common, so their changes can simply be laid over each other.
    if (another) from = await applyChanges(await openRepository(step), tree, ancestorsOf(task.id).map(result));
    // The files are left out, so that a wider scope costs nothing.
    const { files: _files, dependsOn: _dependsOn, estimateMinutes: _estimate, ...asked } = task;
    const brief = digest([asked, plan.goal, plan.acceptance, approach, from]);
    const memo = memoOf(step.memos, task.id);
    return { from, brief, earlier: memo?.brief === brief ? memo : undefined };
  });
}
