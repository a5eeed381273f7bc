import { agentFailureSchema, type Steps } from "@gatewright/core";
import { z } from "zod";
import type { BlindContext } from "./blind-context.js";

const severities = ["critical", "major", "minor"] as const;

const issueSchema = z.object({
  message: z.string(),
  /** Only orders issues. Every issue is open until it is fixed or waived. */
  severity: z.enum(severities).optional(),
  file: z.string().optional(),
  line: z.number().optional(),
  /** Neither a person nor a majority can accept this issue. */
  waivable: z.literal(false).optional(),
});

/** Something that an auditor found wrong. */
export type Issue = z.infer<typeof issueSchema>;

/** Validates a `CheckResult`. */
export const checkResultSchema = z.object({
  command: z.string(),
  /** `null` if a signal ended the command. */
  exitCode: z.number().nullable(),
  timedOut: z.boolean(),
  ms: z.number(),
  log: z.string(),
  /** From the JUnit XML that the command wrote. Absent if it wrote none, or any that can't be read. */
  failedTests: z.array(z.string()).optional(),
  /** Set in a verdict: the command failed, in a way that a person had accepted. */
  known: z.literal(true).optional(),
});

/** How one check command ended. */
export type CheckResult = z.infer<typeof checkResultSchema>;

export const verdictSchema = z.object({
  dimension: z.string(),
  /** `incomplete` means that no judgement was reached, and `no-checks` that there was nothing to judge by. */
  status: z.enum(["passed", "failed", "incomplete", "no-checks"]),
  issues: z.array(issueSchema),
  notes: z.array(z.string()),
  checks: z.array(checkResultSchema).optional(),
  /** The failed agent call that left the verdict incomplete, if one did. */
  failure: agentFailureSchema.optional(),
});

/** What one auditor decided. */
export type Verdict = z.infer<typeof verdictSchema>;

/** Validates an `AuditReport`. */
export const auditReportSchema = z.object({
  status: z.enum(["passed", "failed", "incomplete"]),
  /** One for each auditor, in their order. */
  verdicts: z.array(verdictSchema),
  /** The open issues, most severe first. Those that a majority outvoted are only in their verdicts. */
  issues: z.array(issueSchema),
});

/** What a set of auditors decided together. */
export type AuditReport = z.infer<typeof auditReportSchema>;

/** One judge of a change. Its `steps` are its own, and all its I/O belongs in them. It throws only if they do. */
export interface Auditor {
  dimension: string;
  audit(context: BlindContext, steps: Steps): Promise<Verdict>;
}

/** Most severe first, and each issue once. An issue with no severity ranks as major. */
export function orderIssues(issues: readonly Issue[]): Issue[] {
  const identity = ({ message, severity, file, line, waivable }: Issue) =>
    JSON.stringify([message, severity, file, line, waivable]);
  const rank = ({ severity = "major" }: Issue) => severities.indexOf(severity);
  return [...new Map(issues.map((issue) => [identity(issue), issue])).values()].sort((a, b) => rank(a) - rank(b));
}
