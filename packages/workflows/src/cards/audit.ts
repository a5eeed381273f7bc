import { type AuditReport, type CheckResult, type Issue, judgeCheck, type Verdict } from "@gatewright/audit";
import { fence } from "@gatewright/core";
import type { Messages } from "../text/en.js";
import { blocks, code, list, section, table, text } from "../text/markdown.js";
import { offer } from "./options.js";

const LOG_END = 3000;

/** Accepted issues are never shown as passed. */
export const shownStatus = ({ status }: Verdict, waived: boolean) =>
  waived && status === "failed" ? "waived" : status;

function describeIssue({ message, severity, file, line }: Issue): string {
  const place = [severity, file && code(line ? `${file}:${line}` : file)].filter(Boolean).join(", ");
  // An issue with a log in it reads best as it is.
  return message.includes("\n")
    ? blocks(place && `- ${place}`, fence(message))
    : `- ${place && `${place}: `}${text(message)}`;
}

function outcomeOf(say: Messages["audit"], result: CheckResult): string {
  return result.known ? say.known : say.statuses[judgeCheck(result).status === "passed" ? "passed" : "failed"];
}

/** Each command with its outcome, and the end of what it printed. */
export function describeChecks({ audit: say }: Messages, results: readonly CheckResult[]): string {
  const describe = (result: CheckResult) =>
    blocks(
      `${code(result.command)}: ${outcomeOf(say, result)}`,
      result.log.trim() && fence(result.log.slice(-LOG_END)),
    );
  return blocks(...results.map(describe)) || say.statuses["no-checks"];
}

/** The combined report: each dimension's verdict, each check, the open issues and the auditors' notes. */
export function describeReport({ audit: say }: Messages, report: AuditReport, waived = false): string {
  const { verdicts, issues } = report;
  const rows = verdicts.flatMap((verdict) => [
    [text(verdict.dimension), say.statuses[shownStatus(verdict, waived)]],
    ...(verdict.checks ?? []).map((check) => [`↳ ${code(check.command)}`, outcomeOf(say, check)]),
  ]);
  return blocks(
    section(say.heading, table([say.dimension, say.verdict], rows)),
    section(say.issues, ...issues.map(describeIssue)),
    section(
      say.notes,
      list(verdicts.flatMap(({ dimension, notes }) => notes.map((note) => text(`${dimension}: ${note}`)))),
    ),
  );
}

export function auditLimitCard(say: Messages, subject: { report: AuditReport; tree: string; editFolder: string }) {
  const waivable = subject.report.issues.every((issue) => issue.waivable !== false);
  return {
    kind: "audit-limit",
    // The receipt will say that a person waived the issues.
    needsPerson: true,
    title: say.audit.limitTitle,
    body: blocks(
      describeReport(say, subject.report),
      !waivable && say.audit.unwaivable,
      say.editFolder(code(subject.editFolder)),
    ),
    subject,
    options: offer(say, { "re-audit": true, waive: waivable, abort: true }),
  };
}

export function reviewLimitCard(
  say: Messages,
  subject: { name: string; issues: Issue[]; draft: unknown },
  shown: string | undefined,
  mayOverrule: boolean,
) {
  return {
    kind: "review-limit",
    needsPerson: true,
    title: say.review.limitTitle(subject.name),
    body: blocks(shown, section(say.audit.issues, ...subject.issues.map(describeIssue))),
    subject,
    options: offer(say, { overrule: mayOverrule, guide: "required", abort: true }),
  };
}

export function auditIncompleteCard(say: Messages, report: AuditReport) {
  return {
    kind: "audit-incomplete",
    title: say.audit.incompleteTitle,
    body: describeReport(say, report),
    subject: { report },
    options: offer(say, { retry: true, abort: true }),
  };
}

export function knownFailureCard(say: Messages, onHead: CheckResult) {
  return {
    kind: "known-failure",
    title: say.audit.knownTitle,
    body: blocks(
      say.audit.knownBody(code(onHead.command)),
      fence(onHead.log.slice(-LOG_END)),
      list((onHead.failedTests ?? []).map(text)),
    ),
    subject: onHead,
    options: offer(say, { fix: true, "accept-known": true, "edit-command": "required", abort: true }),
  };
}
