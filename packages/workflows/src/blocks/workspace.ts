import { maskSecrets } from "@gatewright/audit";
import type { Artifact, StepContext, Steps } from "@gatewright/core";
import {
  addFiles,
  applyChanges,
  changesBetween,
  hasRoom,
  openRepository,
  type Repository,
  type Snapshot,
  type TreePair,
  unifiedDiff,
  writeCheckoutFile,
} from "@gatewright/git-guard";

/** What every block that runs agents or commands needs to know about where it works. */
export interface Workspace {
  /** The files that the work starts from. */
  base: Snapshot;
  setup?: string;
  /** Ignored files to copy into slots. */
  copy?: string[];
  /** For cards and agents' output. English by default. */
  language?: string;
}

/** The part of a job's input that says where it runs. */
export const placeOf = ({ base, setup, copy }: Workspace, tree: string) => ({
  tree,
  parent: base.head.commit,
  setup,
  copy,
});

/** A step that works on the repository around the host's folder. What it pins belongs to the run. */
export function gitStep<T>(
  steps: Steps,
  key: string,
  body: (repo: Repository, step: StepContext) => Promise<T>,
): Promise<T> {
  return steps.step(key, async (step) => body(await openRepository(step), step));
}

/** Journals an artifact, and writes it to the user's checkout if it goes there. Blocks take it to slots and the commit. */
export async function saveArtifact(steps: Steps, key: string, artifact: Artifact): Promise<void> {
  await steps.artifact(key, artifact);
  if (!artifact.to.includes("checkout")) return;
  await gitStep(steps, `${key}-written`, (repo) => writeCheckoutFile(repo, artifact.path, artifact.content));
}

/** A tree with the artifacts that go to slots laid into it. */
export async function withArtifacts(repo: Repository, step: StepContext, tree: string): Promise<string> {
  const shared = step.artifacts().filter(({ to }) => to.includes("slots"));
  if (shared.length === 0) return tree;
  const fits = await hasRoom(repo, tree);
  return addFiles(
    repo,
    tree,
    shared.filter(({ path }) => fits(path)),
  );
}

/** Where some work got to, with the artifacts' paths put back as they were at its start. */
export function withoutArtifacts(repo: Repository, step: StepContext, { from, to }: TreePair): Promise<string> {
  const own = new Set(step.artifacts().map(({ path }) => path));
  return applyChanges(repo, to, [{ from: to, to: from }], (path) => own.has(path));
}

/** The paths that differ between two trees, less the run's own artifacts. */
export async function changedPaths(repo: Repository, step: StepContext, from: string, to: string): Promise<string[]> {
  const own = new Set(step.artifacts().map(({ path }) => path));
  return (await changesBetween(repo, { from, to })).map(({ path }) => path).filter((path) => !own.has(path));
}

/** The start of a diff, for a card or a prompt, with secrets masked. If there is more, it ends in `…`. */
export async function previewDiff(repo: Repository, work: TreePair, characters = 40_000): Promise<string> {
  const whole = await unifiedDiff(repo, work, { maxBytes: 16 * characters });
  const diff = await maskSecrets(whole.slice(0, 2 * characters).replace(/^(diff --git|index) .*\n/gm, ""));
  return diff.length > characters ? `${diff.slice(0, characters)}\n…` : diff;
}
