import { parseOrThrow, type Steps } from "@gatewright/core";
import { z } from "zod";
import { type BlindContext, blindContextSchema } from "./blind-context.js";
import { checkFailed, checkIssue } from "./judge-check.js";
import { maskInStep } from "./secrets.js";
import { settleAll } from "./settle.js";
import { type Auditor, type AuditReport, orderIssues, type Verdict, verdictSchema } from "./verdict.js";

export interface AuditOptions {
  /**
   * With `all`, the default, any issue fails the audit. With `majority`, it passes if more than half of those who
   * judged passed it, unless a command failed or an issue can't be waived.
   */
  policy?: "all" | "majority";
}

/**
 * Runs the auditors at once, each in a scope of its own, and decides. Under either policy the report is `incomplete` if
 * any verdict is missing, malformed or incomplete, or if nobody judged anything. What an auditor throws is thrown on,
 * once the others have ended. Give each audit its own `steps`, such as `steps.scope("audit")`.
 */
export async function audit(
  steps: Steps,
  context: BlindContext,
  auditors: readonly Auditor[],
  { policy = "all" }: AuditOptions = {},
): Promise<AuditReport> {
  const verdicts = await settleAll(
    auditors.map(async (auditor, index) => {
      // Each gets its own copy, rebuilt from the allow-list, so nothing can be slipped in or passed between them.
      const own = parseOrThrow(blindContextSchema, context, { code: "invalid-input", what: "The audit's context" });
      const key = `${auditor.dimension}-${index + 1}`;
      const answer: unknown = await auditor.audit(own, steps.scope(key));
      return coherent(await maskInStep(steps, `${key}-masked`, readVerdict(answer, auditor.dimension)));
    }),
  );
  const status = decide(verdicts, policy);
  return { status, verdicts, issues: status === "passed" ? [] : orderIssues(verdicts.flatMap(({ issues }) => issues)) };
}

/** An auditor made of others, who decide as in `audit`. Outvoted issues become notes, and a veto stays a veto outside. */
export function panel(dimension: string, auditors: readonly Auditor[], options: AuditOptions = {}): Auditor {
  return {
    dimension,
    async audit(context, steps) {
      const { status, verdicts, issues } = await audit(steps, context, auditors, options);
      const notes = verdicts.flatMap((verdict, index) => {
        const outvoted = status === "passed" ? verdict.issues.map(({ message }) => `Outvoted: ${message}`) : [];
        const member = `${verdict.dimension} ${index + 1} (${verdict.status})`;
        return [...verdict.notes, ...outvoted].map((note) => `${member}: ${note}`);
      });
      if (verdicts.length === 0) notes.push("The panel has no auditors.");
      const idle = verdicts.length > 0 && verdicts.every((verdict) => verdict.status === "no-checks");
      const checks = verdicts.flatMap((verdict) => verdict.checks ?? []);
      const failure = verdicts.find((verdict) => verdict.failure)?.failure;
      const details = { ...(checks.length > 0 && { checks }), ...(failure && { failure }) };
      return { dimension, status: idle ? "no-checks" : status, issues, notes, ...details };
    },
  };
}

function readVerdict(answer: unknown, dimension: string): Verdict {
  const { data, error } = verdictSchema.safeParse(answer);
  if (data) return { ...data, dimension };
  const note = `The auditor gave no valid verdict:\n${z.prettifyError(error)}`;
  return { dimension, status: "incomplete", issues: [], notes: [note] };
}

/** What a verdict holds outweighs the status that it claims. */
function coherent(verdict: Verdict): Verdict {
  if (verdict.status === "incomplete") return verdict;
  const issues = verdict.issues.length > 0 ? verdict.issues : blockingChecks(verdict).map((check) => checkIssue(check));
  if (issues.length > 0) return { ...verdict, status: "failed", issues };
  if (verdict.status !== "failed") return verdict;
  const notes = ["The auditor failed the change, but named no issue.", ...verdict.notes];
  return { ...verdict, status: "incomplete", notes };
}

function decide(verdicts: Verdict[], policy: AuditOptions["policy"]): AuditReport["status"] {
  const count = (status: Verdict["status"]) => verdicts.filter((verdict) => verdict.status === status).length;
  const [passed, failed] = [count("passed"), count("failed")];
  // Even a majority waits for a missing verdict, which might have been a veto.
  if (count("incomplete") > 0 || passed + failed === 0) return "incomplete";
  if (failed === 0) return "passed";
  return policy === "majority" && passed > failed && !verdicts.some(vetoes) ? "passed" : "failed";
}

function vetoes(verdict: Verdict): boolean {
  return blockingChecks(verdict).length > 0 || verdict.issues.some(({ waivable }) => waivable === false);
}

function blockingChecks({ checks = [] }: Verdict) {
  return checks.filter((check) => checkFailed(check) && !check.known);
}
