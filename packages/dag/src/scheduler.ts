import { memorySteps, type Steps } from "@gatewright/core";
import { Attempt, type Ending, type Stage } from "./attempt.js";
import { recordFailure, replayFailure } from "./attempt-records.js";
import { Permits } from "./permits.js";
import { quote } from "./problems.js";
import { eagerQueue, layeredQueue, type ReadyQueue } from "./ready-queue.js";
import { collectResult } from "./results.js";
import type { Failure, ScheduleEvent, ScheduleOptions, ScheduleResult, TaskOutcome, Work } from "./schedule-types.js";
import type { GraphTask, TaskGraph, TaskNode } from "./task-graph.js";

/** Checked options, with their defaults, and the two ways to end. */
export interface Settings<R> extends Required<Omit<ScheduleOptions, "steps" | "signal" | "onEvent">> {
  steps: Steps | undefined;
  emit: ((event: ScheduleEvent) => void) | undefined;
  resolve(result: ScheduleResult<R>): void;
  reject(reason: unknown): void;
}

/** One call of `schedule`. It moves on only in microtasks, so a run never takes it for idle while it has work. */
export class Scheduler<T extends GraphTask, R> {
  private readonly queue: ReadyQueue<T>;
  private readonly stage: Stage<T, R>;
  private readonly outcomes: (TaskOutcome<R> | undefined)[];
  private readonly attempts: (Attempt<T, R> | undefined)[];
  private unfinished = 0;
  private firstFailed: { id: string; error: unknown } | undefined;
  private stopping = false;
  private over = false;

  constructor(
    private readonly graph: TaskGraph<T>,
    work: Work<T, R>,
    private readonly settings: Settings<R>,
  ) {
    let { steps } = settings;
    this.queue = settings.mode === "layers" ? layeredQueue(graph, settings.emit) : eagerQueue(graph);
    this.outcomes = graph.nodes.map(() => undefined);
    this.attempts = graph.nodes.map(() => undefined);
    this.stage = {
      work,
      permits: new Permits(settings.concurrency, () => this.advance()),
      timeoutMs: settings.timeoutMs,
      graceMs: settings.graceMs,
      outcomeOf: ({ index }) => this.outcomes[index],
      onEnd: (node, ending, holdsPermit) => this.onEnd(node, ending, holdsPermit),
      scope: (key, options) => {
        steps ??= memorySteps();
        try {
          return steps.scope(key, options);
        } catch (error) {
          // A key that is taken is the caller's mistake, not a failure of the task.
          this.halt(error);
          throw error;
        }
      },
    };
  }

  /** Starts whatever may start, and resolves the schedule if nothing is left. */
  advance(): void {
    do {
      while (!this.stopping && this.queue.size > 0 && this.stage.permits.tryTake()) {
        const node = this.queue.pop();
        this.unfinished++;
        if (node) this.start(node, 1);
      }
      if (this.over || this.unfinished > 0) return;
    } while (this.queue.refill(this.stopping));
    this.over = true;
    if (this.firstFailed && this.settings.onFailure === "throw") this.settings.reject(this.firstFailed.error);
    else this.settings.resolve(collectResult(this.graph, this.outcomes, this.firstFailed?.id));
  }

  /** Aborts everything and rejects, without waiting: the steps of a phase that was left never settle. */
  halt(reason: unknown): void {
    this.stopping = true;
    this.over = true;
    for (const attempt of this.attempts) attempt?.fail(reason);
    this.settings.reject(reason);
  }

  /** Starts an attempt, or replays it if it is recorded as failed. The task has a permit. */
  private start(node: TaskNode<T>, number: number): void {
    const { id } = node.task;
    const { emit, steps } = this.settings;
    emit?.({ type: "task-started", id, attempt: number });
    const replayed = steps && replayFailure(steps, id, number);
    if (replayed) {
      this.guard(
        replayed.then((failure) => this.conclude(node, { status: "failed", ...failure, attempts: number }, true)),
      );
    } else if (!this.over) {
      const attempt = new Attempt(this.stage, node, number);
      this.attempts[node.index] = attempt;
      attempt.start();
    }
  }

  /** A failure is recorded before it has any effect, so that a resume sees the effects in the same order. */
  private onEnd(node: TaskNode<T>, ending: Ending<R>, holdsPermit: boolean): void {
    const { steps, retries, onFailure } = this.settings;
    this.attempts[node.index] = undefined;
    if (ending.status === "done" || !steps || this.over || (onFailure === "throw" && ending.attempts > retries)) {
      this.conclude(node, ending, holdsPermit);
    } else {
      this.guard(recordFailure(steps, node.task.id, ending).then(() => this.conclude(node, ending, holdsPermit)));
    }
  }

  private conclude(node: TaskNode<T>, ending: Ending<R>, holdsPermit: boolean): void {
    if (ending.status === "failed" && ending.attempts <= this.settings.retries && !this.stopping) {
      this.guard(this.retry(node, ending, holdsPermit));
      return;
    }
    if (!this.over) this.finish(node, ending);
    this.unfinished--;
    if (holdsPermit) this.stage.permits.release();
    else this.advance();
  }

  private async retry(node: TaskNode<T>, ending: Ending<R> & Failure, holdsPermit: boolean): Promise<void> {
    const { error, timedOut, attempts: attempt } = ending;
    if (!holdsPermit) await this.stage.permits.take();
    if (this.stopping) return this.conclude(node, ending, true);
    this.settings.emit?.({ type: "task-retried", id: node.task.id, attempt, error, timedOut });
    this.start(node, attempt + 1);
  }

  private guard(work: Promise<void>): void {
    work.catch((error: unknown) => this.halt(error));
  }

  private finish(node: TaskNode<T>, ending: Ending<R>): void {
    const { id } = node.task;
    const { emit, onFailure } = this.settings;
    this.outcomes[node.index] = ending;
    if (ending.status === "done") {
      this.queue.done(node);
      emit?.({ type: "task-finished", id, attempt: ending.attempts });
      return;
    }
    const { status, attempts, ...failure } = ending;
    this.firstFailed ??= { id, error: failure.error };
    this.stopping ||= onFailure !== "continue";
    emit?.({ type: "task-failed", id, attempt: attempts, ...failure });
    if (onFailure !== "cancel" || this.firstFailed.id !== id) return;
    const error = new DOMException(`Cancelled, because task ${quote(id)} failed.`, "AbortError");
    for (const attempt of this.attempts) attempt?.stop({ error, timedOut: false, cancelledBy: id });
  }
}
