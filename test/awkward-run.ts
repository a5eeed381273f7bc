import { lines } from "./project.js";
import { failing, PASS, planOf, slimRun, task } from "./slim-task.js";

/** Text that would be markup if it were not escaped. */
export const MARKUP = `</pre></title>"><img src=x onerror=alert(1)><script>alert(2)</script> [link](javascript:alert(3))`;
/** Made up, and in pieces so that this file holds no secret. */
export const TOKEN = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");

const awkward = `${MARKUP} ${TOKEN} \u202e${"long".repeat(60)}`;
const usage = { inputTokens: 1200, outputTokens: 34, costUsd: 0.25 };

/** A slim-task run, waiting on its commit card, with markup and a secret in every text that a person or agent gives. */
export async function awkwardRun(p, host = {}) {
  const tasks = [task("one", ["a.txt"], { objective: awkward }), task("two", ["<b>.txt"], { dependsOn: ["one"] })];
  const run = slimRun(p, {
    ...host,
    input: { task: awkward, plan: planOf(tasks, { checks: ["cat a.txt"] }) },
    model: {
      "implementer:one": { write: { "a.txt": lines({ 1: `key ${TOKEN}`, 3: MARKUP }) }, usage },
      "implementer:two": { write: { "<b>.txt": `${"long".repeat(200)}\n` }, usage },
      auditor: [failing(awkward), PASS],
      fixer: { output: { status: "done", summary: awkward } },
    },
  });
  await run.start();
  await run.answer("requirements", "approve");
  await run.answer("design", "approve", awkward);
  return run;
}
