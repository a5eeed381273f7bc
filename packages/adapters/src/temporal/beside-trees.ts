import { existsSync } from "node:fs";
import { join } from "node:path";
import { GatewrightError } from "@gatewright/core";
import { z } from "zod";
import { askGit, type Clone } from "./clone.js";

/*
 * A slot holds more than its tree: ignored files that are copied in, the contents of submodules, and LFS content. Each
 * comes from the checkout at hand, and is left out in silence if it is not there. None of them travels, so a worker
 * that lacks what the coordinator has would come to another result.
 */

/** How a job's input says what its slot is made from. */
const slotSchema = z.object({ tree: z.string(), copy: z.array(z.string()).default([]) });

/** Something that the coordinator's checkout has: a path to copy, or with `commit` a submodule. */
export const needSchema = z.object({ path: z.string(), commit: z.hex().optional() });
type Need = z.infer<typeof needSchema>;

const FATAL = 128;

/** What this checkout would add to a job's slot. `sent` are the job's trees. It refuses a tree that uses Git LFS. */
export async function needsOf(clone: Clone, input: unknown, sent: readonly string[]): Promise<Need[]> {
  const slot = slotSchema.safeParse(input).data;
  if (!slot || !sent.includes(slot.tree)) return [];
  const [root] = await Promise.all([checkoutOf(clone), refuseLfs(clone, slot.tree)]);
  if (root === undefined) return [];
  const copied = slot.copy.filter((path) => existsSync(join(root, path))).map((path) => ({ path }));
  return [...copied, ...(await submodulesOf({ ...clone, cwd: root }, slot.tree))];
}

/** Throws unless this worker's checkout has all that the coordinator's would have added. */
export async function assertHas(clone: Clone, needs: readonly Need[]): Promise<void> {
  const root = needs.length > 0 ? await checkoutOf(clone) : undefined;
  for (const need of needs) {
    if (root !== undefined && (await has({ ...clone, cwd: root }, need))) continue;
    const path = JSON.stringify(need.path);
    const problem = need.commit
      ? `commit ${need.commit} of the submodule ${path}. Check the submodule out in each worker's clone, and fetch that commit.`
      : `${path}, which "copy" lists. Put it in each worker's checkout.`;
    throw new GatewrightError("unsupported-repository", `the worker lacks ${problem}`);
  }
}

/** `undefined` in a bare repository. */
async function checkoutOf(clone: Clone): Promise<string | undefined> {
  return (await askGit(clone, ["rev-parse", "--show-toplevel"], [FATAL])) || undefined;
}

async function has({ cwd, env }: Clone, { path, commit }: Need): Promise<boolean> {
  if (commit === undefined) return existsSync(join(cwd, path));
  if (!existsSync(join(cwd, path, ".git"))) return false;
  return (await askGit({ cwd: join(cwd, path), env }, ["cat-file", "-t", commit], [FATAL])) === "commit";
}

/** The submodules of a tree that are checked out here, at any depth. */
async function submodulesOf(checkout: Clone, tree: string): Promise<Need[]> {
  const listing = await askGit(checkout, ["ls-tree", "-r", "-d", "-z", tree]);
  const found: Need[] = [];
  for (const [, commit = "", path = ""] of listing.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g)) {
    if (!(await has(checkout, { path, commit }))) continue;
    const inner = await submodulesOf({ ...checkout, cwd: join(checkout.cwd, path) }, commit);
    found.push({ path, commit }, ...inner.map((need) => ({ ...need, path: `${path}/${need.path}` })));
  }
  return found;
}

/**
 * Throws `unsupported-repository` for a tree that uses Git LFS, as the first job would. Call it before any work is paid for.
 * Content could be put on the workers beforehand, but what an agent adds there would land as a pointer to nothing.
 */
export async function refuseLfs(clone: Clone, tree: string): Promise<void> {
  const search = ["grep", "-lE", "^[^#].*[[:space:]]filter=lfs", tree, "--", ":(top,glob)**/.gitattributes"];
  if ((await askGit(clone, search, [1])) === "") return;
  const message =
    "This repository uses Git LFS, whose content does not travel to workers or back. Run it without workers.";
  throw new GatewrightError("unsupported-repository", message);
}
