import { GatewrightError, loop, type Steps } from "@gatewright/core";
import type { AuditReport, Issue } from "./verdict.js";

export interface FixLoopOptions<Subject, Stop> {
  /** Whatever is audited and fixed, such as a tree id. */
  subject: Subject;
  /** The number of the last round, which has an audit and no fix. 3 by default. */
  limit?: number;
  /** The number of the first round, for carrying on a count. At or past `limit`, there is one audit and no fix. */
  firstRound?: number;
  /** It may hand back a changed subject, as when a hook reformats it. The report is then about that one. */
  audit(
    steps: Steps,
    subject: Subject,
    round: number,
  ): Promise<{ report: AuditReport; subject?: Subject } | { stop: Stop }>;
  /** Gets the issues of this round's audit, and none from before. */
  fix(steps: Steps, subject: Subject, issues: Issue[], round: number): Promise<{ subject: Subject } | { stop: Stop }>;
}

/** `report` is always about `subject`. `rounds` is the number of the last round begun, counting on from `firstRound`. */
export type FixLoopOutcome<Subject, Stop> =
  | { status: "passed" | "exhausted" | "incomplete"; subject: Subject; report: AuditReport; rounds: number }
  | { status: "stopped"; stop: Stop; subject: Subject; rounds: number };

/**
 * Audits, fixes and audits again until the report passes or the rounds run out. No fix is left unaudited, and no fixer
 * is paid on an incomplete report. Either callback can end the loop with a `stop` of the caller's own.
 */
export async function fixLoop<Subject, Stop = never>(
  steps: Steps,
  { subject: first, limit = 3, firstRound = 1, audit, fix }: FixLoopOptions<Subject, Stop>,
): Promise<FixLoopOutcome<Subject, Stop>> {
  if (![limit, firstRound].every((count) => Number.isSafeInteger(count) && count >= 1)) {
    const message = `A fix loop's limit and firstRound must be whole numbers from 1 up, not ${limit} and ${firstRound}.`;
    throw new GatewrightError("invalid-input", message);
  }
  const outcome = await loop<Subject, FixLoopOutcome<Subject, Stop>>(
    steps,
    { limit: Math.max(1, limit - firstRound + 1), state: first },
    async (inRound, given, count) => {
      const rounds = firstRound + count - 1;
      const audited = await audit(inRound.scope("audit"), given, rounds);
      if ("stop" in audited) return { done: { status: "stopped", stop: audited.stop, subject: given, rounds } };
      const { report, subject = given } = audited;
      if (report.status !== "failed") return { done: { status: report.status, subject, report, rounds } };
      if (rounds >= limit) return { done: { status: "exhausted", subject, report, rounds } };

      const fixed = await fix(inRound.scope("fix"), subject, report.issues, rounds);
      if ("stop" in fixed) return { done: { status: "stopped", stop: fixed.stop, subject, rounds } };
      return { again: fixed.subject };
    },
  );
  if (outcome.status === "done") return outcome.result;
  throw new GatewrightError("unexpected", "A fix loop went on past its last audit. This is a bug in gatewright.");
}
