import type { Choice, Gate } from "./card.js";
import { GatewrightError } from "./errors.js";
import { linkedController } from "./signals.js";
import type { ScopeOptions } from "./steps.js";

/**
 * A promise that never settles. It is what phase code gets once its phase is left or its run waits: unlike an
 * exception, no `catch` can turn it into going on. It is a new one each time, so that the code can be collected.
 */
export const never = () => new Promise<never>(() => {});

/** A named place in a run where keys are unique: a phase visit, or a scope inside one. */
export class Frame {
  readonly signal: AbortSignal;
  /** In a phase, the cards that have stopped its agent calls, by key. */
  readonly pauses = new Map<string, Promise<Choice>>();
  private readonly controller: AbortController | undefined;
  private readonly keys = new Set<string>();
  private readonly running = new Set<Promise<unknown>>();
  private left = false;

  constructor(
    readonly path: string,
    private readonly parent: Frame | undefined,
    private readonly options: ScopeOptions & { closable?: boolean; called?: boolean } = {},
  ) {
    if (parent && !options.closable && !options.signal) {
      this.signal = parent.signal;
    } else {
      this.controller = linkedController(parent?.signal, options.signal);
      this.signal = this.controller.signal;
    }
  }

  get closed(): boolean {
    return this.left || (this.parent?.closed ?? false);
  }

  /** The path of the call that this frame lies in, if its workflow was called by another. */
  get call(): string | undefined {
    return this.options.called ? this.path : this.parent?.call;
  }

  /** The phase visit that this frame lies in. */
  get phase(): Frame {
    return this.options.closable ? this : (this.parent?.phase ?? this);
  }

  pathOf(key: string): string {
    const name = key.replace(/[%/]/g, encodeURIComponent);
    return this.path === "" ? name : `${this.path}/${name}`;
  }

  /** Takes a key. A second use would silently get the first one's result, or its answer, so it is an error. */
  claim(key: string): string {
    const path = this.pathOf(key);
    if (this.keys.has(key)) {
      const message = `The key "${path}" was used twice. Give each step its own, or each round of a loop its own scope.`;
      throw new GatewrightError("duplicate-key", message);
    }
    this.keys.add(key);
    return path;
  }

  /** Runs `work` and passes on how it ends, unless the frame is closed before or meanwhile. */
  async whileOpen<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.closed) return never();
    try {
      this.signal.throwIfAborted();
      const result = await work();
      return this.closed ? never() : result;
    } catch (error) {
      if (this.closed) return never();
      throw error;
    }
  }

  /** Makes closing this frame, or one around it, wait for `work`. */
  track<T>(work: Promise<T>): Promise<T> {
    this.parent?.track(work);
    if (this.options.closable) {
      const forget = () => this.running.delete(work);
      this.running.add(work);
      work.then(forget, forget);
    }
    return work;
  }

  /** Lets each scope around a gate know that it is waiting. */
  park(answered: Promise<Choice>, gate: Gate): Promise<Choice> {
    const wrapped = this.options.whileParked?.(answered, gate) ?? answered;
    return this.parent?.park(wrapped, gate) ?? wrapped;
  }

  /** Stops the frame's steps, and resolves when they have ended. Its code never hears from them again. */
  async close(): Promise<void> {
    this.left = true;
    this.controller?.abort();
    await Promise.allSettled(this.running);
  }
}
