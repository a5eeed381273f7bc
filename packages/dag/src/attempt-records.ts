import { describeError, GatewrightError, type Steps } from "@gatewright/core";
import type { Failure } from "./schedule-types.js";

type RecordedFailure = ReturnType<typeof describeError> & Omit<Failure, "error">;

/** The key of an attempt's scope. Stored runs depend on it. */
export function attemptKey(id: string, attempt: number): string {
  return `${id}#${attempt}`;
}

/** Records a failure, so that a resume does not pay for that attempt again, or see it end in another way. */
export async function recordFailure(steps: Steps, id: string, failure: Failure & { attempts: number }): Promise<void> {
  const { error, timedOut, cancelledBy, attempts } = failure;
  await steps.step(
    failureKey(id, attempts),
    (): RecordedFailure => ({ ...describeError(error), timedOut, cancelledBy }),
  );
}

/** A recorded failure, at its own moment among the other results. Of the error, only its code and message come back. */
export function replayFailure(steps: Steps, id: string, attempt: number): Promise<Failure> | undefined {
  const key = failureKey(id, attempt);
  const recorded = steps.recall(key)?.value as RecordedFailure | undefined;
  if (!recorded) return undefined;
  return steps
    .step(key, () => recorded)
    .then(({ code, message, ...how }) => ({ error: new GatewrightError(code, message), ...how }));
}

/** An attempt's own key ends in a digit, so no id can make the two collide. */
function failureKey(id: string, attempt: number): string {
  return `${attemptKey(id, attempt)}:failed`;
}
