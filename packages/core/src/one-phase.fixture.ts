import { z } from "zod";
import { defineWorkflow, type PhaseContext } from "./index.js";

/** A workflow whose only phase is `body`, and whose result is what that returns. */
export function onePhase(body: (ctx: PhaseContext) => unknown) {
  return defineWorkflow({
    name: "test",
    version: 1,
    start: "main",
    output: z.unknown(),
    phases: { main: { input: z.unknown().optional(), next: [] } },
  }).implement({ main: async (ctx) => ctx.done(await body(ctx)) });
}

export const person = { kind: "person", name: "tester" } as const;

/** A step body that runs until it is stopped. */
export const untilStopped = ({ signal }: { signal: AbortSignal }) =>
  new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** A promise that the test resolves. */
export function deferred() {
  let resolve: (value?: unknown) => void = () => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
