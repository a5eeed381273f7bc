import type { z } from "zod";
import { GatewrightError, parseOrThrow } from "./errors.js";
import type { StepContext } from "./steps.js";

/** Work that can cross a network: JSON only, with no closures and no absolute paths. */
export interface Job {
  /** The same on every resume, so a restarted driver can join work in flight. */
  id: string;
  run: string;
  kind: string;
  input: unknown;
}

/** A kind of job: its two schemas, and the code that does it on whichever machine gets it. */
export interface JobHandler<Input = unknown, Output = unknown> {
  kind: string;
  /** False for a job that calls no agent. On a worker, it is then not held back by the budget or the cap on calls. */
  callsAgent?: boolean;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  run(input: Input, step: StepContext): Promise<Output>;
}

/**
 * Decides where jobs run. It resolves to the job's output, which the run validates, and stops when `step.signal` fires.
 * Agent calls made on another machine go inside `step.callElsewhere`, and are reported with `step.countCall`.
 */
export type Executor = (job: Job, step: StepContext) => Promise<unknown>;

/** Declares a kind of job, inferring its types from the schemas. */
export function defineJob<Input, Output>(handler: JobHandler<Input, Output>): JobHandler<Input, Output> {
  return handler;
}

/** Runs jobs in this process, as a run does by default and as a remote worker does with what it receives. */
export function localExecutor(handlers: readonly JobHandler[]): Executor {
  return async ({ kind, input }, step) => {
    const handler = handlers.find((candidate) => candidate.kind === kind);
    if (!handler) throw new GatewrightError("unknown-job", `No handler is registered for jobs of kind "${kind}".`);
    const what = `The input of a "${kind}" job`;
    return handler.run(parseOrThrow(handler.input, input, { code: "invalid-input", what }), step);
  };
}
