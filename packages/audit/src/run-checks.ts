import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ifExists } from "@gatewright/core";
import { type Environment, runProcess, scrubEnvironment } from "@gatewright/core/process";
import { endOf } from "./judge-check.js";
import { failedTestsIn, xmlFiles } from "./junit.js";
import { maskSecrets } from "./secrets.js";
import type { CheckResult } from "./verdict.js";

const DEFAULT_TIMEOUT_MS = 30 * 60_000;
const LOG_START = 8000;
const LOG_END = 24_000;

export interface CheckOptions {
  folder: string;
  /** `process.env` by default. Model credentials and git's repository variables are taken out, and `CI=true` put in. */
  env?: Environment;
  signal?: AbortSignal;
  /** The limit for each command. 30 minutes by default. */
  timeoutMs?: number;
}

/**
 * Runs shell commands one after another, all of them even if some fail. Logs are bounded, plain text, masked, and the
 * same wherever the folder is. It throws only if the shell can't start or `signal` fires.
 */
export async function runChecks(commands: readonly string[], options: CheckOptions): Promise<CheckResult[]> {
  const { signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const cwd = resolve(options.folder);
  const env = { ...scrubEnvironment(options.env ?? process.env), CI: "true" };
  const clean = cleaner([cwd, (await ifExists(realpath(cwd))) ?? cwd]);
  const results: CheckResult[] = [];
  for (const command of commands) {
    const before = await xmlFiles(cwd);
    const startedAt = Date.now();
    const { exitCode, timedOut, stdout } = await runProcess(command, {
      cwd,
      env,
      signal,
      timeoutMs,
      mergeOutput: true,
    });
    const ms = Date.now() - startedAt;
    const written = [...(await xmlFiles(cwd))].filter(([path, stamp]) => before.get(path) !== stamp);
    const names = await failedTestsIn(written.map(([path]) => path));
    const failedTests = names && (await Promise.all(names.map(clean)));
    // Masking comes before shortening, which could cut a secret into pieces that no rule knows.
    const log = shorten(await clean(stdout.toString()));
    results.push({ command, exitCode, timedOut, ms, log, ...(failedTests && { failedTests }) });
  }
  return results;
}

function cleaner(folders: string[]): (text: string) => Promise<string> {
  const spellings = folders
    .flatMap((folder) => [folder, encodeURI(folder)])
    .sort((a, b) => b.length - a.length)
    .map((folder) => folder.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const folder = new RegExp(`(?<![\\w.-])(?:file://)?(?:${spellings.join("|")})(?![\\w-]|\\.\\w)`, "g");
  return (text) =>
    maskSecrets(
      stripVTControlCharacters(text)
        .replace(/\r\n?/g, "\n")
        .replace(/(?![\t\n])\p{Cc}/gu, "")
        .replace(folder, "."),
    );
}

function shorten(log: string): string {
  if (log.length <= LOG_START + LOG_END) return log;
  const start = log.slice(0, LOG_START).replace(/[\uD800-\uDBFF]$/, "");
  return `${start}\n[the middle of the log is left out]\n${endOf(log, LOG_END)}`;
}
