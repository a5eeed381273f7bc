// No phase machine: any program of yours edits a copy of the repository, and its work is committed only if it kept to
// src/ and passes a blind audit. Usage: guarded-agent.ts "TASK" PROGRAM [ARGUMENT...]
import { memorySteps } from "gatewright";
import { anthropicAgent } from "gatewright/adapters/anthropic";
import { audit, blindContext, engineeringAuditor, practiceAuditor, writeReceipt } from "gatewright/audit";
import { guard } from "gatewright/git-guard";
import { runProcess } from "gatewright/process";

async function ship(task: string, agent: [string, ...string[]]) {
  const reviewer = anthropicAgent();
  await using work = await guard({ scope: { allow: ["src/"] } });
  await runProcess(agent, { cwd: work.folder, input: task, timeoutMs: 600_000 });

  const change = await work.collect();
  if (!change.ok) return change;

  const report = await audit(memorySteps({ agent: reviewer }), await blindContext({ diff: change.diff, task }), [
    engineeringAuditor({ checks: ["npm test"], folder: await change.open() }),
    practiceAuditor({ folder: await change.open() }),
  ]);
  if (report.status !== "passed") return { ok: false, report };

  const trailer = writeReceipt({ verdict: "passed", checks: "passed", changes: change.changes, evidence: [] });
  return await change.commit(`feat: ${task}`, { trailer });
}

const [task = "", program = "", ...args] = process.argv.slice(2);
const result = await ship(task, [program, ...args]);
console.log(JSON.stringify(result, null, 2));
process.exitCode = result.ok ? 0 : 1;
