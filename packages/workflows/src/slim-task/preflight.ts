import { GatewrightError, type StepContext } from "@gatewright/core";
import { planProblems } from "@gatewright/dag";
import {
  assertReady,
  listTree,
  openRepository,
  type Repository,
  requireCommit,
  resolveCommit,
} from "@gatewright/git-guard";
import { z } from "zod";
import { submoduleProblems } from "../blocks/design.js";
import { readConfig, readJsonFile } from "../project/config.js";
import { languageSchema } from "../text/language.js";
import { type inputSchema, SETTINGS_FILE } from "./state.js";
import { RELEASE_FILES } from "./worktree.js";

export type Input = z.output<typeof inputSchema>;

const savedSchema = z.looseObject({ language: languageSchema.optional(), baseRef: z.string().nullish() });

/** The choices saved by earlier runs, with any fields of the user's own. */
export const readSaved = (repo: Repository) => readJsonFile(repo, { path: SETTINGS_FILE, schema: savedSchema });

/** Refuses a run that could not finish, before it is stored and before any agent is paid. */
export async function preflight(input: Input, host: Pick<StepContext, "cwd" | "env">): Promise<void> {
  const repo = await openRepository({ cwd: host.cwd, env: host.env });
  await assertReady(repo, { checkout: input.from === undefined });
  if (input.base) await requireCommit(repo, input.base);
  const start = input.from ? await requireCommit(repo, input.from) : await resolveCommit(repo, "HEAD");
  await Promise.all([readConfig(repo, input.from && start?.tree), readSaved(repo)]);

  const { plan } = input;
  if (!plan) return;
  const problems = [
    ...(start ? submoduleProblems(plan, await listTree(repo, start.tree)) : []),
    ...(input.worktree ? planProblems({ ...plan, untouchable: RELEASE_FILES }) : []),
  ];
  if (problems.length > 0) throw new GatewrightError("invalid-plan", problems.join("\n"));
}
