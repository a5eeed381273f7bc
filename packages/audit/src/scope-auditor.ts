import { foldersAbove, inScope } from "@gatewright/core";
import type { BlindContext } from "./blind-context.js";
import type { Auditor, Issue } from "./verdict.js";
import { quotePath } from "./visible.js";

/**
 * Holds the change to `context.scope`, in code. Each path changed outside it is an issue that can't be waived, and each
 * planned path left unchanged is a note. With no scope, the verdict is `no-checks`.
 */
export function scopeAuditor(): Auditor {
  const dimension = "scope";
  return {
    dimension,
    async audit(context) {
      if (!context.scope) return { dimension, status: "no-checks", issues: [], notes: ["No scope was given."] };
      const allowed = inScope(context.scope);
      // A patch file can name "src/../secrets", which no git tree can.
      const outside = changedPaths(context).filter((path) => !allowed(path) || /^\/|(^|\/)\.\.?\/|\/\//.test(path));
      const issues = outside.map((file): Issue => {
        const message = `${quotePath(file)} is outside the approved scope, but the change touches it.`;
        return { message, severity: "critical", file, waivable: false };
      });
      const notes = unchangedPaths(context).map((path) => `${quotePath(path)} was planned, but is unchanged.`);
      return { dimension, status: issues.length > 0 ? "failed" : "passed", issues, notes };
    },
  };
}

/** The scope's paths and folders in which nothing changed. */
export function unchangedPaths(context: BlindContext): string[] {
  const touched = new Set(changedPaths(context).flatMap((path) => [path, ...foldersAbove(path)]));
  return (context.scope?.allow ?? []).filter((path) => !touched.has(path));
}

/** A rename changes both of its paths; a copy leaves its source alone. */
function changedPaths({ diff }: BlindContext): string[] {
  const paths = diff.files.flatMap(({ path, oldPath, status }) =>
    oldPath === undefined || status === "copied" ? [path] : [oldPath, path],
  );
  return [...new Set(paths)];
}
