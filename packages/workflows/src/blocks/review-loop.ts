import { type AuditReport, fixLoop, type Issue } from "@gatewright/audit";
import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { reviewLimitCard } from "../cards/audit.js";
import { messagesFor } from "../text/language.js";
import { sealOf } from "./confirm.js";
import { taskMemo } from "./kept-work.js";
import { type Aborted, abortKeepingWork, persist } from "./stop.js";

const MOST_REJECTIONS = 3;

interface ReviewLoop<Draft, Stop> {
  draft: Draft;
  /** Names what is under review, in the card's title. */
  name: string;
  /** Markdown that shows a draft on the card. */
  describe?(draft: Draft): string;
  /** False takes `overrule` off the card, for a standard that nobody may lower. */
  mayOverrule?: boolean;
  language?: string;
  /** The task whose work this is. Its rejections are then counted across every stop of its plan, until a rollback. */
  task?: string;
  /** No issues means accepted. It may hand back the draft with what it found. */
  review(steps: Steps, draft: Draft): Promise<{ issues: string[]; draft?: Draft } | { stop: Stop }>;
  /** `guidance` is the person's, from the card. */
  revise(steps: Steps, draft: Draft, issues: string[], guidance?: string): Promise<{ draft: Draft } | { stop: Stop }>;
}

/** The rejections since a person last ruled, with the issues of the latest and the seal of the draft that had them. */
const tallySchema = z.object({ rejections: z.int(), issues: z.array(z.string()), seal: z.string() });

type Tally = z.infer<typeof tallySchema>;

const NO_REJECTIONS: Tally = { rejections: 0, issues: [], seal: "" };

const tallyMemo = (task: string) => `${taskMemo(task)}/rejections`;

async function recallTally(steps: Steps, task?: string): Promise<Tally> {
  if (task === undefined) return NO_REJECTIONS;
  return steps.step("tally", ({ memos }) => tallySchema.safeParse(memos.get(tallyMemo(task))).data ?? NO_REJECTIONS);
}

async function keepTally(steps: Steps, task: string | undefined, tally: Tally): Promise<void> {
  if (task !== undefined) await steps.remember("tallied", { name: tallyMemo(task), value: tally });
}

const messagesOf = (issues: Issue[]) => issues.map(({ message }) => message);

function reportOf(messages: string[]): AuditReport {
  const issues = messages.map((message) => ({ message }));
  return { status: issues.length > 0 ? "failed" : "passed", verdicts: [], issues };
}

/**
 * Reviews and revises a draft until it is accepted. The third rejection goes to a person, on a `review-limit` card:
 * they overrule the review, give guidance for three more rounds, or abort. To `stop` with more than an `Aborted`, give
 * both type arguments.
 */
export async function reviewLoop<Draft, Stop = Aborted>(
  steps: Steps,
  options: ReviewLoop<Draft, NoInfer<Stop>>,
): Promise<{ status: "done"; draft: Draft; overruled: boolean } | NoInfer<Stop> | Aborted> {
  const { draft: first, name, describe, mayOverrule = true, language, task, review, revise } = options;
  type Outcome = { status: "done"; draft: Draft; overruled: boolean } | Stop | Aborted;
  const say = messagesFor(language);
  const start = { subject: first, tally: await recallTally(steps, task) };

  return persist<typeof start, Outcome>(steps, say, start, async (attempt, { subject, tally }) => {
    const outcome = await fixLoop<Draft, Stop>(attempt.scope("rounds"), {
      subject,
      limit: MOST_REJECTIONS,
      firstRound: tally.rejections + 1,
      async audit(at, draft, round) {
        // A stop took this draft's card away. It is still the person's to rule on, and gets no other review.
        if (round > MOST_REJECTIONS && tally.seal === sealOf(draft)) return { report: reportOf(tally.issues) };
        const found = await review(at, draft);
        if ("stop" in found) return found;
        const { issues } = found;
        if (issues.length > 0) await keepTally(at, task, { rejections: round, issues, seal: sealOf(draft) });
        return { subject: found.draft, report: reportOf(issues) };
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
    if (option === "abort") return { done: await abortKeepingWork(attempt, language) };
    if (option === "overrule") return { done: { status: "done", draft, overruled: true } };
    await keepTally(attempt, task, NO_REJECTIONS);
    const revised = await revise(attempt.scope("guided"), draft, messagesOf(report.issues), text);
    return "stop" in revised ? { done: revised.stop } : { again: { subject: revised.draft, tally: NO_REJECTIONS } };
  });
}
