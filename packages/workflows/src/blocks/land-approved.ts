import { stripReceipt } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { type Candidate, land, planLanding, runMessageHooks } from "@gatewright/git-guard";
import { short } from "../cards/commit.js";
import { messagesFor } from "../text/language.js";
import { workOf } from "./audit-state.js";
import type { CommitOptions } from "./commit-change.js";
import { rememberWork } from "./kept-work.js";
import { gitStep } from "./workspace.js";

/** Runs the message hooks and lands. The plan is journaled before the first write, so a resume finishes that same plan. */
export async function landApproved(
  steps: Steps,
  {
    candidate,
    branch,
    receipt,
    message: typed,
  }: { candidate: Candidate; branch: string; receipt: string; message?: string },
  { newBranch, setup, copy, language }: CommitOptions,
) {
  let message = typed;
  if (typed !== undefined) {
    const head = { ...candidate.head, branch };
    const hooked = await gitStep(steps, "message-hooks", (repo, { signal }) =>
      runMessageHooks(repo, { head, tree: candidate.tree, message: typed, setup, copy, signal }),
    );
    if (!hooked.ok) return { ...hooked, reason: "hook" as const };
    message = stripReceipt(hooked.message);
  }
  const planned = await gitStep(steps, "plan-landing", (repo, step) => {
    const ownPaths = step.artifacts().flatMap(({ path, to }) => (to.includes("checkout") ? path : []));
    return planLanding(repo, { candidate, message, trailer: receipt, newBranch, ownPaths });
  });
  if (!planned.ok) return planned;
  const { commit = null, backups } = planned.landing;
  await rememberWork(steps, "landing", { commit, branch, settled: false });
  const landed = await gitStep(steps, "land", (repo) => land(repo, planned.landing));
  await rememberWork(steps, "settled", landed.ok ? { commit, branch, settled: true } : workOf(candidate));
  if (!landed.ok) return landed;

  const { progress } = messagesFor(language);
  const text = commit ? progress.committed(short(commit), branch) : progress.applied;
  steps.note("landed", { kind: "landed", text, data: { commit, branch } });
  const warnings = [...backups.map(progress.backedUp), ...landed.unsynced.map(progress.unsynced)];
  for (const [index, text] of warnings.entries()) steps.note(`warning-${index}`, { kind: "warning", text });
  return { ok: true as const, commit };
}
