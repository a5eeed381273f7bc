import { inScope, type Steps } from "@gatewright/core";
import { applyChanges } from "@gatewright/git-guard";
import { gitStep, verify, workspaceOf } from "../blocks/index.js";
import type { FlowPlan, Phase } from "./plan-schema.js";
import type { Planned } from "./state.js";
import { wordsFor } from "./words.js";

/*
 * `--tdd`. No tree shows which file was written first, but trees do show what working test first is for: tests that fail
 * without the code and pass with it. The approved plan says which files are tests, so nothing is guessed from names.
 */

/** What is wrong with the way that a phase declares its tests. `required` is whether it has to say anything. */
export function testsProblem({ files = [], coding, tests, untested }: Phase, required: boolean): string | false {
  if (!tests)
    return required && coding && !untested?.trim() && `needs its "tests", or the reason that it is "untested"`;
  if (!tests.files.every(inScope({ allow: files }))) return "has tests outside its files";
  return files.every(inScope({ allow: tests.files })) && `has no files but its "tests", so they can't fail without it`;
}

/** The plan, with each implementer allowed to run its phase's tests. */
export function withTestCommands(plan: FlowPlan): FlowPlan {
  const tasks = plan.tasks.map((phase) =>
    phase.tests ? { ...phase, commands: [...new Set([...(phase.commands ?? []), phase.tests.command])] } : phase,
  );
  return { ...plan, tasks };
}

/** Runs a phase's tests on its work, where they must pass, and then without the rest of that work, where they must fail. */
export async function unmetTests(
  steps: Steps,
  state: Planned,
  { phase: { tests }, from, tree }: { phase: Phase; from: string; tree: string },
): Promise<string[]> {
  if (!tests) return [];
  const options = { ...workspaceOf(state), checks: [tests.command] };
  const { problems } = await verify(steps.scope("whole"), tree, options);
  if (problems.length > 0) return problems;
  const testsAlone = await gitStep(steps, "tests-alone", (repo) =>
    applyChanges(repo, from, [{ from, to: tree }], inScope({ allow: tests.files })),
  );
  const { verified } = await verify(steps.scope("alone"), testsAlone, options);
  return verified ? [wordsFor(state.settings.language).flow.execute.neverFailed(JSON.stringify(tests.command))] : [];
}
