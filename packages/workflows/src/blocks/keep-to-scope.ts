import type { Scope, Steps } from "@gatewright/core";
import { checkScope, type TreePair, withoutViolations } from "@gatewright/git-guard";
import { violationCard, type Worker } from "../cards/work.js";
import type { Messages } from "../text/en.js";
import { type Aborted, aborted, type RolledBack, rolledBack, type Widened } from "./stop.js";
import { gitStep, previewDiff, withoutArtifacts } from "./workspace.js";

const DIFF_SHOWN = 6000;

/** A tree that keeps to its scope, or the person's way out. */
export type Kept = { status: "done"; tree: string } | Aborted | RolledBack | (Widened & { tree: string });

/** Measures some work against its scope, and puts any change outside it to the person. Edits to artifacts are dropped. */
export async function keepToScope(
  steps: Steps,
  work: TreePair,
  { say, scope, who }: { say: Messages; scope: Scope; who: Worker },
): Promise<Kept> {
  if (work.from === work.to) return { status: "done", tree: work.to };
  const found = await gitStep(steps, "scope", async (repo, step) => {
    const own = new Set(step.artifacts().map(({ path }) => path));
    const { changes, violations: all } = await checkScope(repo, work, scope);
    const tree = changes.some(({ path }) => own.has(path)) ? await withoutArtifacts(repo, step, work) : work.to;
    const violations = all.filter(({ path }) => !own.has(path));
    if (violations.length === 0) return { tree, violations, inside: tree, diff: "" };
    const inside = await withoutViolations(repo, { from: work.from, to: tree }, violations);
    return { tree, violations, inside, diff: await previewDiff(repo, { from: inside, to: tree }, DIFF_SHOWN) };
  });
  const { tree, violations } = found;
  if (violations.length === 0) return { status: "done", tree };

  const { option } = await steps.gate("violation", violationCard(say, who, { ...found, scope }));
  if (option === "discard-extra") return { status: "done", tree: found.inside };
  if (option === "widen")
    return { status: "widened", widenings: [{ task: who.task, paths: violations.map(({ path }) => path) }], tree };
  return option === "rollback" ? rolledBack(steps) : aborted(say, { from: work.from, to: tree });
}
