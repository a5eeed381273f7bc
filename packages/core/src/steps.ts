import type { AgentCall, AgentFailure, AgentResult } from "./agent.js";
import type { Choice, Gate } from "./card.js";
import type { Environment } from "./environment.js";
import type { Artifact, CallRecord, Note } from "./events.js";
import type { JobHandler } from "./job.js";
import type { Ending, Workflow } from "./workflow.js";

/**
 * What phases, blocks, the scheduler and the fix loop are written against. Resume runs a phase's code again from its
 * top, and whatever finished before returns its recorded result. So put all I/O, clocks and randomness in steps, and
 * await nothing else: a run waits as soon as a gate is open and no step is running.
 *
 * Everything is found again by its key, not by call order, and comes back in the order that it finished in. A key may be
 * used once in a scope.
 */
export interface Steps {
  /** Fires when this scope, its phase or the run is stopped. */
  readonly signal: AbortSignal;
  /** Runs `body` and records its JSON result. One that throws or is stopped records nothing, and runs again on resume. */
  step<T>(key: string, body: (step: StepContext) => T | Promise<T>): Promise<T>;
  /** A step that is one agent call. In a run, a quota or authentication failure first pauses on a card. */
  agent<Output>(key: string, call: AgentCall<Output>): Promise<AgentResult<Output>>;
  /** A step that the run's executor carries out. */
  job<Input, Output>(key: string, handler: JobHandler<Input, Output>, input: Input): Promise<Output>;
  /** Opens a card, and resolves only with an explicit choice on that card. Never call it from inside a step. */
  gate<const Id extends string>(key: string, gate: Gate<Id>): Promise<Choice<Id>>;
  /** Waits until `ms` after it was first reached, however often the run is resumed. The run stays live meanwhile. */
  sleep(key: string, ms: number): Promise<void>;
  /** Runs another workflow as part of this one, with its gates and its resume. */
  call<Input, Output>(key: string, workflow: Workflow<Input, Output>, input: Input): Promise<Ending<Output>>;
  /** Journals one of the workflow's own files. A later one at the same path replaces it, or appends to it. */
  artifact(key: string, artifact: Artifact): Promise<void>;
  /** Journals a value that outlives the phase, for `step.memos`. A later one of the same name replaces it. */
  remember(key: string, memo: { name: string; value: unknown }): Promise<void>;
  /** Drops the remembered values whose names start with `prefix`. */
  forget(key: string, prefix: string): Promise<void>;
  /** Journals a line of progress, once. */
  note(key: string, note: Note): void;
  /** What the step with this key recorded, without running it. `undefined` if it has not finished. */
  recall(key: string): { value: unknown } | undefined;
  /** Steps whose keys lie under `key`, for a block, a task or a round of a loop. */
  scope(key: string, options?: ScopeOptions): Steps;
}

export interface ScopeOptions {
  /** Stops the scope's steps and voids its cards. They then reject with the signal's reason. */
  signal?: AbortSignal;
  /** Wraps each wait on an open card, so that the scope's owner can give up a permit and pause a timer meanwhile. */
  whileParked?(answered: Promise<Choice>, gate: Gate): Promise<Choice>;
}

/** What the body of a step or a job may use. */
export interface StepContext {
  run: string;
  /** The same each time this step is tried, and different for every other step of every run. */
  readonly idempotencyKey: string;
  signal: AbortSignal;
  /** The step belongs to a workflow that another has called, so the run goes on when that one ends. */
  called?: boolean;
  /** The folder that the host runs in. It is not journaled, so a run can be finished from another clone. */
  cwd: string;
  env: Environment;
  /** The run's artifacts so far. Those of a called workflow go to slots and to the commit only inside that call. */
  artifacts(): Artifact[];
  /** The latest value remembered under each name, in any phase of the run. */
  readonly memos: ReadonlyMap<string, unknown>;
  /** Shared by the run's steps for as long as this process drives it, and never stored. It is for caches. */
  readonly cache: Map<string, unknown>;
  /** Calls the run's agent, within its cap on calls. The usage is recorded with the step. */
  agent<Output>(call: AgentCall<Output>): Promise<AgentResult<Output>>;
  /** Adds a call made elsewhere, such as on a remote worker, to the step's usage. */
  countCall(call: CallRecord): void;
  /**
   * Runs work whose agent call is made on another machine, as one call in flight: it waits for the run's cap on calls,
   * and does not start once the budget is spent. The work reports its usage with `countCall`, and may call `started`
   * so that the run's progress shows the call from then on.
   */
  callElsewhere<T>(
    work: (outage: Outage, started: (call: Pick<CallRecord, "role" | "task">) => void) => Promise<T>,
  ): Promise<T>;
}

/** The run's quota or authentication failure, for calls that are made elsewhere. */
export interface Outage {
  /** If there is one, no call may be made, and this is its result. */
  current: AgentFailure | undefined;
  /** Stops new calls across the run. Returns the failure that all stopped calls share. */
  begin(failure: AgentFailure): AgentFailure;
}
