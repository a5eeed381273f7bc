import { describeError, GatewrightError, type Steps } from "@gatewright/core";
import type { Failure } from "./schedule-types.js";

type RecordedFailure = ReturnType<typeof describeError> & { timedOut: boolean };

/** The key of an attempt's scope. Stored runs depend on it. */
export function attemptKey(id: string, attempt: number): string {
  return `${id}#${attempt}`;
}

/** Records a failure that is about to be retried, so that a resume does not pay for that attempt again. */
export async function recordFailure(steps: Steps, id: string, failure: Failure & { attempts: number }): Promise<void> {
  const { error, timedOut, attempts } = failure;
  await steps.step(failureKey(id, attempts), (): RecordedFailure => ({ ...describeError(error), timedOut }));
}

/** Of the error, only its code and message come back. */
export function recallFailure(steps: Steps, id: string, attempt: number): Failure | undefined {
  const recorded = steps.recall(failureKey(id, attempt))?.value as RecordedFailure | undefined;
  return recorded && { error: new GatewrightError(recorded.code, recorded.message), timedOut: recorded.timedOut };
}

/** An attempt's own key ends in a digit, so no id can make the two collide. */
function failureKey(id: string, attempt: number): string {
  return `${attemptKey(id, attempt)}:failed`;
}
