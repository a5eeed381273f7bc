export { type AuditOptions, audit, panel } from "./audit.js";
export { type BlindContext, type BlindInput, blindContext, blindContextSchema } from "./blind-context.js";
export { type EngineeringOptions, engineeringAuditor } from "./engineering-auditor.js";
export { type FixLoopOptions, type FixLoopOutcome, fixLoop } from "./fix-loop.js";
export { type CheckJudgement, checkIssue, judgeCheck } from "./judge-check.js";
export { contractAuditor, type PracticeOptions, practiceAuditor } from "./practice-auditor.js";
export { fixPrompt } from "./prompts.js";
export { changeDigest, checkReceipt, type Receipt, type ReceiptCheck, stripReceipt, writeReceipt } from "./receipt.js";
export { type Review, reviewCall, reviewSchema } from "./review.js";
export { type CheckOptions, runChecks } from "./run-checks.js";
export { type DiffFile, type SanitizedDiff, type SanitizeOptions, sanitizeDiff } from "./sanitize-diff.js";
export { scopeAuditor } from "./scope-auditor.js";
export { maskInStep, maskSecrets } from "./secrets.js";
export {
  type Auditor,
  type AuditReport,
  auditReportSchema,
  type CheckResult,
  checkResultSchema,
  type Issue,
  type Verdict,
} from "./verdict.js";
