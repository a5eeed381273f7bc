import { blindContext, type SanitizedDiff } from "@gatewright/audit";
import { GatewrightError, type JournalEvent } from "@gatewright/core";
import {
  openRepository,
  type Repository,
  type RepositoryOptions,
  releaseOwner,
  resolveCommit,
  type TreePair,
  unifiedDiff,
} from "@gatewright/git-guard";
import { pairSchema, taskMemo, WHOLE, wholeSchema } from "../blocks/kept-work.js";

/** Each costs a few git commands. */
const MOST_TASKS = 100;

/** Some of what a run has made: its diff with secrets masked, or the reason that there is none to show. */
export type Work = { title: string } & ({ diff: SanitizedDiff } | { problem: string });

type Source = { title: string } & ({ pair: TreePair } | { commit: string });

/** The run's commit if it has one, or else its whole change so far, or else each task's. Rolled-back work is none. */
export async function readWork(
  memos: ReadonlyMap<string, unknown>,
  events: readonly JournalEvent[],
  { cwd, env }: Pick<RepositoryOptions, "cwd" | "env">,
): Promise<Work[]> {
  const sources = sourcesOf(memos, events);
  if (sources.length === 0) return [];
  const repo = await openRepository({ cwd, env });
  const work: Work[] = [];
  try {
    for (const source of sources.slice(0, MOST_TASKS)) work.push(await read(repo, source));
  } finally {
    // Diffing binary files pins a tree, under an owner that only this handle has.
    if (await repo.git(["for-each-ref", `refs/gatewright/${repo.owner}/`])) await releaseOwner(repo);
  }
  const more = sources.length - work.length;
  return more > 0 ? [...work, { title: `${more} more tasks`, problem: "They are shown once the plan is done." }] : work;
}

function sourcesOf(memos: ReadonlyMap<string, unknown>, events: readonly JournalEvent[]): Source[] {
  const whole = wholeSchema.safeParse(memos.get(WHOLE)).data ?? { tasks: [] };
  const landed = "commit" in whole ? whole : undefined;
  if (landed?.commit && landed.settled) {
    return [{ title: `Commit ${landed.commit.slice(0, 12)} on ${landed.branch}`, commit: landed.commit }];
  }
  // Work that was applied without a commit is the pair of trees that was remembered before it.
  const remembered = events.flatMap((event) =>
    event.type === "value-remembered" && event.name === WHOLE ? [event.value] : [],
  );
  const pair = pairSchema.safeParse(landed ? remembered.findLast((value) => "to" in Object(value)) : whole).data;
  if (pair) return [{ title: landed?.settled ? "Applied, with no commit" : "Not committed", pair }];
  return ("tasks" in whole ? whole.tasks : []).flatMap((id) => {
    const pair = pairSchema.safeParse(memos.get(taskMemo(id))).data;
    return pair && pair.from !== pair.to ? [{ title: `Task ${id}, not committed`, pair }] : [];
  });
}

async function read(repo: Repository, source: Source): Promise<Work> {
  const { title } = source;
  const treeOf = async (ref: string) => (await resolveCommit(repo, ref))?.tree;
  const { from = repo.emptyTree, to } =
    "pair" in source ? source.pair : { from: await treeOf(`${source.commit}^`), to: await treeOf(source.commit) };
  if (!to || /missing/.test(await repo.git(["cat-file", "--batch-check"], { input: `${from}\n${to}\n` }))) {
    return { title, problem: "This repository no longer has these files: git has pruned them." };
  }
  try {
    const { diff } = await blindContext({ diff: await unifiedDiff(repo, { from, to }), task: "" }, { context: true });
    return { title, diff };
  } catch (error) {
    if (GatewrightError.is(error, "too-large"))
      return { title, problem: `Too large to show. Try git diff ${from} ${to}` };
    if (GatewrightError.is(error, "git-failed")) return { title, problem: error.message };
    throw error;
  }
}
