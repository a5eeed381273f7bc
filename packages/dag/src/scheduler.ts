import { describeError, GatewrightError, memorySteps, type Steps } from "@gatewright/core";
import { Attempt, attemptKey, type Ending, type Stage } from "./attempt.js";
import { Permits } from "./permits.js";
import { quote } from "./problems.js";
import { eagerQueue, layeredQueue, type ReadyQueue } from "./ready-queue.js";
import type { Failure, ScheduleEvent, ScheduleOptions, ScheduleResult, TaskOutcome, Work } from "./schedule-types.js";
import type { GraphTask, TaskGraph, TaskNode } from "./task-graph.js";

/** Checked options, with their defaults, and the two ways to end. */
export interface Settings<R> extends Required<Omit<ScheduleOptions, "steps" | "signal" | "onEvent">> {
  steps: Steps | undefined;
  emit: ((event: ScheduleEvent) => void) | undefined;
  resolve(result: ScheduleResult<R>): void;
  reject(reason: unknown): void;
}

type RecordedFailure = ReturnType<typeof describeError> & { timedOut: boolean };

/** One call of `schedule`. It moves on only in microtasks, so a run never takes it for idle while it has work. */
export class Scheduler<T extends GraphTask, R> {
  private readonly queue: ReadyQueue<T>;
  private readonly stage: Stage<T, R>;
  private readonly outcomes: (TaskOutcome<R> | undefined)[];
  private readonly live = new Set<Attempt<T, R>>();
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
    this.stage = {
      work,
      permits: new Permits(settings.concurrency, () => this.advance()),
      timeoutMs: settings.timeoutMs,
      graceMs: settings.graceMs,
      outcomeOf: ({ index }) => this.outcomes[index],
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
        if (node) this.runTask(node).catch((error: unknown) => this.halt(error));
      }
      if (this.over || this.unfinished > 0) return;
    } while (this.queue.refill(this.stopping));
    this.over = true;
    this.settings.resolve(this.result());
  }

  /** Aborts everything and rejects, without waiting: the steps of a phase that was left never settle. */
  halt(reason: unknown): void {
    this.stopping = true;
    this.over = true;
    for (const attempt of this.live) attempt.abandon(reason);
    this.settings.reject(reason);
  }

  private async runTask(node: TaskNode<T>): Promise<void> {
    const { id } = node.task;
    const { emit, retries, steps } = this.settings;
    this.unfinished++;
    for (let number = 1; !this.over; number++) {
      emit?.({ type: "task-started", id, attempt: number });
      if (this.over) return;
      const recalled = number <= retries && this.recallFailure(id, number);
      if (recalled) {
        emit?.({ type: "task-retried", id, attempt: number, ...recalled });
        continue;
      }

      const attempt = new Attempt(this.stage, node, number);
      this.live.add(attempt);
      const ending = await attempt.run();
      this.live.delete(attempt);
      const mayRetry = ending.status === "failed" && number <= retries;
      if (mayRetry && !this.stopping) {
        if (!attempt.holdsPermit) await this.stage.permits.take();
        attempt.holdsPermit = true;
        const { error, timedOut } = ending;
        await steps?.step(failureKey(id, number), (): RecordedFailure => ({ ...describeError(error), timedOut }));
      }
      // Another task may have stopped the schedule meanwhile.
      if (mayRetry && !this.stopping) {
        emit?.({ type: "task-retried", id, attempt: number, error: ending.error, timedOut: ending.timedOut });
        continue;
      }
      if (!this.over) this.finish(node, ending);
      this.unfinished--;
      if (attempt.holdsPermit) this.stage.permits.release();
      else this.advance();
      return;
    }
  }

  private recallFailure(id: string, attempt: number): Failure | undefined {
    const recorded = this.settings.steps?.recall(failureKey(id, attempt))?.value as RecordedFailure | undefined;
    return recorded && { error: new GatewrightError(recorded.code, recorded.message), timedOut: recorded.timedOut };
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
    for (const attempt of this.live) attempt.stop({ error, timedOut: false, cancelledBy: id });
  }

  private result(): ScheduleResult<R> {
    const { firstFailed = "" } = this;
    const outcomeOf = ({ index, dependencies }: TaskNode): TaskOutcome<R> => {
      this.outcomes[index] ??= { status: "skipped", because: this.blame(dependencies) ?? firstFailed, attempts: 0 };
      return this.outcomes[index];
    };
    // Dependencies first, so that the blame passes down a chain.
    if (this.firstFailed !== undefined) this.graph.sorted.forEach(outcomeOf);
    const outcomes = new Map<string, TaskOutcome<R>>();
    for (const node of this.graph.nodes) outcomes.set(node.task.id, outcomeOf(node));
    return { ok: this.firstFailed === undefined, outcomes };
  }

  private blame(dependencies: readonly TaskNode[]): string | undefined {
    for (const { index, task } of dependencies) {
      const outcome = this.outcomes[index];
      if (outcome?.status === "failed") return outcome.cancelledBy ?? task.id;
      if (outcome?.status === "skipped") return outcome.because;
    }
    return undefined;
  }
}

/** No attempt's own key ends like this one, whatever the ids. */
function failureKey(id: string, attempt: number): string {
  return `${attemptKey(id, attempt)}:failed`;
}
