import { inspect } from "node:util";
import type { Draft, JournalEvent, LiveEvent, RunEvent } from "./events.js";
import { applyEvent, type RunState } from "./run-state.js";
import type { Lease } from "./store.js";

/** The driver's side of a journal: it writes events in order, and keeps the state that they add up to. */
export class Journal {
  private storedSeq: number;
  private batch: JournalEvent[] | undefined;
  /** The latest write. Once one fails, so does every later one, since the journal may have no gaps. */
  private written: Promise<void> = Promise.resolve();

  constructor(
    readonly run: string,
    readonly state: RunState,
    private readonly lease: Pick<Lease, "append">,
    private readonly onEvent?: (event: RunEvent) => unknown,
  ) {
    this.storedSeq = state.last.seq;
  }

  /** Updates the state now, and resolves once the event is durable. Events that arrive during a sync share the next. */
  record(draft: Draft<JournalEvent>): Promise<void> {
    const event = { seq: this.state.last.seq + 1, at: Date.now(), ...draft };
    applyEvent(this.state, event);
    if (this.batch) {
      this.batch.push(event);
      return this.written;
    }
    const batch = [event];
    this.batch = batch;
    this.written = this.written.then(async () => {
      this.batch = undefined;
      await this.lease.append(batch);
      this.storedSeq += batch.length;
      for (const stored of batch) this.emit(stored);
    });
    return this.written;
  }

  /** Resolves once the event at `seq` is durable, and by default everything recorded so far. */
  durable(seq = this.state.last.seq): Promise<void> | undefined {
    return seq > this.storedSeq ? this.written : undefined;
  }

  emit(event: JournalEvent | Draft<LiveEvent>): void {
    const { onEvent, run } = this;
    if (!onEvent) return;
    // A listener only watches. Its failure is reported to the process, and must not cost the run its paid work.
    const notify = async () => onEvent({ run, at: Date.now(), ...structuredClone(event) });
    notify().catch((cause: unknown) => {
      process.emitWarning(
        new Error(`The onEvent listener of run ${run} failed on ${event.type}: ${inspect(cause)}`, { cause }),
      );
    });
  }
}
