import { basename } from "node:path";
import { type AuditReport, type CheckResult, judgeCheck } from "@gatewright/audit";
import { inScope, type Steps } from "@gatewright/core";
import { type Candidate, includeEdits, moveCandidate, readHead, unifiedDiff } from "@gatewright/git-guard";
import { knownFailureCard } from "../cards/audit.js";
import { messagesFor } from "../text/language.js";
import { type AuditOptions, type AuditState, workOf } from "./audit-state.js";
import { type Aborted, aborted, type Exported } from "./stop.js";
import { unblock } from "./unblock.js";
import { changedPaths, gitStep } from "./workspace.js";

/** Runs checks on a tree. `key` is the step's, if it turns out that one is needed. */
export type RunChecks = (steps: Steps, key: string, tree: string, checks: string[]) => Promise<CheckResult[]>;

/** `changed` means that the audit must be decided again with this state; `afresh`, that its checks must run again. */
export type Triaged = { status: "to-fix" | "changed" | "afresh"; state: AuditState } | Aborted | Exported;

/**
 * Finds out whose fault a failed check is before any fixer is paid: it may need files that the user has not committed,
 * or fail on HEAD already. Either goes to a card.
 */
export async function triageChecks(
  steps: Steps,
  given: AuditState,
  { report, run, options }: { report: AuditReport; run: RunChecks; options: AuditOptions },
): Promise<Triaged> {
  const say = messagesFor(options.language);
  const results = report.verdicts.find(({ dimension }) => dimension === "engineering")?.checks ?? [];
  const fails = (result: CheckResult, state: AuditState) => judgeCheck(result, state.known).status === "failed";
  const failed = results.filter((result) => !result.known && fails(result, given));
  if (failed.length === 0) return { status: "to-fix", state: given };

  const { candidate, checks } = given;
  const clues = failed.map(({ log }) => log).join("\n");
  for (const [index, theirs] of (await withUsersFiles(steps, candidate, { ...options, clues })).entries()) {
    const retried = await run(steps, `with-yours-${index + 1}`, theirs.tree, checks);
    if (retried.some((result) => fails(result, given))) continue;
    const paths = theirs.included.filter((path) => !candidate.included.includes(path));
    const choice = await unblock(
      steps,
      { reason: "needs-yours", paths },
      { say, work: workOf(candidate), mayInclude: true },
    );
    if (choice.status === "include-mine") return { status: "changed", state: { ...given, candidate: theirs } };
    if (choice.status !== "retry") return choice;
    // They may have committed those files meanwhile.
    const moved = await gitStep(steps, "moved", async (repo) => moveCandidate(repo, candidate, await readHead(repo)));
    return { status: "afresh", state: moved.ok ? { ...given, candidate: moved.candidate } : given };
  }

  if (!candidate.head.commit) return { status: "to-fix", state: given };
  const onHead = () => run(steps, "on-head", candidate.head.tree, checks);
  const ruled = await ruleOnOldFailures(steps, given, { results, before: onHead, language: options.language });
  if (!ruled) return aborted(say, workOf(candidate));
  const same = ruled.known === given.known && ruled.checks === given.checks;
  return { status: same ? "to-fix" : "changed", state: ruled };
}

/** The checks, and what a person has ruled about those that failed before the work. */
export type Rulings = Pick<AuditState, "checks" | "known" | "toFix">;

/**
 * Opens a `known-failure` card for each failed check that also fails without the work and has no ruling yet. `before`
 * runs the checks without the work. Resolves to `undefined` if the person aborts.
 */
export async function ruleOnOldFailures<State extends Rulings>(
  steps: Steps,
  given: State,
  { results, before, language }: { results: CheckResult[]; before(): Promise<CheckResult[]>; language?: string },
): Promise<State | undefined> {
  const decided = new Set([...given.toFix, ...given.known.map(({ command }) => command)]);
  const open = (result?: CheckResult) =>
    result && !result.known && !decided.has(result.command) && judgeCheck(result, given.known).status === "failed";
  let state = given;
  for (const [index, old] of (results.some(open) ? await before() : []).entries()) {
    if (!open(old) || !open(results[index])) continue;
    const { option, text } = await steps.gate(`known-${index + 1}`, knownFailureCard(messagesFor(language), old));
    if (option === "abort") return undefined;
    if (option === "fix") state = { ...state, toFix: [...state.toFix, old.command] };
    if (option === "accept-known") state = { ...state, known: [...state.known, old] };
    if (option === "edit-command") state = { ...state, checks: state.checks.with(index, text.trim()) };
  }
  return state;
}

/** The candidate with the uncommitted files that the change or the failure mentions, and then with all of them. */
function withUsersFiles(steps: Steps, candidate: Candidate, { base, scope, clues }: AuditOptions & { clues: string }) {
  return gitStep(steps, "users-files", async (repo, step): Promise<Candidate[]> => {
    const mayChange = inScope({ allow: ["./"], deny: [...(scope.deny ?? []), ".gitignore"] });
    const dirty = await changedPaths(repo, step, base.head.tree, base.tree);
    const all = dirty.filter((path) => mayChange(path) && !candidate.included.includes(path));
    if (all.length === 0) return [];
    const text = clues + (await unifiedDiff(repo, workOf(candidate)));
    const mentioned = all.filter((path) => text.includes(basename(path).replace(/(?<=.)\.\w+$/, "")));
    const tries = mentioned.length > 0 && mentioned.length < all.length ? [mentioned, all] : [all];
    const made = await Promise.all(tries.map((paths) => includeEdits(repo, candidate, { base, paths })));
    return made.flatMap((result) => (result.ok && result.candidate.tree !== candidate.tree ? result.candidate : []));
  });
}
