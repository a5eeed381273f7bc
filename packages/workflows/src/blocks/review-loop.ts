import { fixLoop, type Issue } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { reviewLimitCard } from "../cards/audit.js";
import { messagesFor } from "../text/language.js";
import { type Aborted, aborted, persist } from "./stop.js";

const MOST_REJECTIONS = 3;

export interface ReviewLoop<Draft, Stop> {
  draft: Draft;
  /** Names what is under review, in the card's title. */
  name: string;
  /** Markdown that shows a draft on the card. */
  describe?(draft: Draft): string;
  /** False takes `overrule` off the card, for a standard that nobody may lower. */
  mayOverrule?: boolean;
  language?: string;
  /** No issues means accepted. It may hand back the draft with what it found. `guided` says that a person has ruled. */
  review(steps: Steps, draft: Draft, guided: boolean): Promise<{ issues: string[]; draft?: Draft } | { stop: Stop }>;
  /** `guidance` is the person's, from the card. */
  revise(steps: Steps, draft: Draft, issues: string[], guidance?: string): Promise<{ draft: Draft } | { stop: Stop }>;
}

/**
 * Reviews and revises a draft until it is accepted. The third rejection goes to a person, on a `review-limit` card:
 * they overrule the review, give guidance for three more rounds, or abort.
 */
export function reviewLoop<Draft, Stop = Aborted>(
  steps: Steps,
  { draft: first, name, describe, mayOverrule = true, language, review, revise }: ReviewLoop<Draft, Stop>,
): Promise<{ status: "done"; draft: Draft; overruled: boolean } | Stop | Aborted> {
  type Outcome = { status: "done"; draft: Draft; overruled: boolean } | Stop | Aborted;
  const say = messagesFor(language);
  const messagesOf = (issues: Issue[]) => issues.map(({ message }) => message);

  return persist<{ draft: Draft; guided: boolean }, Outcome>(
    steps,
    say,
    { draft: first, guided: false },
    async (attempt, { draft: subject, guided }) => {
      const outcome = await fixLoop<Draft, Stop>(attempt.scope("rounds"), {
        subject,
        limit: MOST_REJECTIONS,
        async audit(at, draft) {
          const found = await review(at, draft, guided);
          if ("stop" in found) return found;
          const issues = found.issues.map((message) => ({ message }));
          return {
            subject: found.draft,
            report: { status: issues.length > 0 ? "failed" : "passed", verdicts: [], issues },
          };
        },
        async fix(at, draft, issues) {
          const revised = await revise(at, draft, messagesOf(issues));
          return "stop" in revised ? revised : { subject: revised.draft };
        },
      });
      if (outcome.status === "stopped") return { done: outcome.stop };
      const { subject: draft, report } = outcome;
      if (outcome.status === "passed") return { done: { status: "done", draft, overruled: false } };

      const card = reviewLimitCard(say, { name, issues: report.issues, draft }, describe?.(draft), mayOverrule);
      const { option, text } = await attempt.gate("limit", card);
      if (option === "abort") return { done: aborted(say) };
      if (option === "overrule") return { done: { status: "done", draft, overruled: true } };
      const revised = await revise(attempt.scope("guided"), draft, messagesOf(report.issues), text);
      return "stop" in revised ? { done: revised.stop } : { again: { draft: revised.draft, guided: true } };
    },
  );
}
