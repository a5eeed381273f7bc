import type { Steps } from "@gatewright/core";
import { checkIssue, judgeCheck } from "./judge-check.js";
import { runChecks } from "./run-checks.js";
import { maskInStep } from "./secrets.js";
import type { Auditor, CheckResult, Issue, Verdict } from "./verdict.js";

export type EngineeringOptions = {
  /** Shell commands, which must come from before the change so that it can't pick its own. */
  checks: string[];
  /** Failures on HEAD that a person accepted. */
  known?: CheckResult[];
} & (
  | { folder: string; timeoutMs?: number }
  | {
      /** Runs the commands elsewhere, such as in a job, and gives one result for each, in order. */
      run(steps: Steps, checks: string[]): Promise<CheckResult[]>;
    }
);

/**
 * Runs the checks afresh and reports added secrets, in code. A failed command is an issue unless it is `known`, and a
 * secret is one that can't be waived. With no commands and no secrets, the verdict is `no-checks`.
 */
export function engineeringAuditor(options: EngineeringOptions): Auditor {
  const dimension = "engineering";
  return {
    dimension,
    async audit({ secrets }, steps) {
      const issues = secrets.map(({ kind, ...place }): Issue => {
        const message = `The change adds a secret (${kind}). Take it out, and read it from the environment or a secret store.`;
        return { message, severity: "critical", ...place, waivable: false };
      });
      const notes: string[] = [];
      const ran = await runAll(steps.scope("checks"), options);
      // A command may hold a password. Both lists are masked, so that they still match.
      const [results, known] = await maskInStep(steps, "masked", [ran, options.known ?? []] as const);

      const checks = results.map(({ known: _, ...result }): CheckResult => {
        const judgement = judgeCheck(result, known);
        if (judgement.status === "failed") issues.push(checkIssue(result, judgement.newFailures));
        if (judgement.status !== "known") return result;
        notes.push(
          `The check ${JSON.stringify(result.command)} fails, as it did before the change. That was accepted.`,
        );
        return { ...result, known: true };
      });

      let status: Verdict["status"] = issues.length > 0 ? "failed" : checks.length > 0 ? "passed" : "no-checks";
      if (checks.length !== options.checks.length) {
        status = "incomplete";
        notes.push(`${options.checks.length} checks were to run, but ${checks.length} results came back.`);
      } else if (checks.length === 0) notes.push("There were no checks to run.");
      return { dimension, status, issues, notes, checks };
    },
  };
}

async function runAll(steps: Steps, options: EngineeringOptions): Promise<CheckResult[]> {
  if (options.checks.length === 0) return [];
  if ("run" in options) return options.run(steps, options.checks);
  const { folder, timeoutMs } = options;
  const results: CheckResult[] = [];
  for (const [index, command] of options.checks.entries()) {
    const key = `check-${index + 1}`;
    results.push(
      ...(await steps.step(key, ({ env, signal }) => runChecks([command], { folder, env, signal, timeoutMs }))),
    );
  }
  return results;
}
