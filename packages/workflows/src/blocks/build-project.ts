import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { describeDesign } from "../cards/design.js";
import { commitMessage } from "../project/naming.js";
import { messagesFor } from "../text/language.js";
import { type Project, widener, workspaceOf } from "./approve-design.js";
import { releaseWork } from "./commit-and-push.js";
import { type DeliverOptions, deliver } from "./deliver.js";
import { scopeOf } from "./design.js";
import { type Executed, type ExecuteOptions, executePlan } from "./execute-plan.js";
import { type Aborted, persist, type RolledBack, type Widened } from "./stop.js";

/* `executePlan` and `deliver` for a `Project`. Both take a wider scope through the design card by themselves. */

/** Validates a `Landing`. */
export const landingSchema = z.object({
  /** `null` if nothing was committed. */
  commit: z.string().nullable(),
  branch: z.string().optional(),
  verdict: z.enum(["passed", "waived"]).optional(),
  pushed: z.string().optional(),
  pullRequest: z.string().optional(),
  applied: z.literal(true).optional(),
  patch: z.string().optional(),
});

/** Where a change went: into a commit, into the checkout (`applied`) or into a `patch`. */
export type Landing = z.infer<typeof landingSchema>;

/** What a host can add to any workflow that changes code. */
export type HostParts = Pick<DeliverOptions, "auditors" | "visualAuditor" | "openPullRequest">;

/** Runs a project's plan. The project comes back too, since its scope may have been widened. */
export function executeProject<T extends Project>(
  steps: Steps,
  first: T,
  options: (project: T) => ExecuteOptions<T["design"]["plan"]> = () => ({}),
): Promise<(Exclude<Executed, Widened> & { project: T }) | Aborted> {
  const { language, schedule, concurrency } = first.settings;
  const { widen, current } = widener(first);
  type Outcome = (Exclude<Executed, Widened> & { project: T }) | Aborted;
  return persist<null, Outcome>(steps, messagesFor(language), null, async (attempt) => {
    const project = current();
    const all = { ...workspaceOf(project), schedule, concurrency, ...options(project) };
    const executed = await executePlan<T["design"]["plan"]>(attempt.scope("plan"), project.design.plan, all);
    if (executed.status !== "widened") return { done: { ...executed, project } };
    const wider = await widen(attempt.scope("widen"), executed);
    if (wider.status !== "done") return { done: wider };
    const { objections } = executed;
    return objections.length > 0 ? { done: { status: "replan", objections, project: current() } } : { again: null };
  });
}

interface Delivery extends HostParts, Pick<DeliverOptions, "brief" | "known" | "toFix" | "onLanded"> {
  /** What the branch's name must match, unless the config has a pattern of its own. */
  branchPattern?: string;
}

/** Audits a project's finished work, and takes it through the commit and push cards. */
export async function deliverProject(
  steps: Steps,
  project: Project & { tree: string },
  { brief, branchPattern, ...options }: Delivery,
): Promise<{ status: "done"; landing: Landing } | Aborted | RolledBack> {
  const { settings, design, base, include, tree } = project;
  const { language, config, suggestion, apart, baseRef } = settings;
  const { plan, breakingChanges: breaking } = design;
  // By then the change has been parted from the user's edits, so it is too late to offer to include them.
  const { widen } = widener(project, { mayInclude: false });
  const delivered = await deliver(steps.scope("deliver"), tree, {
    ...workspaceOf(project),
    ...options,
    brief: { design: describeDesign(messagesFor(language), design), acceptance: plan.acceptance, ...brief },
    scope: scopeOf(design),
    checks: plan.checks,
    message: commitMessage(plan, { branch: apart?.branch ?? base.head.branch, breaking }),
    branch: { policy: { ...config.branch, pattern: config.branch?.pattern ?? branchPattern }, suggestion },
    newBranch: apart?.branch,
    baseRef,
    include,
    widen,
  });
  switch (delivered.status) {
    case "committed":
      return { status: "done", landing: landingSchema.parse(delivered) };
    case "applied":
      return { status: "done", landing: { commit: null, verdict: delivered.verdict, applied: true } };
    case "exported":
      await releaseWork(steps, settings);
      return { status: "done", landing: { commit: null, patch: delivered.patch } };
    default:
      return delivered;
  }
}
