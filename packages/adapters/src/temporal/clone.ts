import { GatewrightError } from "@gatewright/core";
import { type Environment, runProcess, scrubEnvironment } from "@gatewright/core/process";

const MAX_OUTPUT_BYTES = 256 << 20;

/** Any folder of the repository that a coordinator or a worker works in. */
export interface Clone {
  cwd: string;
  env: Environment;
}

/** Asks git something that changes nothing. Exit statuses in `none` stand for an empty answer. */
export async function askGit({ cwd, env }: Clone, args: string[], none: readonly number[] = []): Promise<string> {
  const { exitCode, stdout, stderr } = await runProcess(["git", ...args], {
    cwd,
    // Settings passed by GIT_CONFIG_COUNT, as CI systems do for safe.directory, are the user's own.
    env: { ...scrubEnvironment(env), GIT_CONFIG_COUNT: env.GIT_CONFIG_COUNT },
    maxOutputBytes: MAX_OUTPUT_BYTES,
  });
  if (exitCode === 0) return String(stdout).replace(/\n$/, "");
  if (none.includes(exitCode ?? 0)) return "";
  throw new GatewrightError("git-failed", `git ${args[0]} failed in ${cwd}: ${String(stderr).trim()}`);
}
