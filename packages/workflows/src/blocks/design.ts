import { foldersAbove, inScope, manifests, repoPathSchema, type Scope } from "@gatewright/core";
import { orderOverlaps, type Plan, planSchema } from "@gatewright/dag";
import { z } from "zod";
import { firstSentence } from "../text/markdown.js";
import type { Widened } from "./stop.js";

export const impactSchema = z.object({
  action: z.enum(["add", "modify", "delete", "untouchable"]),
  path: repoPathSchema,
  reason: z.string(),
});

/** Validates a `Design`. */
export const designSchema = z.object({
  /** Every task has its files, tasks that overlap are in order, and the commands are settled. */
  plan: planSchema,
  approach: z.string(),
  breakingChanges: z.array(z.string()),
  risks: z.array(z.string()),
  rollback: z.string(),
  /** The table that the whole change is held to. Each task's files are in it. */
  impact: z.array(impactSchema),
  /** The dependencies that were added because two tasks' files overlap. */
  ordered: z.array(z.object({ before: z.string(), after: z.string(), path: z.string() })),
});

/** What the design card approves. */
export type Design<P extends Plan = Plan> = Omit<z.infer<typeof designSchema>, "plan"> & { plan: P };

/** The paths of a tree, as `listTree` gives them. */
interface Listing {
  files: readonly string[];
  submodules: readonly string[];
}

/** What the change as a whole may touch. */
export function scopeOf({ impact, plan }: Design): Scope {
  return {
    allow: impact.flatMap(({ action, path }) => (action === "untouchable" ? [] : path)),
    deny: plan.untouchable,
  };
}

export const untouchableIn = (impact: Design["impact"]) =>
  impact.flatMap(({ action, path }) => (action === "untouchable" ? path : []));

/** Tasks that reach into another repository, where no snapshot would see their work. */
export function submoduleProblems(
  { tasks }: Pick<Plan, "tasks">,
  { submodules }: Pick<Listing, "submodules">,
): string[] {
  const inside = inScope({ allow: submodules.flatMap((path) => [path, `${path}/`]) });
  return tasks.flatMap(({ id, files = [] }) =>
    files
      .filter(inside)
      .map(
        (path) =>
          `Task "${id}" lists ${JSON.stringify(path)}, which is in a submodule or a nested repository. Change that one separately.`,
      ),
  );
}

/** Makes a design out of a plan and whatever else is known, by fitting it to the files that are really there. */
export function completeDesign<P extends Plan>(draft: Partial<Design> & { plan: P }, listing: Listing): Design<P> {
  const { approach = "", breakingChanges = [], risks = [], rollback = "", impact: stated = [] } = draft;
  const files = new Set(listing.files);
  const folders = new Set(listing.files.flatMap(foldersAbove));
  const untouchable = [...(draft.plan.untouchable ?? []), ...untouchableIn(stated)];
  const mayChange = inScope({ allow: ["./"], deny: untouchable });
  // People write "src" for the folder src/.
  const fit = (path: string) => (folders.has(`${path}/`) ? `${path}/` : path);
  const lockFilesOf = lockFileFinder(listing.files);

  const { tasks, added } = orderOverlaps(
    draft.plan.tasks.map((task) => {
      const own = (task.files ?? []).map(fit);
      return { ...task, files: [...new Set([...own, ...lockFilesOf(own).filter(mayChange)])] };
    }),
  );

  const rows = new Map(stated.map((row) => [fit(row.path), { ...row, path: fit(row.path) }]));
  const note = (path: string, action: Design["impact"][number]["action"], reason: string) =>
    rows.has(path) || rows.set(path, { action, path, reason });
  for (const { id, objective = id, files: paths } of tasks) {
    for (const path of paths)
      note(path, files.has(path) || folders.has(path) ? "modify" : "add", firstSentence(objective));
  }
  for (const path of untouchable) note(fit(path), "untouchable", "");

  const plan = { ...draft.plan, tasks, untouchable: [...new Set(untouchable)] };
  const ordered = [...(draft.ordered ?? []), ...added];
  return { plan, approach, breakingChanges, risks, rollback, impact: [...rows.values()], ordered };
}

/** In a workspace, a package's lock file lies in a folder above its manifest. */
function lockFileFinder(files: readonly string[]): (scope: string[]) => string[] {
  const present = new Set(files);
  const pairs = files.flatMap((manifest) => {
    const names = manifests.get(manifest.slice(manifest.lastIndexOf("/") + 1)) ?? [];
    const folders = names.length > 0 ? foldersAbove(manifest).reverse() : [];
    const lock = folders
      .flatMap((folder) => names.map((name) => folder.replace(/^\.\/$/, "") + name))
      .find((path) => present.has(path));
    return lock ? { manifest, lock } : [];
  });
  return (scope) => {
    const allowed = inScope({ allow: scope });
    const listed = (lock: string) => foldersAbove(lock).some((folder) => scope.includes(folder));
    return pairs.flatMap(({ manifest, lock }) => (allowed(manifest) && !listed(lock) ? lock : []));
  };
}

/** The design with more paths in its table, and in the files of the tasks that are named. */
export function widenDesign<D extends Design>(design: D, { widenings }: Widened, reason: string): D {
  const pathsFor = (id: string) => widenings.flatMap(({ task, paths }) => (task === id ? paths : []));
  const tasks = design.plan.tasks.map((task) => ({ ...task, files: [...(task.files ?? []), ...pathsFor(task.id)] }));
  const known = new Set(design.impact.map(({ path }) => path));
  const added = new Set(widenings.flatMap(({ paths }) => paths.filter((path) => !known.has(path))));
  const rows = [...added].map((path) => ({ action: "modify" as const, path, reason }));
  return { ...design, plan: { ...design.plan, tasks }, impact: [...design.impact, ...rows] };
}
