import { type AuditReport, fixLoop, fixPrompt, type Issue } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { openEditFolder, readEditFolder } from "@gatewright/git-guard";
import { auditLimitCard, shownStatus } from "../cards/audit.js";
import { messagesFor } from "../text/language.js";
import { auditRound, scopeWithIncluded } from "./audit-round.js";
import { type AuditOptions, type AuditState, withTree, workOf } from "./audit-state.js";
import { doWork } from "./do-work.js";
import { type Kept, keepToScope } from "./keep-to-scope.js";
import { rememberWork } from "./kept-work.js";
import { type Aborted, aborted, type Exported, persist, type RolledBack, type Widened } from "./stop.js";
import { gitStep, saveArtifact } from "./workspace.js";

/** No option raises this. It means two automatic fixes at most. */
const MOST_AUDITS = 3;

/** A candidate that passed its audit, or whose open issues a person accepted. */
export interface Audited {
  status: "done";
  verdict: "passed" | "waived";
  state: AuditState;
  report: AuditReport;
}

/** After `widened`, pass `state` back in with the wider scope, and the audit goes on with its count and its work. */
export type AuditOutcome = Audited | Aborted | RolledBack | Exported | (Widened & { state: AuditState });

/** What a person has done to a candidate since its last audit: edited it into this tree, or named an issue to fix. */
export type Intervention = { edited: string } | { issue: string };

type Changed = { subject: AuditState } | { stop: Exclude<AuditOutcome, Audited> };

/** Audits a candidate, and sends a fresh fixer after each failure until the limit. What is then still open goes to a card. */
export function auditAndFix(
  steps: Steps,
  first: AuditState,
  options: AuditOptions & { intervention?: Intervention },
): Promise<AuditOutcome> {
  const say = messagesFor(options.language);

  const adopt = (state: AuditState, kept: Kept): Changed => {
    if (kept.status === "done") return { subject: withTree(state, kept.tree) };
    if (kept.status === "widened") return { stop: { ...kept, state: withTree(state, kept.tree) } };
    return {
      stop:
        kept.status === "aborted"
          ? aborted(say, workOf({ ...state.candidate, tree: kept.tree ?? state.candidate.tree }))
          : kept,
    };
  };
  const fix = async (at: Steps, state: AuditState, issues: Issue[]) => {
    const { timeoutMs, language } = options;
    const work = { from: state.candidate.tree, scope: scopeWithIncluded(options, state), commands: state.checks };
    const prompt = fixPrompt({ issues, language });
    return adopt(state, await doWork(at, options, { role: "fixer", ...work, prompt, timeoutMs }));
  };
  const intervene = async (at: Steps, given: AuditState, intervention: Intervention) => {
    const state = { ...given, byPerson: true };
    if ("issue" in intervention) return fix(at, state, [{ message: intervention.issue }]);
    const held = { say, scope: scopeWithIncluded(options, state), who: { role: say.scope.handEdits } };
    return adopt(state, await keepToScope(at, { from: state.candidate.tree, to: intervention.edited }, held));
  };

  const start = { state: first, intervention: options.intervention };
  return persist<typeof start, AuditOutcome>(steps, say, start, async (attempt, { state: given, intervention }) => {
    const begun = intervention ? await intervene(attempt.scope("person"), given, intervention) : { subject: given };
    if ("stop" in begun) return { done: begun.stop };
    const outcome = await fixLoop<AuditState, Exclude<AuditOutcome, Audited>>(attempt.scope("rounds"), {
      subject: begun.subject,
      limit: MOST_AUDITS,
      firstRound: begun.subject.byPerson ? MOST_AUDITS : begun.subject.round,
      audit: (at, state) => announcedRound(at, state, options),
      fix,
    });
    if (outcome.status === "stopped") return { done: outcome.stop };
    const { subject: state, report } = outcome;
    if (outcome.status === "passed") return { done: { status: "done", verdict: "passed", state, report } };

    const { tree } = state.candidate;
    const editFolder = await gitStep(attempt, "edit-folder", (repo) => openEditFolder(repo, tree));
    const { option } = await attempt.gate("limit", auditLimitCard(say, { report, tree, editFolder }));
    const edited = await gitStep(attempt, "hand-edits", (repo) => readEditFolder(repo, tree));
    if (option === "abort") return { done: aborted(say, workOf({ ...state.candidate, tree: edited })) };
    // A waiver covers the tree that was shown, and no other.
    if (option === "re-audit" || edited !== tree) return { again: { state, intervention: { edited } } };
    await saveReports(attempt, { state, report, waived: true }, options);
    return { done: { status: "done", verdict: "waived", state, report } };
  });
}

async function announcedRound(steps: Steps, given: AuditState, options: AuditOptions) {
  const { progress, audit } = messagesFor(options.language);
  const label = given.byPerson ? progress.extraRound : `${given.round}/${MOST_AUDITS}`;
  const data = { round: given.byPerson ? null : given.round, limit: MOST_AUDITS };
  await rememberWork(steps, "work", workOf(given.candidate));
  steps.note("started", { kind: "audit-started", text: progress.auditStarted(label), data });

  const round = await auditRound(steps.scope("round"), given, options);
  if (round.status === "widened") return { stop: { ...round, state: withTree(given, round.tree) } };
  if (round.status !== "done") return { stop: round };
  const { state, report } = round;
  if (state.candidate.tree !== given.candidate.tree) await rememberWork(steps, "changed-work", workOf(state.candidate));
  const verdicts = report.verdicts.map(({ dimension, status }) => `${dimension} ${audit.statuses[status]}`).join(", ");
  const text = progress.auditFinished(label, verdicts);
  steps.note("finished", { kind: "audit-finished", text, data: { ...data, ...report } });
  await saveReports(steps, { state, report, waived: false }, options);
  return { report, subject: { ...state, round: state.round + (state.byPerson ? 0 : 1) } };
}

/** There are always three files. A hook's refusal goes in engineering's, and a host's auditors in practice's. */
async function saveReports(
  steps: Steps,
  { state, report, waived }: { state: AuditState; report: AuditReport; waived: boolean },
  { reports }: AuditOptions,
): Promise<void> {
  if (!reports) return;
  const fileOf = (dimension: string) =>
    ({ scope: "scope", engineering: "engineering", "pre-commit": "engineering" })[dimension] ?? "practice";
  const saves = ["scope", "practice", "engineering"].map((name) => {
    const [main, ...others] = report.verdicts
      .filter(({ dimension }) => fileOf(dimension) === name)
      .map((verdict) => ({ ...verdict, status: shownStatus(verdict, waived) }));
    const content = { ...main, tree: state.candidate.tree, ...(others.length > 0 && { others }) };
    const path = `${reports.folder}/${name}-audit.json`;
    return saveArtifact(steps, `${name}-report`, {
      path,
      content: `${JSON.stringify(content, null, 2)}\n`,
      to: reports.to,
    });
  });
  await Promise.all(saves);
}
