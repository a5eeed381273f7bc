import type { StepContext } from "@gatewright/core";
import { requireCommit } from "@gatewright/git-guard";
import type { z } from "zod";
import { readAlignment } from "../align/align-file.js";
import { checkRequest } from "../blocks/request.js";
import type { inputSchema } from "./state.js";
import { RELEASE_FILES } from "./worktree.js";

export type Input = z.output<typeof inputSchema>;

/** Refuses a run that could not finish, before it is stored and before any agent is paid. */
export async function preflight(input: Input, host: Pick<StepContext, "cwd" | "env">): Promise<void> {
  const { repo } = await checkRequest(input, host, input.worktree ? RELEASE_FILES : []);
  if (input.base) await requireCommit(repo, input.base);
  if (input.align) await readAlignment(repo, input.align);
}
