import { localTime, type Steps } from "@gatewright/core";
import {
  assertReady,
  isProtected,
  objectIdSchema,
  type Repository,
  readHead,
  requireCommit,
  resolveCommit,
  type Snapshot,
  snapshot,
  snapshotRef,
} from "@gatewright/git-guard";
import { z } from "zod";
import { configSchema, readConfig } from "../project/config.js";
import { slugOf, typeOf } from "../project/naming.js";
import { chooseLanguage, likelyBase, readSaved } from "../project/saved-choices.js";
import { freeBranchName } from "./ensure-branch.js";
import { forgetWork } from "./kept-work.js";
import { type Request, requestOf } from "./request.js";
import { gitStep } from "./workspace.js";

/** Validates `Settings`. */
export const settingsSchema = z.object({
  language: z.string(),
  slug: z.string(),
  /** Local time, as `2027-01-31 14:05:09`. */
  time: z.string(),
  schedule: z.enum(["layers", "eager"]).optional(),
  concurrency: z.number().optional(),
  config: configSchema,
  /** The branch that the work is meant to be merged into. */
  baseRef: z.string().nullable(),
  /** The name of a branch for this task. */
  suggestion: z.string(),
  /** Present when the work starts from a commit and lands on a new branch, in a worktree if one is named. */
  apart: z.object({ commit: objectIdSchema, branch: z.string(), worktree: z.string().optional() }).optional(),
});

/** What a run settles once, at its start. */
export type Settings = z.infer<typeof settingsSchema>;

/** Works out a run's settings from its request and the repository. It asks nothing and writes nothing. */
export async function settle(steps: Steps, key: string, request: Request): Promise<Settings> {
  // A workflow that was called before this one may have finished tasks of the same names.
  await forgetWork(steps.scope(`${key}-afresh`));
  return gitStep(steps, key, (repo) => readSettings(repo, request));
}

export async function readSettings(repo: Repository, request: Request): Promise<Settings> {
  const { from, schedule, concurrency } = request;
  const [{ branch }, saved] = await Promise.all([readHead(repo), readSaved(repo)]);
  const fromBranch = from && (await resolveCommit(repo, `refs/heads/${from}`)) ? from : undefined;
  const slug = request.name ?? (await slugOf(requestOf(request)));
  const suggestion = `${typeOf(requestOf(request))}/${slug}`;
  return {
    language: await chooseLanguage(repo, request.language),
    slug,
    time: localTime(),
    schedule,
    concurrency,
    config: await readConfig(repo, from && (await requireCommit(repo, from)).tree),
    baseRef: fromBranch ?? saved.baseRef ?? (await likelyBase(repo, branch && isProtected(branch) ? branch : null)),
    suggestion,
    apart: from ? await startApart(repo, from, suggestion) : undefined,
  };
}

export async function startApart(repo: Repository, ref: string, suggestion: string) {
  const { commit } = await requireCommit(repo, ref);
  await snapshotRef(repo, commit);
  return { commit, branch: await freeBranchName(repo, suggestion) };
}

/** What the work starts from: the user's files as they are now, or the commit that the run was pointed at. */
export function takeBase(steps: Steps, key: string, { apart }: Pick<Settings, "apart"> = {}): Promise<Snapshot> {
  return gitStep(steps, key, async (repo) => {
    if (apart) return snapshotRef(repo, apart.commit);
    await assertReady(repo);
    return snapshot(repo);
  });
}

/** Where read-only agents work before there is a design. From then on it is `workspaceOf`. */
export function workspaceFor({ base, settings }: { base: Snapshot; settings: Settings }) {
  return { base, language: settings.language };
}
