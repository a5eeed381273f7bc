import { type AgentResult, GatewrightError, type Steps } from "@gatewright/core";
import type { BlindContext } from "./blind-context.js";
import { contractPrompt, reviewPrompt } from "./prompts.js";
import { type Review, readReview, reviewCall } from "./review.js";
import { maskInStep } from "./secrets.js";
import { settleAll } from "./settle.js";
import { splitDiff } from "./split-diff.js";
import { type Auditor, orderIssues, type Verdict } from "./verdict.js";

const DEFAULT_PART_SIZE = 120_000;
const SMALLEST_PART = 1000;

/** Above this many changed lines, a pass has to say what was checked. */
const LINES_TAKEN_ON_TRUST = 200;

export interface PracticeOptions {
  /** What the agent may read: the changed tree, with nothing of the implementer's in it. An empty folder by default. */
  folder?: string;
  /** `practice` by default. */
  dimension?: string;
  /** The most characters of diff in one call. 120,000 by default. */
  partSize?: number;
  /** Makes the call for one part, in a step with this key. By default it is `reviewCall(prompt)`, through `steps.agent`. */
  review?(steps: Steps, key: string, prompt: string): Promise<AgentResult<Review>>;
}

/**
 * Has a fresh, read-only agent judge the change against the task, design, criteria and conventions. A large change is
 * reviewed in parts, each a step of its own. Any issue fails it, and any part without a usable answer leaves it
 * `incomplete`, with the reason in the notes.
 */
export function practiceAuditor(options: PracticeOptions = {}): Auditor {
  return reviewer(options, reviewPrompt);
}

/**
 * Like `practiceAuditor`, for one question only: does the change keep `context.contracts[index]`? Its dimension is
 * `contract-1` for the first. The audit throws `invalid-input` if the context has no such contract.
 */
export function contractAuditor(index: number, options: PracticeOptions = {}): Auditor {
  const contractIn = ({ contracts }: BlindContext) => {
    const contract = contracts[index];
    if (contract?.trim()) return contract;
    throw new GatewrightError(
      "invalid-input",
      `The context has no contract at index ${index}. Give it in "contracts".`,
    );
  };
  const { dimension, audit } = reviewer({ dimension: `contract-${index + 1}`, ...options }, (context, part) =>
    contractPrompt(context, contractIn(context), part),
  );
  return {
    dimension,
    async audit(context, steps) {
      const contract = contractIn(context);
      const { issues, notes, ...verdict } = await audit(context, steps);
      // A fixer sees the issues and nothing else.
      const named = issues.map((issue) => ({ ...issue, message: `This breaks "${contract}": ${issue.message}` }));
      return { ...verdict, issues: named, notes: [contract, ...notes] };
    },
  };
}

function reviewer(options: PracticeOptions, promptFor: typeof reviewPrompt): Auditor {
  const { folder, dimension = "practice", partSize = DEFAULT_PART_SIZE } = options;
  const { review = (steps, key, prompt) => steps.agent(key, { ...reviewCall(prompt), folder }) } = options;
  if (!(partSize >= SMALLEST_PART)) {
    throw new GatewrightError(
      "invalid-input",
      `partSize must be at least ${SMALLEST_PART} characters, not ${partSize}.`,
    );
  }
  return {
    dimension,
    async audit(context, steps) {
      const texts = splitDiff(context.diff.text, partSize);
      const parts = await settleAll(
        texts.map(async (text, index) => {
          const part = { text, number: index + 1, of: texts.length };
          const result = await review(steps, `part-${part.number}`, promptFor(context, part));
          const verdict = judge(result, context.diff.changedLines);
          const label = part.of > 1 ? `Part ${part.number} of ${part.of}: ` : "";
          return { ...verdict, notes: verdict.notes.map((note) => label + note) };
        }),
      );
      const failures = parts.flatMap(({ failure }) => failure ?? []);
      const failure = failures.find(({ outage }) => outage) ?? failures[0];
      const has = (status: Verdict["status"]) => parts.some((part) => part.status === status);
      return maskInStep<Verdict>(steps, "masked", {
        dimension,
        status: has("incomplete") ? "incomplete" : has("failed") ? "failed" : "passed",
        issues: orderIssues(parts.flatMap(({ issues }) => issues)),
        notes: parts.flatMap(({ notes }) => notes),
        ...(failure && { failure }),
      });
    },
  };
}

function judge(result: AgentResult<Review>, changedLines: number): Omit<Verdict, "dimension"> {
  const incomplete = (...notes: string[]) => ({ status: "incomplete" as const, issues: [], notes });
  if (!result.ok) {
    return { ...incomplete(`The auditor gave no verdict (${result.kind}): ${result.message}`), failure: result };
  }
  const { issues, notes } = readReview(result.output);
  if (issues.length > 0) return { status: "failed", issues, notes };
  if (!result.output.pass) return incomplete("The auditor did not pass the change, but named no issue.", ...notes);
  if (notes.length === 0 && changedLines > LINES_TAKEN_ON_TRUST) {
    return incomplete(`The auditor passed a change of ${changedLines} lines without saying what it checked.`);
  }
  return { status: "passed", issues, notes };
}
