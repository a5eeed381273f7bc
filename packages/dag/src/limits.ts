import { GatewrightError } from "@gatewright/core";

export const MOST_TASKS = 100_000;
export const MOST_BYTES = 32 * 2 ** 20;
/** A few lines can ask for every task of one group to wait for every task of another. */
export const MOST_LINKS = 1_000_000;

export function limitTasks(count: number, what: string): void {
  if (count > MOST_TASKS) throw tooLarge(`${what} has more than the limit of ${spelled(MOST_TASKS)} tasks`);
}

export function limitBytes(count: number, what: string): void {
  if (count > MOST_BYTES) throw tooLarge(`${what} is larger than the limit of ${MOST_BYTES / 2 ** 20} MiB`);
}

/** Returns a function to call before adding dependencies. It throws once there are too many in all. */
export function linkCounter(what: string): (more: number) => void {
  let count = 0;
  return (more) => {
    count += more;
    if (count > MOST_LINKS)
      throw tooLarge(`${what} comes to more than the limit of ${spelled(MOST_LINKS)} dependencies`);
  };
}

export function tooLargeChart(what: string): GatewrightError {
  return tooLarge(`${what} has more than the limit of ${spelled(MOST_TASKS)} tasks or ${spelled(MOST_LINKS)} arrows`);
}

function tooLarge(problem: string): GatewrightError {
  return new GatewrightError("too-large", `${problem}. Split it up.`);
}

function spelled(count: number): string {
  return count.toLocaleString("en");
}
