import { randomUUID } from "node:crypto";
import { appendFile, mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { GatewrightError, ifExists, type RunView, readRun } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import type { Project } from "./command.js";
import { type Deployment, deploymentOf } from "./deployment.js";

/* One database may hold the runs of many repositories. Each sees only its own, so that none lands another's change. */

const idFile = ({ commonDir }: Repository) => join(commonDir, "gatewright/clone-id");

/** A path would not do: a clone can be moved, and containers give different ones the same path. */
const cloneId = async (repo: Repository) => (await ifExists(readFile(idFile(repo), "utf8")))?.split("\n")[0];

/** Marks a run with the commit that it starts from, which a shallow clone may have, and the root of that one's history. */
export async function originOf(repo: Repository, start = "HEAD"): Promise<Deployment["origin"]> {
  await mkdir(dirname(idFile(repo)), { recursive: true });
  // If two runs both find none, the first line is the one that counts.
  if (!(await cloneId(repo))) await appendFile(idFile(repo), `${randomUUID()}\n`);
  const find = (limit: string) => repo.git(["rev-list", "--ignore-missing", "--first-parent", limit, start, "--"]);
  const commits = await Promise.all([find("--max-count=1"), find("--max-parents=0")]);
  return { clone: (await cloneId(repo)) ?? "", commits: commits.filter(Boolean) };
}

export async function startedInAnotherClone(repo: Repository, view: RunView): Promise<boolean> {
  const { origin } = deploymentOf(view);
  return origin !== undefined && origin.clone !== (await cloneId(repo));
}

/** Leaves out the runs of other repositories. */
export async function ownRuns(repo: Repository, views: RunView[]): Promise<RunView[]> {
  const origins = views.map((view) => deploymentOf(view).origin);
  if (!origins.some(Boolean)) return views;
  const input = [...new Set(origins.flatMap((origin) => origin?.commits ?? []))].map((id) => `${id}\n`).join("");
  // A partial clone would otherwise ask its remote for each commit that it lacks.
  const listing = await repo.git(["cat-file", "--batch-check"], { input, env: { GIT_NO_LAZY_FETCH: "1" } });
  const [clone, present] = [await cloneId(repo), new Set(listing.match(/^\w+(?= commit )/gm))];
  const isOwn = (origin: Deployment["origin"]) =>
    !origin || origin.clone === clone || origin.commits.some((id) => present.has(id));
  return views.filter((_, index) => isOwn(origins[index]));
}

export async function assertOwnRun(repo: Repository, view: RunView): Promise<void> {
  if ((await ownRuns(repo, [view])).length > 0) return;
  const message = `Run ${view.run} belongs to another repository. Go to a clone of that one; if this is a shallow one, run \`git fetch --unshallow\`.`;
  throw new GatewrightError("unknown-run", message);
}

export async function readOwnRun({ repo, store }: Pick<Project, "repo" | "store">, run: string): Promise<RunView> {
  const view = await readRun(store, run);
  await assertOwnRun(repo, view);
  return view;
}
