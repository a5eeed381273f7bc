import pLimit from "p-limit";
import type { Agent, AgentFailure } from "./agent.js";
import { type Overrun, overrunOf, type Spent } from "./budget.js";
import type { Ask, Choice } from "./card.js";
import type { Environment } from "./environment.js";
import { GatewrightError } from "./errors.js";
import type { Draft, JournalEvent, RunEvent } from "./events.js";
import { readMail } from "./inbox.js";
import type { Executor } from "./job.js";
import type { Journal } from "./journal.js";
import { ReplayQueue } from "./replay-queue.js";
import type { Store } from "./store.js";

/** Runs a function when a permit is free. p-limit makes one. */
export type Limit = <T>(work: () => Promise<T>) => Promise<T>;

/** What a host supplies for steps to use. None of it is journaled. */
export interface Host {
  agent?: Agent;
  /** Tried in order for each card. With none, cards stay open. */
  ask?: Ask | readonly Ask[];
  /** Where jobs run. The default is this process. */
  executor?: Executor;
  /** The most agent calls at once: a number, or a limit that several runs share. No cap by default. */
  limit?: number | Limit;
  /** The default is the current folder. */
  cwd?: string;
  /** The default is `process.env`. */
  env?: Environment;
  /** The language of the cards that the run opens by itself, for its budget or an outage. English by default. */
  language?: string;
  /** Stops all steps at once. What has finished is kept. */
  signal?: AbortSignal;
  /** Hears every event in order. It is not awaited, and what it throws becomes a process warning. */
  onEvent?(event: RunEvent): unknown;
}

export function limitOf({ limit = Number.POSITIVE_INFINITY }: Host): Limit {
  if (typeof limit !== "number") return limit;
  if (limit >= 1 && Math.floor(limit) === limit) return pLimit(limit);
  throw new GatewrightError("invalid-input", `The limit on agent calls must be a whole number from 1, not ${limit}.`);
}

/** What a session can't decide for itself. */
interface Owner {
  store: Pick<Store, "post" | "inbox">;
  /** An earlier session stopped, or was killed, so the journal has to say where this one begins. */
  resumed?: boolean;
  /** Steps that are not in the journal stay undone, so that only cards can come of the session. */
  replayOnly?: boolean;
  /** Nothing is running, and nothing more will happen without an answer. Absent outside a run, where nobody can wait. */
  onIdle?(): void;
  onCancel?(reason: string): void;
  onError?(error: unknown): void;
}

/** One stretch of driving a run, from taking its lease to giving it up. It knows what is running and what waits. */
export class Session {
  readonly cwd: string;
  readonly env: Environment;
  readonly asks: readonly Ask[];
  readonly limit: Limit;
  /** Gates that wait, by card id. */
  readonly gates = new Map<string, (choice: Choice) => void>();
  readonly cache = new Map<string, unknown>();
  /** Steps whose bodies are running. */
  runningSteps = 0;
  /** Set once the run is waiting, interrupted or over. Open cards then stay open. */
  stopping = false;
  /** A quota or authentication failure, which stops new calls until a card is answered. */
  outage: AgentFailure | undefined;
  /** The first error from an `Ask`. It fails the run, but only once the work in flight has been recorded. */
  askFailure: { error: unknown } | undefined;
  /** The journal's figure, plus the calls of steps that have not been recorded yet. */
  spent: Spent;
  callsInFlight = 0;
  readonly replaying = new ReplayQueue();
  /** The step whose body is being called, until its first `await`. */
  callingStep: string | undefined;
  private awake: boolean;
  private busy = 0;
  private idleCheck: NodeJS.Immediate | undefined;

  constructor(
    readonly journal: Journal,
    readonly host: Host,
    readonly owner: Owner,
  ) {
    this.cwd = host.cwd ?? process.cwd();
    this.env = host.env ?? process.env;
    this.asks = [host.ask ?? []].flat();
    this.limit = limitOf(host);
    this.awake = !owner.resumed;
    this.spent = journal.state.spent;
    // With no card to answer, nothing would ever end it.
    if (journal.state.open.size > 0) this.outage = journal.state.outage;
  }

  /** Keeps the run from waiting until `work` settles. */
  async hold<T>(work: Promise<T>): Promise<T> {
    this.busy++;
    try {
      return await work;
    } finally {
      this.busy--;
      this.checkIdle();
    }
  }

  /** Resolves at a recorded event's turn, and not before that event is durable. */
  replay(seq: number): Promise<unknown> {
    return this.hold(Promise.all([this.replaying.turnOf(seq), this.journal.durable(seq)]));
  }

  insideStep<T>(key: string, body: () => T): T {
    this.callingStep = key;
    try {
      return body();
    } finally {
      this.callingStep = undefined;
    }
  }

  /** Phase code runs in microtasks, so by the next immediate it has started every step that it is going to. */
  checkIdle(): void {
    this.idleCheck ??= setImmediate(() => {
      this.idleCheck = undefined;
      if (this.busy === 0 && (this.gates.size > 0 || this.owner.replayOnly)) this.owner.onIdle?.();
    });
  }

  /** Marks a stopped run as running again. It is put off until there is work, so a resume with none writes nothing. */
  wake(): void {
    if (this.awake || this.owner.replayOnly) return;
    this.awake = true;
    this.inBackground(this.journal.record({ type: "run-resumed" }));
  }

  record(draft: Draft<JournalEvent>): Promise<void> {
    this.wake();
    return this.hold(this.journal.record(draft));
  }

  /** For work that nobody awaits: its failure fails the run. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.owner.onError?.(error));
  }

  /** Journals the answers that have been posted, and lets their gates through. */
  async collectMail(): Promise<void> {
    const { run, state } = this.journal;
    const { answers, cancel } = await this.hold(readMail(this.owner.store, run, state));
    if (this.stopping) return;
    if (cancel) return this.owner.onCancel?.(cancel.reason);
    for (const { card, answer } of answers) {
      if (this.stopping || !state.open.has(card.id)) continue;
      this.outage = undefined;
      await this.record({ type: "card-answered", card: card.id, answer });
      this.gates.get(card.id)?.(answer);
    }
  }

  /** Why the budget allows no further call. `own` is how many of the calls in flight are the asker's, and counted. */
  overrun({ own = 0 } = {}): Overrun | undefined {
    return overrunOf(this.journal.state.budget, { ...this.spent, calls: this.spent.calls + this.callsInFlight - own });
  }

  requireAgent(): Agent {
    if (this.host.agent) return this.host.agent;
    throw new GatewrightError("no-agent", "A step called an agent, but none was given. Pass one as `agent`.");
  }
}
