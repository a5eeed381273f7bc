import { GatewrightError, type PhaseContext, type Steps, type Transition, type Workflow } from "@gatewright/core";

/* A run has one record of its work and one folder for hand edits, so two workflows at once would mix theirs up. */

/** Each called workflow remembers its name under this prefix as it starts. The earliest has the run's work. */
export const CLAIMS = "claim/";

export const firstClaim = (memos: ReadonlyMap<string, unknown>) => [...memos].find(([name]) => name.startsWith(CLAIMS));

type Handler<Result> = (ctx: PhaseContext, input: unknown) => Result | Promise<Result>;

/**
 * Marks a workflow that changes code, so that calling it before the run's last such call has ended throws `run-busy`.
 * The refused call has done nothing by then. One that threw or was stopped counts as ended after `releaseWork`.
 */
export function oneAtATime<Input, Output>(workflow: Workflow<Input, Output>): Workflow<Input, Output> {
  const { name, start, handlers, onInterrupt = {} } = workflow;
  const guarded =
    <Result extends Transition | undefined>(handler: Handler<Result>, starts = false): Handler<Result> =>
    async (ctx, input) => {
      if (starts) await claim(ctx.scope("claim"), name);
      const transition = await handler(ctx, input);
      // Coming back to the start makes a new claim.
      const over = transition && (transition.status !== "goto" || transition.phase === start);
      if (over) await ctx.forget("claim-over", CLAIMS);
      return transition;
    };
  return {
    ...workflow,
    handlers: Object.fromEntries(
      Object.entries(handlers).map(([phase, handler]) => [phase, guarded(handler, phase === start)]),
    ),
    onInterrupt: Object.fromEntries(
      Object.entries(onInterrupt).map(([phase, handler]) => [phase, handler && guarded(handler)]),
    ),
  };
}

/** It is journaled before it is checked, so two that start together agree on which was first, after a resume too. */
async function claim(steps: Steps, workflow: string): Promise<void> {
  const name = await steps.step("name", ({ called, idempotencyKey }) => (called ? CLAIMS + idempotencyKey : null));
  if (name === null) return;
  await steps.remember("made", { name, value: workflow });
  await steps.step("checked", ({ memos }) => {
    const [first = name, other] = firstClaim(memos) ?? [];
    if (first === name) return;
    const message = `Workflow "${workflow}" was called before "${other}" had ended, and a run can change code for only one at a time. Await each call before the next, or give each a run of its own. To give up a call that threw or was stopped, call releaseWork.`;
    throw new GatewrightError("run-busy", message);
  });
}
