import { fence } from "@gatewright/core";
import type { CheckResult, Issue } from "./verdict.js";

const LOG_END = 4000;
const NAMED_TESTS = 50;

/** Whether a check blocks. `newFailures` names the failed tests that nobody accepted, where a report gives names. */
export type CheckJudgement = { status: "passed" | "known" } | { status: "failed"; newFailures: string[] };

/** A command that outlives its time limit has failed, even if it then exits with 0. */
export function checkFailed({ exitCode, timedOut }: CheckResult): boolean {
  return exitCode !== 0 || timedOut;
}

/**
 * Tells a new failure from those in `known`, which are results on HEAD that a person accepted. A failure of the same
 * command is known unless it is plainly a different one: other tests fail, it no longer gets as far as naming the tests
 * that fail, or it now runs out of time.
 */
export function judgeCheck(result: CheckResult, known: readonly CheckResult[] = []): CheckJudgement {
  if (!checkFailed(result)) return { status: "passed" };
  const { failedTests = [] } = result;
  const before = known.findLast((other) => other.command === result.command && checkFailed(other));
  if (!before) return { status: "failed", newFailures: failedTests };

  const newFailures = before.failedTests ? beyond(failedTests, before.failedTests) : [];
  const stoppedEarly = failedTests.length === 0 && Boolean(before.failedTests?.length);
  const different = newFailures.length > 0 || stoppedEarly || (result.timedOut && !before.timedOut);
  return different ? { status: "failed", newFailures } : { status: "known" };
}

/** Tests may share a name, so each accepted failure excuses only one. */
function beyond(failed: string[], accepted: string[]): string[] {
  const excuses = new Map<string, number>();
  for (const name of accepted) excuses.set(name, (excuses.get(name) ?? 0) + 1);
  return failed.filter((name) => {
    const left = excuses.get(name) ?? 0;
    excuses.set(name, left - 1);
    return left <= 0;
  });
}

/** The issue for a failed check, with enough in it for a fixer who sees nothing else. */
export function checkIssue(result: CheckResult, tests: string[] = result.failedTests ?? []): Issue {
  const { command, exitCode, timedOut, log } = result;
  const ending = exitCode === null ? "was ended by a signal" : `failed with exit code ${exitCode}`;
  const paragraphs = [`The check ${JSON.stringify(command)} ${timedOut ? "ran out of time" : ending}.`];
  if (tests.length > 0) {
    const more = tests.length > NAMED_TESTS ? [`and ${tests.length - NAMED_TESTS} more`] : [];
    const others = tests.length < (result.failedTests?.length ?? 0) ? " (the others that fail did so before)" : "";
    paragraphs.push(`Tests to fix${others}:`, fence([...tests.slice(0, NAMED_TESTS), ...more].join("\n")));
  }
  if (log.trim() !== "") paragraphs.push("The end of its log:", fence(endOf(log, LOG_END)));
  return { message: paragraphs.join("\n\n"), severity: "critical" };
}

/** The last `length` characters or so, never starting inside a surrogate pair. */
export function endOf(text: string, length: number): string {
  return text.slice(-length).replace(/^[\uDC00-\uDFFF]/, "");
}
