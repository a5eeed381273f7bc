import { posix } from "node:path";
import { type Change, inScope, type Scope } from "@gatewright/core";
import { GITLINK, SYMLINK } from "./raw-changes.js";
import type { Repository } from "./repository.js";
import { applyChanges, changesBetween, type TreePair } from "./trees.js";

/** A change that the scope does not allow. */
export interface Violation {
  path: string;
  action: "add" | "modify" | "delete";
  /**
   * `outside` the allowed paths; `denied` by the deny list; a nested `repository` or submodule, whose content no diff
   * would show; or a `link` that leads out of the repository. A wider scope mends only the first.
   */
  reason: "outside" | "denied" | "repository" | "link";
}

/** Measures what some work changed, from its trees and nobody's report, and holds that against a scope. */
export async function checkScope(
  repo: Repository,
  work: TreePair,
  scope: Scope,
): Promise<{ changes: Change[]; violations: Violation[] }> {
  const allowed = inScope(scope);
  const notDenied = inScope({ allow: ["./"], deny: scope.deny });
  const reasonFor = async ({ path, before, after }: Change): Promise<Violation["reason"] | undefined> => {
    if (before?.mode === GITLINK || after?.mode === GITLINK) return "repository";
    if (after?.mode === SYMLINK && leadsOut(path, await repo.git(["cat-file", "blob", after.id]))) return "link";
    if (allowed(path)) return undefined;
    return notDenied(path) ? "outside" : "denied";
  };

  const changes = await changesBetween(repo, work);
  const violations: Violation[] = [];
  for (const change of changes) {
    const reason = await reasonFor(change);
    const action = change.before ? (change.after ? "modify" : "delete") : "add";
    if (reason) violations.push({ path: change.path, action, reason });
  }
  return { changes, violations };
}

function leadsOut(path: string, target: string): boolean {
  return posix.isAbsolute(target) || /^\.\.(\/|$)|(^|\/)\.git(\/|$)/i.test(posix.join(posix.dirname(path), target));
}

/** The work's tree with the offending paths put back as they were. */
export function withoutViolations(repo: Repository, work: TreePair, violations: readonly Violation[]): Promise<string> {
  const offending = new Set(violations.map(({ path }) => path));
  // Undoing, unlike picking out the rest, also wins where a file took the place of a folder that had to stay.
  return applyChanges(repo, work.to, [{ from: work.to, to: work.from }], (path) => offending.has(path));
}
