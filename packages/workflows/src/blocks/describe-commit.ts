import { type AuditReport, judgeCheck, type Receipt, writeReceipt } from "@gatewright/audit";
import type { StepContext } from "@gatewright/core";
import {
  addFiles,
  addIgnores,
  type Candidate,
  changesBetween,
  countLines,
  hasRoom,
  openEditFolder,
  type Repository,
  type Snapshot,
  snapshot,
} from "@gatewright/git-guard";
import type { Audited } from "./audit-and-fix.js";
import { ignoredWork } from "./kept-work.js";
import { changedPaths } from "./workspace.js";

export interface Commitment {
  base: Snapshot;
  /** The base plus the tasks' work, for telling the user what a task did to their uncommitted content. */
  work?: string;
  /** Lines that the user agreed to add to `.gitignore`. */
  ignore?: string[];
  /** Lands on a new branch of this name, and leaves the checkout alone. */
  newBranch?: string;
}

/** Adds the evidence files to an audited candidate, and works out its receipt and all that its card has to show. */
export async function describeCommit(repo: Repository, step: StepContext, audited: Audited, options: Commitment) {
  const { base, work = base.tree, newBranch } = options;
  const { candidate } = audited.state;
  const { head, included } = candidate;
  const auditedPaths = new Set(
    (await changesBetween(repo, { from: head.tree, to: candidate.tree })).map(({ path }) => path),
  );
  // An audited file is never changed afterwards, not even by the agreed lines.
  const ignore = auditedPaths.has(".gitignore") ? [] : (options.ignore ?? []);
  const wanted = step.artifacts().filter(({ to }) => to.includes("commit"));
  const fits = await hasRoom(repo, candidate.tree);
  // Another run may have committed its own evidence under the same name since this one began.
  const theirs = await changesBetween(repo, { from: base.head.tree, to: head.tree });
  const taken = new Set([...auditedPaths, ...theirs.map(({ path }) => path)]);
  const files = wanted.filter(({ path }) => fits(path) && !taken.has(path));
  const tree = await addFiles(repo, await addIgnores(repo, candidate.tree, ignore), files);
  const final: Candidate = { ...candidate, tree, from: await addIgnores(repo, candidate.from, ignore) };

  const pair = { from: head.tree, to: tree };
  const [changes, lines, now, dirty, worked, editFolder] = await Promise.all([
    changesBetween(repo, pair),
    countLines(repo, pair),
    newBranch === undefined ? snapshot(repo) : base,
    changedPaths(repo, step, base.head.tree, base.tree),
    changedPaths(repo, step, base.tree, work).then((paths) => new Set(paths)),
    openEditFolder(repo, candidate.tree),
  ]);
  const named = new Set([...files.map(({ path }) => path), ...(ignore.length > 0 ? [".gitignore"] : [])]);
  const evidence = changes.flatMap(({ path }) => (named.has(path) ? path : []));
  const counts = new Map(lines.map((count) => [count.path, count]));

  return {
    candidate: final,
    receipt: writeReceipt({ verdict: audited.verdict, checks: checksOf(audited.report), changes, evidence }),
    shown: {
      head: head.commit,
      headTree: head.tree,
      tree,
      verdict: audited.verdict,
      files: changes.map(({ path, before, after }) => ({
        ...(counts.get(path) ?? { path, added: null, removed: null }),
        action: before ? (after ? ("modify" as const) : ("delete" as const)) : ("add" as const),
      })),
      evidence,
      included: included.filter((path) => auditedPaths.has(path)),
      changedMeanwhile: await changedPaths(repo, step, base.tree, now.tree),
      notApplied: dirty.filter((path) => worked.has(path) && !(included.includes(path) && auditedPaths.has(path))),
      ignored: ignoredWork(step.memos).filter((path) => !auditedPaths.has(path)),
      leftOut: wanted.flatMap((file) => (files.includes(file) ? [] : file.path)),
      editFolder,
    },
  };
}

function checksOf({ verdicts }: AuditReport): Receipt["checks"] {
  const checks = verdicts.flatMap((verdict) => verdict.checks ?? []);
  const failed = checks.filter((check) => judgeCheck(check).status !== "passed");
  if (failed.length === 0) return checks.length === 0 ? "none" : "passed";
  return failed.every(({ known }) => known) ? "known-failures" : "failed";
}
