import { createWriteStream } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "@gatewright/core";
import { runProcess } from "@gatewright/core/process";
import { ownerFolder, type Repository } from "@gatewright/git-guard";

/* Inside tmux, an agent can have a pane that follows its log. Nothing here fails: a run goes on without its panes. */

const TIMEOUT_MS = 5000;

/** It ends when the log is deleted, so a run that is discarded leaves no pane either. */
const FOLLOW = 'tail -n +1 -f "$1" & while [ -e "$1" ]; do sleep 1; done; kill $!';

/** Names come from plans, so one never reaches a path or tmux's formats as it is. */
const safe = (name: string) => `${name.replace(/[^\w-]+/g, "-").slice(0, 40)}-${digest(name).slice(0, 6)}`;

const logFolder = (repo: Repository) => join(ownerFolder(repo), "logs");

const logOf = (repo: Repository, name: string) => join(logFolder(repo), `${safe(name)}.log`);

/** It is in the pane's own command, so even a pane that a killed process had only just opened is known by it. */
const markOf = (repo: Repository, name?: string) =>
  `gatewright-pane-${digest(ownerFolder(repo)).slice(0, 16)}-${name === undefined ? "" : safe(name)}`;

async function tmux({ env }: Repository, ...args: string[]): Promise<string | undefined> {
  if (!env.TMUX) return undefined;
  const result = await runProcess(["tmux", ...args], { cwd: "/", env, timeoutMs: TIMEOUT_MS }).catch(() => undefined);
  return result?.exitCode === 0 ? String(result.stdout).trim() : undefined;
}

/** Opens a pane beside the host's own for the agent with this name. Resolves to whether there now is one. */
export async function openPane(repo: Repository, name: string): Promise<boolean> {
  if (!repo.env.TMUX) return false;
  await closePanes(repo, name);
  const log = logOf(repo, name);
  try {
    await mkdir(logFolder(repo), { recursive: true, mode: 0o700 });
    await writeFile(log, `${oneLine(name)}\n`);
  } catch {
    return false;
  }
  const beside = repo.env.TMUX_PANE ? ["-t", repo.env.TMUX_PANE] : [];
  const follow = ["/bin/sh", "-c", FOLLOW, markOf(repo, name), log];
  return (await tmux(repo, "split-window", "-d", "-l", "20%", ...beside, ...follow)) !== undefined;
}

/** Closes the run's panes, or only the one with this name, and no others. Resolves to how many there were. */
export async function closePanes(repo: Repository, name?: string): Promise<number> {
  const listing = (await tmux(repo, "list-panes", "-a", "-F", "#{pane_id} #{pane_start_command}")) ?? "";
  const panes = listing.split("\n").filter((line) => line.includes(markOf(repo, name)));
  for (const line of panes) await tmux(repo, "kill-pane", "-t", line.slice(0, line.indexOf(" ")));
  // This also ends the panes on a server that can't be reached from here, as when a card is answered outside tmux.
  await rm(name === undefined ? logFolder(repo) : logOf(repo, name), { recursive: true, force: true }).catch(() => {});
  return panes.length;
}

const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Cf}]+/gu, " ");

/** Writes what an agent does to the log that its pane follows. */
export function agentLog(repo: Repository, name: string): Disposable & { write(text: string): void } {
  const stream = createWriteStream(logOf(repo, name), { flags: "a" }).on("error", () => {});
  return { write: (text) => void stream.write(`${oneLine(text)}\n`), [Symbol.dispose]: () => void stream.end() };
}
