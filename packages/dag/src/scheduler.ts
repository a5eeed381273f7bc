import { memorySteps, type Steps } from "@gatewright/core";
import { Attempt, type Ending, type Stage } from "./attempt.js";
import { recallFailure, recordFailure } from "./attempt-records.js";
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
  private firstFailed: string | undefined;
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
    this.settings.resolve(collectResult(this.graph, this.outcomes, this.firstFailed));
  }

  /** Aborts everything and rejects, without waiting: the steps of a phase that was left never settle. */
  halt(reason: unknown): void {
    this.stopping = true;
    this.over = true;
    for (const attempt of this.attempts) attempt?.fail(reason);
    this.settings.reject(reason);
  }

  /** Starts the first attempt, from this number on, that did not fail before a resume. The task has a permit. */
  private start(node: TaskNode<T>, from: number): void {
    const { id } = node.task;
    const { emit, retries, steps } = this.settings;
    for (let number = from; !this.over; number++) {
      emit?.({ type: "task-started", id, attempt: number });
      const recalled = number <= retries && steps && recallFailure(steps, id, number);
      if (recalled) {
        emit?.({ type: "task-retried", id, attempt: number, ...recalled });
      } else if (!this.over) {
        const attempt = new Attempt(this.stage, node, number);
        this.attempts[node.index] = attempt;
        attempt.start();
        return;
      }
    }
  }

  private onEnd(node: TaskNode<T>, ending: Ending<R>, holdsPermit: boolean): void {
    this.attempts[node.index] = undefined;
    if (ending.status === "failed" && ending.attempts <= this.settings.retries && !this.stopping) {
      this.retry(node, ending, holdsPermit).catch((error: unknown) => this.halt(error));
      return;
    }
    if (!this.over) this.finish(node, ending);
    this.unfinished--;
    if (holdsPermit) this.stage.permits.release();
    else this.advance();
  }

  private async retry(node: TaskNode<T>, ending: Ending<R> & Failure, holdsPermit: boolean): Promise<void> {
    const { id } = node.task;
    const { error, timedOut, attempts: attempt } = ending;
    const { emit, steps } = this.settings;
    if (steps) await recordFailure(steps, id, ending);
    if (!holdsPermit) await this.stage.permits.take();
    if (this.stopping) return this.onEnd(node, ending, true);
    emit?.({ type: "task-retried", id, attempt, error, timedOut });
    this.start(node, attempt + 1);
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
    this.firstFailed ??= id;
    this.stopping ||= onFailure !== "continue";
    emit?.({ type: "task-failed", id, attempt: attempts, ...failure });
    if (onFailure !== "cancel" || this.firstFailed !== id) return;
    const error = new DOMException(`Cancelled, because task ${quote(id)} failed.`, "AbortError");
    for (const attempt of this.attempts) attempt?.stop({ error, timedOut: false, cancelledBy: id });
  }
}
