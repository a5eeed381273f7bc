import {
  type Auditor,
  type AuditReport,
  audit,
  type BlindContext,
  blindContext,
  type CheckResult,
  contractAuditor,
  engineeringAuditor,
  maskSecrets,
  type PracticeOptions,
  practiceAuditor,
  type Review,
  scopeAuditor,
} from "@gatewright/audit";
import { digest, fence, type Scope, type Steps } from "@gatewright/core";
import {
  addFiles,
  changesBetween,
  type HookRefusal,
  readTreeFile,
  runPreCommit,
  unifiedDiff,
} from "@gatewright/git-guard";
import { auditIncompleteCard } from "../cards/audit.js";
import { auditJob, checkJob } from "../jobs.js";
import { readConventions } from "../project/conventions.js";
import type { Messages } from "../text/en.js";
import { messagesFor } from "../text/language.js";
import { type AuditOptions, type AuditState, withTree, workOf } from "./audit-state.js";
import { type Kept, keepToScope } from "./keep-to-scope.js";
import { aborted, type Exported, persist } from "./stop.js";
import { type RunChecks, triageChecks } from "./triage-checks.js";
import { gitStep, placeOf } from "./workspace.js";

const UI_FILE = /\.(html?|css|s[ac]ss|less|jsx|tsx|vue|svelte|astro)$/i;

/** The approved scope, and the user's own files that they chose to commit with it. */
export function scopeWithIncluded({ scope }: AuditOptions, { candidate }: AuditState): Scope {
  return { ...scope, allow: [...new Set([...scope.allow, ...candidate.included])] };
}

type Round = { status: "done"; state: AuditState; report: AuditReport } | Exclude<Kept, { status: "done" }> | Exported;

/**
 * One audit: the pre-commit hook, then all the auditors at once. It pauses for a missing verdict and for a failed check
 * that is not the change's fault, and then decides again without paying twice for a review that it already has.
 */
export function auditRound(steps: Steps, first: AuditState, options: AuditOptions): Promise<Round> {
  const say = messagesFor(options.language);
  const reviews = new Map<string, Review>();
  const results = new Map<string, CheckResult[]>();
  const run: RunChecks = async (at, key, tree, checks) => {
    const input = { ...placeOf(options, tree), checks, timeoutMs: options.checkTimeoutMs };
    const ran = results.get(digest(input)) ?? (await at.job(key, checkJob, input));
    results.set(digest(input), ran);
    return ran;
  };
  const { setup, copy } = options;

  return persist<AuditState, Round>(steps, say, first, async (attempt, given) => {
    const scope = scopeWithIncluded(options, given);
    const hooked = await gitStep(attempt, "pre-commit", (repo, { signal }) =>
      runPreCommit(repo, { ...given.candidate, setup, copy, signal }),
    );
    for (const path of hooked.unstaged)
      attempt.note(`unstaged:${path}`, { kind: "warning", text: say.progress.unstaged(path) });
    const edits = { from: given.candidate.tree, to: hooked.tree };
    const kept = await keepToScope(attempt.scope("hook"), edits, { say, scope, who: { role: say.scope.hook } });
    if (kept.status !== "done")
      return { done: kept.status === "aborted" ? aborted(say, workOf(given.candidate)) : kept };
    const state = withTree(given, kept.tree);
    const { tree } = state.candidate;

    const context = await gitStep(attempt, "context", async (repo) => {
      const pair = { from: state.candidate.head.tree, to: tree };
      const paths = (await changesBetween(repo, pair)).map(({ path }) => path);
      const conventions = await readConventions(repo, options.base.tree, paths);
      const { task, design, acceptance, contracts } = options.brief;
      const { language } = options;
      const diff = await unifiedDiff(repo, pair);
      return blindContext({ diff, task, design, acceptance, contracts, conventions, scope, language });
    });
    const review = reviewInSlot(await withSecretsMasked(attempt, tree, context), reviews, say);
    const report = await audit(attempt.scope("auditors"), context, [
      scopeAuditor(),
      practiceAuditor({ review }),
      engineeringAuditor({ ...state, run: (at, checks) => run(at, "run", tree, checks) }),
      ...context.contracts.map((_, index) => contractAuditor(index, { review })),
      ...(hooked.ok ? [] : [hookAuditor(hooked, say)]),
      ...visualAuditors(context, tree, options),
      ...(options.auditors?.(tree) ?? []),
    ]);

    if (report.status === "incomplete") {
      // A review with neither an issue nor a note may be the empty one, so it is not kept.
      for (const [prompt, { pass, issues, notes }] of reviews) {
        if (issues.length === 0 && !(pass && String(notes ?? "").trim())) reviews.delete(prompt);
      }
      const { option } = await attempt.gate("incomplete", auditIncompleteCard(say, report));
      return option === "retry" ? { again: state } : { done: aborted(say, workOf(state.candidate)) };
    }
    const triaged = await triageChecks(attempt.scope("triage"), state, { report, run, options });
    if (triaged.status === "to-fix") return { done: { status: "done", state: triaged.state, report } };
    if (triaged.status === "afresh") results.clear();
    return "state" in triaged ? { again: triaged.state } : { done: triaged };
  });
}

/** An auditor can read its folder, so a secret that the change adds is masked there as it is in the diff. */
async function withSecretsMasked(steps: Steps, tree: string, { secrets }: BlindContext): Promise<string> {
  if (secrets.length === 0) return tree;
  return gitStep(steps, "masked-tree", async (repo) => {
    const masked = [...new Set(secrets.map(({ file }) => file))].map(async (path) => ({
      path,
      content: await maskSecrets((await readTreeFile(repo, tree, path)) ?? ""),
    }));
    return addFiles(repo, tree, await Promise.all(masked));
  });
}

function reviewInSlot(tree: string, reviews: Map<string, Review>, say: Messages): PracticeOptions["review"] {
  return async (steps, key, prompt) => {
    const known = reviews.get(prompt);
    if (known) return { ok: true, output: known };
    const { result, changedFiles } = await steps.job(key, auditJob, { tree, prompt });
    if (changedFiles) return { ok: false, kind: "invalid-output", message: say.audit.changedFiles };
    if (result.ok) reviews.set(prompt, result.output);
    return result;
  };
}

function hookAuditor({ hook, log }: HookRefusal, say: Messages): Auditor {
  const dimension = hook;
  const issue = {
    message: `${say.audit.hookRefused(hook)}\n\n${fence(log)}`,
    severity: "critical",
    waivable: false,
  } as const;
  return { dimension, audit: async () => ({ dimension, status: "failed", issues: [issue], notes: [] }) };
}

function visualAuditors({ diff }: BlindContext, tree: string, { visualAuditor, language }: AuditOptions): Auditor[] {
  if (!diff.files.some(({ path }) => UI_FILE.test(path))) return [];
  const dimension = "visual";
  const notes = [messagesFor(language).audit.noVisual];
  return [
    visualAuditor?.(tree) ?? { dimension, audit: async () => ({ dimension, status: "no-checks", issues: [], notes }) },
  ];
}
