import { judgeCheck } from "@gatewright/audit";
import { loop, type Scope, type Steps } from "@gatewright/core";
import type { Widen } from "./approve-design.js";
import { doWork } from "./do-work.js";
import { rememberWork } from "./kept-work.js";
import { type Aborted, abortKeepingWork, type RolledBack } from "./stop.js";
import { type Evidence, type VerifyOptions, verify } from "./verify.js";

/** What became of one try. */
export interface Iteration {
  round: number;
  summary: string;
  outcome: "kept" | "unchanged" | "no-better" | "guard-failed";
  /** What the checks, and then the guard, said about the try. */
  problems: string[];
}

/** What `iterate` works on, and how it judges a try. */
export interface IterateOptions extends VerifyOptions {
  /** The tree to improve, with what the checks say about it. */
  evidence: Evidence;
  limit: number;
  scope: Scope;
  widen: Widen;
  /** A command that must pass for a change to be kept. */
  guard?: string;
  /** `better` keeps a change that passes, or has fewer failures and no new one. `all` leaves it to the guard. */
  keep: "better" | "all";
  /** Goes on once the checks pass, until a try changes nothing. */
  polish?: boolean;
  timeoutMs?: number;
  prompt(evidence: Evidence, history: Iteration[]): string;
  onRound?(steps: Steps, iteration: Iteration): Promise<void>;
}

type State = { evidence: Evidence; history: Iteration[]; scope: Scope };

/**
 * Keep or revert: in each round a fresh fixer makes one change, the checks and the guard run on it, and it is kept or
 * dropped. Only `evidence.verified` says whether that worked. What an agent claims counts for nothing.
 */
export async function iterate(
  steps: Steps,
  options: IterateOptions,
): Promise<{ status: "done"; evidence: Evidence; history: Iteration[] } | Aborted | RolledBack> {
  const { limit, checks, guard, polish, timeoutMs, base, language } = options;
  const commands = guard ? [...checks, guard] : checks;
  const first: State = { evidence: options.evidence, history: [], scope: options.scope };

  const outcome = await loop<State, State | Aborted | RolledBack>(
    steps,
    { limit, state: first },
    async (at, state, round) => {
      let { evidence, scope } = state;
      const prompt = options.prompt(evidence, state.history);
      const worked = await doWork(at.scope("change"), options, {
        role: "fixer",
        from: evidence.tree,
        prompt,
        scope,
        commands,
        timeoutMs,
        artifacts: true,
        mayFail: true,
      });
      if (worked.status === "rolled-back") return { done: worked };
      if (worked.status === "aborted") return { done: await abortKeepingWork(at, language) };
      if (worked.status === "widened") {
        const wider = await options.widen(at.scope("widen"), worked);
        if (wider.status !== "done") return { done: wider };
        scope = wider.scope;
      }

      const { tried, ...judged } = await judge(at, worked.tree, { ...options, evidence });
      const iteration = { round, summary: worked.summary ?? "", ...judged };
      if (judged.outcome === "kept") {
        evidence = tried;
        await rememberWork(at, "kept", { from: base.tree, to: evidence.tree });
      }
      await options.onRound?.(at.scope("reported"), iteration);
      const next = { evidence, scope, history: [...state.history, iteration] };
      return evidence.verified && (!polish || judged.outcome === "unchanged") ? { done: next } : { again: next };
    },
  );
  const ended = outcome.status === "done" ? outcome.result : outcome.state;
  return "status" in ended ? ended : { status: "done", evidence: ended.evidence, history: ended.history };
}

/** `tried` is what the checks say about the tree, whether or not it is kept. */
type Judgement = Pick<Iteration, "outcome" | "problems"> & { tried: Evidence };

async function judge(steps: Steps, tree: string, options: IterateOptions): Promise<Judgement> {
  const { evidence: before, guard, keep } = options;
  if (tree === before.tree) return { outcome: "unchanged", problems: before.problems, tried: before };
  const tried = await verify(steps.scope("verify"), tree, options);
  const guarded = guard ? await verify(steps.scope("guard"), tree, { ...options, checks: [guard], known: [] }) : null;
  const problems = [...tried.problems, ...(guarded?.problems ?? [])];
  if (guarded && !guarded.verified) return { outcome: "guard-failed", problems, tried };
  return { outcome: keep === "all" || isBetter(tried, before) ? "kept" : "no-better", problems, tried };
}

function isBetter(tried: Evidence, before: Evidence): boolean {
  const nothingNew = tried.results.every((result) => judgeCheck(result, before.results).status !== "failed");
  return tried.verified || (nothingNew && failuresIn(tried) < failuresIn(before));
}

/** A command that does not name its failed tests counts as one failure. */
function failuresIn({ results }: Evidence): number {
  const failed = results.filter((result) => judgeCheck(result).status !== "passed");
  return failed.reduce((sum, { failedTests }) => sum + (failedTests?.length || 1), 0);
}
