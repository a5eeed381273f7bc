import { describeError, parseOrThrow } from "@gatewright/core";
import { z } from "zod";
import type { ScheduleEvent, ScheduleOptions, ScheduleResult, Work } from "./schedule-types.js";
import { Scheduler } from "./scheduler.js";
import { type GraphTask, taskGraph } from "./task-graph.js";

const unlimited = z.literal(Number.POSITIVE_INFINITY);

/** `setTimeout` fires at once past this delay, which is over 24 days. */
const delay = z.number().max(2 ** 31 - 1);

const settingsSchema = z.object({
  concurrency: z.union([z.int().min(1), unlimited], "Give a whole number from 1, or Infinity").default(4),
  mode: z.enum(["eager", "layers"]).default("eager"),
  timeoutMs: z.union([delay.positive(), unlimited], "Give a number above 0").default(Number.POSITIVE_INFINITY),
  graceMs: z.union([delay.nonnegative(), unlimited], "Give a number from 0").default(10_000),
  retries: z.int().min(0).default(0),
  onFailure: z.enum(["stop", "continue", "cancel", "throw"]).default("stop"),
});

/**
 * Runs `work` for each task once its dependencies are done, and gives every task one outcome. A task that fails is an
 * outcome too. It rejects only on a bad graph (`invalid-plan`) or option (`invalid-input`), before any work; when
 * `steps` breaks; as `onFailure: "throw"` asks; or with the reason when `signal` fires or its scope is stopped.
 */
export function schedule<T extends GraphTask, R>(
  tasks: readonly T[],
  work: Work<T, R>,
  options: ScheduleOptions = {},
): Promise<ScheduleResult<R>> {
  const { steps, signal, onEvent } = options;
  const signals = [signal, steps?.signal].filter((given) => given !== undefined);
  return new Promise<ScheduleResult<R>>((resolve, reject) => {
    const settings = parseOrThrow(settingsSchema, options, { code: "invalid-input", what: "An option of schedule" });
    const graph = taskGraph(tasks);
    for (const given of signals) given.throwIfAborted();

    const halt = () => scheduler.halt(signals.find(({ aborted }) => aborted)?.reason);
    // A step of a stopped scope rejects, but one of a run that is only waiting never settles, and neither may this.
    const fail = (reason: unknown) =>
      steps?.signal.aborted ? steps.step("stopped", () => {}).catch(reject) : reject(reason);
    const unlistenAnd =
      <Value>(settle: (value: Value) => void) =>
      (value: Value) => {
        for (const given of signals) given.removeEventListener("abort", halt);
        settle(value);
      };
    const scheduler = new Scheduler(graph, work, {
      ...settings,
      steps,
      emit: onEvent && harmless(onEvent),
      resolve: unlistenAnd(resolve),
      reject: unlistenAnd(fail),
    });
    for (const given of signals) given.addEventListener("abort", halt);
    scheduler.advance();
  });
}

/** A broken progress display must not cost the work that it shows. */
function harmless(listener: (event: ScheduleEvent) => void): (event: ScheduleEvent) => void {
  return (event) => {
    try {
      listener(event);
    } catch (error) {
      process.emitWarning(`The onEvent of a schedule threw on ${event.type}: ${describeError(error).message}`);
    }
  };
}
