// A blind review with no orchestrator. The reviewer sees the diff and the task, and never who wrote it or why.
// Usage: review.ts "TASK" PATCH_FILE   or   review.ts "TASK" BRANCH [BASE]
import { existsSync, readFileSync } from "node:fs";
import { memorySteps } from "gatewright";
import { anthropicAgent } from "gatewright/adapters/anthropic";
import { audit, blindContext, engineeringAuditor, practiceAuditor } from "gatewright/audit";
import { branchDiff, openRepository } from "gatewright/git-guard";

const [task = "", source = "HEAD", base = "main"] = process.argv.slice(2);
const diff = existsSync(source)
  ? readFileSync(source, "utf8")
  : await branchDiff(await openRepository(), { branch: source, base });

// With no checks to run, the engineering auditor still looks for secrets.
const report = await audit(memorySteps({ agent: anthropicAgent() }), await blindContext({ diff, task }), [
  practiceAuditor(),
  engineeringAuditor({ checks: [], folder: "." }),
]);
console.log(JSON.stringify(report, null, 2));
process.exitCode = report.status === "passed" ? 0 : 1;
