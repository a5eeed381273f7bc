import { join } from "node:path";
import type { Host } from "@gatewright/core";
import { fileStore } from "@gatewright/core/file-store";
import { openRepository, type Repository } from "@gatewright/git-guard";
import type { Flags } from "./usage.js";

export interface Invocation {
  args: string[];
  flags: Flags;
  signal: AbortSignal;
  /** Present when a model's tool call is the caller, and cards reach the person by another road than the terminal. */
  relay?: Pick<Host, "ask" | "onEvent">;
}

/** What a command has to say, in both forms, and its exit status. */
export interface Reply {
  status: number;
  json: unknown;
  /** Already safe for a terminal. */
  text(): string | Promise<string>;
}

export type Command = (invocation: Invocation) => Promise<Reply>;

/** Inside the git folder, a report is neither an untracked file nor part of the next run's snapshot. */
export const reportFile = ({ commonDir }: Repository, run: string) =>
  join(commonDir, "gatewright/reports", `${run}.html`);

/** The repository around a folder, and the store that keeps its runs. */
export async function openProject(options?: Parameters<typeof openRepository>[0]) {
  const repo = await openRepository(options);
  return { repo, store: fileStore(join(repo.commonDir, "gatewright")) };
}
