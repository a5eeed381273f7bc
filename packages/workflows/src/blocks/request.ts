import { GatewrightError, type StepContext } from "@gatewright/core";
import { planProblems, planSchema, withoutDone } from "@gatewright/dag";
import { assertReady, listTree, openRepository, requireCommit, resolveCommit } from "@gatewright/git-guard";
import { z } from "zod";
import { readConfig } from "../project/config.js";
import { readSaved } from "../project/saved-choices.js";
import { languageSchema } from "../text/language.js";
import { submoduleProblems } from "./design.js";

/** The input that workflows have in common, to `.extend()` or `.pick()` from. */
export const requestShape = z.strictObject({
  /** The request, in plain language. */
  task: z.string().trim().optional(),
  plan: planSchema.optional(),
  /** The default is the saved choice, and then the system's locale. */
  language: languageSchema.optional(),
  /** Names the branch and the workflow's own files. The default comes from the task. */
  name: z
    .string()
    .regex(/^[a-z0-9][a-z0-9-]{0,59}$/, "Give up to 60 lower-case letters, digits and hyphens")
    .optional(),
  schedule: z.enum(["layers", "eager"]).optional(),
  concurrency: z.int().min(1).optional(),
  /** Starts from this ref and lands on a new branch, touching no HEAD, index or file. */
  from: z.string().trim().min(1).optional(),
});

/** What `requestShape` gives. */
export type Request = z.output<typeof requestShape>;

/** The request in words: the task, or else what the plan says of itself. */
export function requestOf({ task, plan }: Pick<Request, "task" | "plan">): string {
  return task || plan?.goal || plan?.tasks.map(({ id, objective }) => objective ?? id).join("; ") || "";
}

/**
 * Refuses a request that could not end in a commit. Call it from a workflow's `preflight`, before any agent is paid.
 * The plan may not touch what is `untouchable`. Resolves to the repository and its config.
 */
export async function checkRequest(
  { plan, from }: Request,
  { cwd, env }: Pick<StepContext, "cwd" | "env">,
  untouchable: string[] = [],
) {
  const repo = await openRepository({ cwd, env });
  await assertReady(repo, { checkout: from === undefined });
  const start = from ? await requireCommit(repo, from) : await resolveCommit(repo, "HEAD");
  const [config] = await Promise.all([readConfig(repo, from && start?.tree), readSaved(repo)]);
  const problems = [
    ...(plan?.tasks.every(({ done }) => done)
      ? ["Every task of the plan is marked done, so there is nothing to run."]
      : []),
    ...(plan && start ? submoduleProblems(withoutDone(plan), await listTree(repo, start.tree)) : []),
    ...(plan && untouchable.length > 0 ? planProblems({ ...withoutDone(plan), untouchable }) : []),
  ];
  if (problems.length > 0) throw new GatewrightError("invalid-plan", problems.join("\n"));
  return { repo, config };
}
