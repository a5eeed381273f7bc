import { GatewrightError, type ScopeOptions, type Steps } from "@gatewright/core";
import { attemptKey } from "./attempt-records.js";
import type { Permits } from "./permits.js";
import { quote } from "./problems.js";
import { resultReader } from "./results.js";
import type { Failure, TaskContext, TaskOutcome, Work } from "./schedule-types.js";
import type { GraphTask, TaskNode } from "./task-graph.js";

/** What all the attempts of one schedule share. */
export interface Stage<T extends GraphTask, R> {
  work: Work<T, R>;
  permits: Permits;
  timeoutMs: number;
  graceMs: number;
  scope(key: string, options: ScopeOptions): Steps;
  outcomeOf(node: TaskNode): TaskOutcome<R> | undefined;
  /** Called once for each attempt. One that has its permit at the end leaves it to the scheduler to pass on. */
  onEnd(node: TaskNode<T>, ending: Ending<R>, holdsPermit: boolean): void;
}

export type Ending<R> = Exclude<TaskOutcome<R>, { status: "skipped" }>;

/** One try at a task, and the context that its work gets. Most work uses little of that, so each part is made late. */
export class Attempt<T extends GraphTask, R> implements TaskContext<R> {
  readonly #stage: Stage<T, R>;
  readonly #node: TaskNode<T>;
  #ended = false;
  #stopped: Failure | undefined;
  #controller: AbortController | undefined;
  #scope: { steps: Steps; controller: AbortController } | undefined;
  #result: ((id: string) => R) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #usedMs = 0;
  #runningSince = 0;
  #openCards = 0;
  #holdsPermit = true;

  constructor(
    stage: Stage<T, R>,
    node: TaskNode<T>,
    readonly attempt: number,
  ) {
    this.#stage = stage;
    this.#node = node;
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#stopped) this.#controller.abort(this.#stopped.error);
    return this.#controller.signal;
  }

  get steps(): Steps {
    if (!this.#scope) {
      // Apart from `signal`, so that the scope can end with the attempt and leave a result such as a stream alone.
      const controller = new AbortController();
      if (this.#stopped || this.#ended) controller.abort(this.#stopped?.error);
      const steps = this.#stage.scope(attemptKey(this.#node.task.id, this.attempt), {
        signal: controller.signal,
        whileParked: (answered) => this.#park(answered),
      });
      this.#scope = { steps, controller };
    }
    return this.#scope.steps;
  }

  get result(): (id: string) => R {
    this.#result ??= resultReader(this.#node, this.#stage.outcomeOf);
    return this.#result;
  }

  start(): void {
    this.#startClock();
    let returned: R | Promise<R>;
    try {
      returned = this.#stage.work(this.#node.task, this);
    } catch (error) {
      returned = Promise.reject(error);
    }
    // Even synchronous work ends in a microtask, so that a long chain of it does not grow the stack.
    Promise.resolve(returned).then(
      (value) => this.#succeed(value),
      (error: unknown) => this.fail(error),
    );
  }

  /** Fails the attempt, whatever its work goes on to return, once that work has ended or its grace has run out. */
  stop(failure: Failure): void {
    if (this.#stopped || this.#ended) return;
    clearTimeout(this.#timer);
    this.#timer = startTimer(this.#stage.graceMs, () => this.fail(failure.error));
    this.#abort(failure);
  }

  /** Fails the attempt now, and leaves no timer. */
  fail(error: unknown): void {
    if (this.#ended) return;
    const failure = this.#stopped ?? { error, timedOut: false };
    this.#abort(failure);
    this.#end({ status: "failed", ...failure, attempts: this.attempt });
  }

  #succeed(value: R): void {
    // Work that swallows its signal may return half a result.
    if (this.#stopped) this.fail(this.#stopped.error);
    else this.#end({ status: "done", value, attempts: this.attempt });
  }

  #abort(failure: Failure): void {
    this.#stopped = failure;
    this.#controller?.abort(failure.error);
    this.#scope?.controller.abort(failure.error);
  }

  #end(ending: Ending<R>): void {
    if (this.#ended) return;
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#scope?.controller.abort();
    this.#stage.onEnd(this.#node, ending, this.#holdsPermit);
  }

  #startClock(): void {
    const { timeoutMs } = this.#stage;
    if (timeoutMs === Number.POSITIVE_INFINITY) return;
    this.#runningSince = performance.now();
    this.#timer = startTimer(timeoutMs - this.#usedMs, () => {
      const message = `Task ${quote(this.#node.task.id)} took over ${timeoutMs} ms. Split it, or raise the limit.`;
      this.stop({ error: new GatewrightError("timeout", message), timedOut: true });
    });
  }

  async #park<Answer>(answered: Promise<Answer>): Promise<Answer> {
    this.#openCards++;
    if (this.#holdsPermit && !this.#ended && !this.#stopped) {
      clearTimeout(this.#timer);
      this.#usedMs += performance.now() - this.#runningSince;
      this.#holdsPermit = false;
      this.#stage.permits.release();
    }
    const answer = await answered.finally(() => this.#unpark());
    // Stopped while it queued for a permit: it has none, so it must not go on as if it did.
    if (this.#stopped) throw this.#stopped.error;
    return answer;
  }

  async #unpark(): Promise<void> {
    const needsPermit = () => this.#openCards === 0 && !this.#holdsPermit && !this.#ended && !this.#stopped;
    this.#openCards--;
    if (!needsPermit()) return;
    await this.#stage.permits.take();
    if (!needsPermit()) return this.#stage.permits.release();
    this.#holdsPermit = true;
    this.#startClock();
  }
}

function startTimer(ms: number, action: () => void): NodeJS.Timeout | undefined {
  return ms === Number.POSITIVE_INFINITY ? undefined : setTimeout(action, Math.max(ms, 0));
}
