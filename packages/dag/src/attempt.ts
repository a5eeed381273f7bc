import { GatewrightError, type ScopeOptions, type Steps } from "@gatewright/core";
import type { Permits } from "./permits.js";
import { quote } from "./problems.js";
import type { Failure, TaskContext, TaskOutcome, Work } from "./schedule-types.js";
import { type GraphTask, type TaskNode, walkUp } from "./task-graph.js";

/** What all the attempts of one schedule share. */
export interface Stage<T, R> {
  work: Work<T, R>;
  permits: Permits;
  timeoutMs: number;
  graceMs: number;
  scope(key: string, options: ScopeOptions): Steps;
  outcomeOf(node: TaskNode): TaskOutcome<R> | undefined;
}

export type Ending<R> = Exclude<TaskOutcome<R>, { status: "skipped" }>;

/** The key of an attempt's scope. Stored runs depend on it. */
export const attemptKey = (id: string, attempt: number) => `${id}#${attempt}`;

/** One try at a task, and the context that its work gets. Most work uses little of that, so each part is made late. */
export class Attempt<T extends GraphTask, R> implements TaskContext<R> {
  readonly #stage: Stage<T, R>;
  readonly #node: TaskNode<T>;
  #resolve: ((ending: Ending<R>) => void) | undefined;
  #stopped: Failure | undefined;
  #controller: AbortController | undefined;
  #scope: { steps: Steps; controller: AbortController } | undefined;
  #result: ((id: string) => R) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #usedMs = 0;
  #runningSince = 0;
  #openCards = 0;
  /** An attempt starts with a permit. If it still has it at the end, passing it on is up to the scheduler. */
  holdsPermit = true;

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
      if (this.#stopped || !this.#resolve) controller.abort(this.#stopped?.error);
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

  /** Never rejects. */
  run(): Promise<Ending<R>> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
      this.#startClock();
      const fail = (error: unknown) => this.#fail({ error, timedOut: false });
      try {
        Promise.resolve(this.#stage.work(this.#node.task, this)).then((value) => this.#succeed(value), fail);
      } catch (error) {
        fail(error);
      }
    });
  }

  /** Fails the attempt, whatever its work goes on to return, once that work has ended or its grace has run out. */
  stop(failure: Failure): void {
    if (this.#stopped || !this.#resolve) return;
    clearTimeout(this.#timer);
    this.#timer = startTimer(this.#stage.graceMs, () => this.#fail(failure));
    this.#abort(failure);
  }

  /** Fails the attempt now, and leaves no timer. */
  abandon(error: unknown): void {
    this.#fail({ error, timedOut: false });
  }

  #succeed(value: R): void {
    // Work that swallows its signal may return half a result.
    if (this.#stopped) this.#fail(this.#stopped);
    else this.#end({ status: "done", value, attempts: this.attempt });
  }

  #fail(failure: Failure): void {
    if (!this.#resolve) return;
    if (!this.#stopped) this.#abort(failure);
    this.#end({ status: "failed", ...(this.#stopped ?? failure), attempts: this.attempt });
  }

  #abort(failure: Failure): void {
    this.#stopped = failure;
    this.#controller?.abort(failure.error);
    this.#scope?.controller.abort(failure.error);
  }

  #end(ending: Ending<R>): void {
    clearTimeout(this.#timer);
    this.#resolve?.(ending);
    this.#resolve = undefined;
    this.#scope?.controller.abort();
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
    const { permits } = this.#stage;
    const isLive = () => this.#resolve !== undefined && !this.#stopped;
    const needsPermit = () => isLive() && this.#openCards === 0 && !this.holdsPermit;
    this.#openCards++;
    if (isLive() && this.holdsPermit) {
      clearTimeout(this.#timer);
      this.#usedMs += performance.now() - this.#runningSince;
      this.holdsPermit = false;
      permits.release();
    }
    try {
      return await answered;
    } finally {
      this.#openCards--;
      if (needsPermit()) {
        await permits.take();
        if (needsPermit()) {
          this.holdsPermit = true;
          this.#startClock();
        } else {
          permits.release();
        }
      }
    }
  }
}

function startTimer(ms: number, action: () => void): NodeJS.Timeout | undefined {
  return ms === Number.POSITIVE_INFINITY ? undefined : setTimeout(action, Math.max(ms, 0));
}

/** Only ancestors can be read. Whether any other task is done by now is a matter of timing. */
function resultReader<R>(node: TaskNode, outcomeOf: (node: TaskNode) => TaskOutcome<R> | undefined): (id: string) => R {
  const unseen = walkUp(node);
  const seen = new Map<string, TaskOutcome<R> | undefined>();
  return (id) => {
    while (!seen.has(id)) {
      const { value: ancestor } = unseen.next();
      if (!ancestor) break;
      seen.set(ancestor.task.id, outcomeOf(ancestor));
    }
    const outcome = seen.get(id);
    if (outcome?.status === "done") return outcome.value;
    const message = `Task ${quote(node.task.id)} asked for the result of ${quote(id)}. Add that to its dependsOn.`;
    throw new GatewrightError("invalid-input", message);
  };
}
