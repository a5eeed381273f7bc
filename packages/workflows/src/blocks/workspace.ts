import type { Artifact, StepContext, Steps } from "@gatewright/core";
import {
  changesBetween,
  openRepository,
  type Repository,
  type Snapshot,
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

/** The paths that differ between two trees, less the run's own artifacts. */
export async function changedPaths(repo: Repository, step: StepContext, from: string, to: string): Promise<string[]> {
  const own = new Set(step.artifacts().map(({ path }) => path));
  return (await changesBetween(repo, { from, to })).map(({ path }) => path).filter((path) => !own.has(path));
}
