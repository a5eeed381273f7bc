import type { Auditor } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { countLines, type TreePair } from "@gatewright/git-guard";
import { gitStep, type Project } from "../blocks/index.js";
import { DIRECT_LINES } from "./tier.js";
import { wordsFor } from "./words.js";

type Counts = { added: number | null; removed: number | null };

/** A line that was edited is one line, though a diff shows it twice. */
export const linesIn = (files: readonly Counts[]) =>
  files.reduce((sum, { added, removed }) => sum + Math.max(added ?? 0, removed ?? 0), 0);

export const measure = (steps: Steps, work: TreePair) => gitStep(steps, "size", (repo) => countLines(repo, work));

/** Holds a direct fix to its limit at every audit, since fixers, hooks and hand edits all come after it was first measured. */
export function sizeAuditor({ base, settings }: Project, tree: string): Auditor {
  const dimension = "size";
  const { skein: say } = wordsFor(settings.language);
  return {
    dimension,
    async audit({ diff }, steps) {
      const sinceBase = await measure(steps, { from: base.tree, to: tree });
      // The user's own lines are no part of the fix. Those to be committed with it are in the diff from HEAD, and the
      // rest are in the diff from the base.
      const lines = diff.files
        .map((file) => Math.min(linesIn([file]), linesIn(sinceBase.filter(({ path }) => path === file.path))))
        .reduce((sum, each) => sum + each, 0);
      if (lines <= DIRECT_LINES) return { dimension, status: "passed", issues: [], notes: [] };
      const message = say.makeSmaller(lines, DIRECT_LINES);
      return { dimension, status: "failed", issues: [{ message }], notes: [] };
    },
  };
}
