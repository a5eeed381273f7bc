import type { Steps } from "@gatewright/core";

/** What one attempt at a task may use. */
export interface TaskContext<R> {
  /** This attempt's own scope. What is left running or open in it is stopped when the attempt ends. */
  readonly steps: Steps;
  /** Fires when the attempt times out, fails or is cancelled, or the schedule is stopped. */
  readonly signal: AbortSignal;
  /** Counts from 1. */
  readonly attempt: number;
  /** The value of a task that this one depends on, directly or not. Any other id throws `invalid-input`. */
  result(id: string): R;
}

/** Carries out one attempt at a task. Throwing fails the attempt. */
export type Work<T, R> = (task: T, context: TaskContext<R>) => R | Promise<R>;

/** Why an attempt failed. */
export interface Failure {
  error: unknown;
  timedOut: boolean;
  /** The id of the task whose failure cancelled this one. */
  cancelledBy?: string;
}

/** How a task ended. A skipped one was never started, `because` of the failed task with that id. */
export type TaskOutcome<R> =
  | { status: "done"; value: R; attempts: number }
  | ({ status: "failed"; attempts: number } & Failure)
  | { status: "skipped"; because: string; attempts: 0 };

/** What `schedule` resolves with. */
export interface ScheduleResult<R> {
  /** Whether every task is done. */
  ok: boolean;
  /** One for each task, in plan order. */
  outcomes: Map<string, TaskOutcome<R>>;
}

/** Each attempt gives `task-started`, then one of `task-finished`, `task-retried` and `task-failed`. */
export type ScheduleEvent =
  | { type: "task-started" | "task-finished"; id: string; attempt: number }
  | ({ type: "task-retried" | "task-failed"; id: string; attempt: number } & Failure)
  | { type: "layer-started" | "layer-finished"; layer: number; ids: string[] };

/** How `schedule` runs its tasks. */
export interface ScheduleOptions {
  /** A scope for this schedule alone, which makes it resumable. The default is in memory. */
  steps?: Steps;
  /** The most tasks at once, not counting those parked on a card. 4 by default. */
  concurrency?: number;
  /**
   * `eager`, the default, starts a task as soon as its dependencies are done, longest remaining path first.
   * `layers` finishes each layer before the next, longest task first. Ties go to plan order.
   */
  mode?: "eager" | "layers";
  /** The limit for each attempt, not counting time parked on a card. None by default. */
  timeoutMs?: number;
  /** How long a timed-out or cancelled attempt keeps its permit before it is left behind. 10 seconds by default. */
  graceMs?: number;
  /** How often a failed task is tried again. 0 by default. */
  retries?: number;
  /**
   * What follows a task's last failure. `stop`, the default, starts nothing new and lets running tasks end. `continue`
   * skips only what depends on it. `cancel` also aborts the running tasks. With `steps`, those three record the failure,
   * so a resumed run sees the same outcomes. `throw` stops, then rejects with the error, and a resume tries again.
   */
  onFailure?: "stop" | "continue" | "cancel" | "throw";
  /** Aborts every running task and rejects at once with the reason. */
  signal?: AbortSignal;
  /** Called synchronously, and again on replay. What it throws becomes a process warning. */
  onEvent?(event: ScheduleEvent): void;
}
