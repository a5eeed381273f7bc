import { maskSecrets } from "@gatewright/audit";
import type { Scope, Steps } from "@gatewright/core";
import { applyChanges, checkScope, type TreePair, unifiedDiff, withoutViolations } from "@gatewright/git-guard";
import { violationCard, type Worker } from "../cards/work.js";
import type { Messages } from "../text/en.js";
import { type Aborted, aborted, type RolledBack, rolledBack, type Widened } from "./stop.js";
import { gitStep } from "./workspace.js";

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
    const undo = changes.some(({ path }) => own.has(path)) ? [{ from: work.to, to: work.from }] : [];
    const tree = await applyChanges(repo, work.to, undo, (path) => own.has(path));
    const violations = all.filter(({ path }) => !own.has(path));
    if (violations.length === 0) return { tree, violations, inside: tree, diff: "" };
    const inside = await withoutViolations(repo, { from: work.from, to: tree }, violations);
    const whole = await unifiedDiff(repo, { from: inside, to: tree }, { maxBytes: 16 * DIFF_SHOWN });
    const diff = await maskSecrets(whole.slice(0, 2 * DIFF_SHOWN).replace(/^(diff --git|index) .*\n/gm, ""));
    return { tree, violations, inside, diff: diff.length > DIFF_SHOWN ? `${diff.slice(0, DIFF_SHOWN)}\n…` : diff };
  });
  const { tree, violations } = found;
  if (violations.length === 0) return { status: "done", tree };

  const { option } = await steps.gate("violation", violationCard(say, who, { ...found, scope }));
  if (option === "discard-extra") return { status: "done", tree: found.inside };
  if (option === "widen")
    return { status: "widened", widenings: [{ task: who.task, paths: violations.map(({ path }) => path) }], tree };
  return option === "rollback" ? rolledBack(steps) : aborted(say, { from: work.from, to: tree });
}
