import type { z } from "zod";
import { GatewrightError } from "./errors.js";
import type { StepContext, Steps } from "./steps.js";

/** How a workflow ended. */
export type Ending<Output> = { status: "done"; result: Output } | { status: "aborted"; reason: string };

/** What a phase returns. Only `ctx.goto`, `ctx.done` and `ctx.abort` make one. */
export type Transition = { readonly status: "goto"; readonly phase: string; readonly input: unknown } | Ending<unknown>;

type Phases<Name extends PropertyKey> = Record<Name, { input: z.ZodType; next: readonly Name[] }>;

/** A phase's steps, and the ways out of it that were declared. */
export interface PhaseContext<Next = Record<string, unknown>, Output = unknown> extends Steps {
  goto<Phase extends keyof Next & string>(phase: Phase, input: Next[Phase]): Transition;
  done(result: Output): Transition;
  abort(reason: string): Transition;
}

type Handler<P extends Phases<keyof P>, Name extends keyof P, Output, Result> = (
  ctx: PhaseContext<{ [Target in P[Name]["next"][number]]: z.input<P[Target]["input"]> }, Output>,
  input: z.output<P[Name]["input"]>,
) => Result | Promise<Result>;

interface Hooks<Input, Interrupted> {
  /** Runs before a new run is stored. What it throws refuses the run, so it must change nothing. */
  preflight?(input: Input, host: Pick<StepContext, "cwd" | "env">): Promise<unknown>;
  /**
   * Runs before a phase goes on, if a signal stopped its work; a crash does not count. It may open a gate.
   * It returns a transition, or nothing to go on with the phase.
   */
  onInterrupt?: Interrupted;
}

type AnyHandler<Result> = (ctx: PhaseContext, input: unknown) => Result | Promise<Result>;

/** A workflow that can be run, or called from another. */
export interface Workflow<Input = unknown, Output = unknown>
  extends Hooks<unknown, Record<string, AnyHandler<Transition | undefined> | undefined>> {
  readonly name: string;
  /** Raise it when stored runs could no longer be resumed by the new code. */
  readonly version: number;
  readonly start: string;
  readonly input: z.ZodType<unknown, Input>;
  readonly output: z.ZodType<Output>;
  readonly phases: Phases<string>;
  readonly maxTransitions: number;
  readonly handlers: Record<string, AnyHandler<Transition>>;
}

/**
 * Declares a workflow's phases, what each is given and where it may go. `implement` then takes the code, in which a
 * wrong target or payload is a type error at the `goto`.
 */
export function defineWorkflow<
  const P extends Phases<keyof P>,
  Start extends keyof P & string,
  Output extends z.ZodType,
>(declaration: {
  name: string;
  version: number;
  start: Start;
  output: Output;
  phases: P;
  /** How often the run may change phase before it fails. 100 by default. */
  maxTransitions?: number;
}) {
  const { name, start, maxTransitions = 100 } = declaration;
  const phases = declaration.phases as Phases<string>;
  const targets = [start, ...Object.values(phases).flatMap(({ next }) => next)];
  const missing = targets.find((target) => !Object.hasOwn(phases, target));
  if (missing !== undefined) {
    throw new GatewrightError("invalid-transition", `Workflow "${name}" names a phase "${missing}" that it lacks.`);
  }

  return {
    implement(
      handlers: { [Name in keyof P]: Handler<P, Name, z.input<Output>, Transition> },
      hooks: Hooks<
        z.output<P[Start]["input"]>,
        { [Name in keyof P]?: Handler<P, Name, z.input<Output>, Transition | undefined> }
      > = {},
    ): Workflow<z.input<P[Start]["input"]>, z.output<Output>> {
      // The types have done their work at the call. From here on, the schemas check every payload.
      return { ...declaration, ...hooks, input: phases[start]?.input, maxTransitions, handlers } as never;
    },
  };
}
