import { GatewrightError } from "@gatewright/core";
import { type Environment, type ProcessOptions, type ProcessResult, runProcess } from "@gatewright/core/process";

/** The most that one git command may print. */
const MAX_OUTPUT_BYTES = 256 << 20;

/** Settings that would run the user's code, leave files in their repository, or make a snapshot miss an edit. */
const OVERRIDES = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.ignoreStat=false",
  "core.safecrlf=false",
  "core.quotePath=false",
  "submodule.recurse=false",
  "gc.auto=0",
  // Two tasks may pin the same tree at once, and two runs may drop their pins at once.
  "core.filesRefLockTimeout=2000",
  "core.packedRefsTimeout=5000",
  // The journal names objects, so they must be as durable as it is.
  "core.fsync=loose-object",
  "core.fsyncMethod=batch",
];

export interface GitOptions extends Pick<ProcessOptions, "input" | "maxOutputBytes"> {
  env?: Environment;
  /** Exit statuses that are answers, not failures. Only 0 by default. */
  accept?: readonly number[] | "any";
}

/** One command of a sequence. */
export interface GitCommand {
  args: readonly string[];
  /** An index file to use in place of the repository's. */
  index?: string;
  inputFile?: string;
  mayFail?: boolean;
}

/** Runs git and resolves to its output, less the last newline. `run` gives the exit status and raw bytes. */
export interface Git {
  (args: readonly string[], options?: GitOptions): Promise<string>;
  run(args: readonly string[], options?: GitOptions): Promise<ProcessResult>;
  /** Runs commands in turn as one process, which goes on if we are killed. Resolves to git's reason if one fails. */
  sequence(commands: readonly GitCommand[], options: Pick<ProcessOptions, "holdOpen">): Promise<string | undefined>;
  /** Another runner, whose commands start with these arguments too. */
  with(place: { cwd?: string; args?: readonly string[]; index?: string }): Git;
}

export const settings = (...pairs: string[]) => pairs.flatMap((pair) => ["-c", pair]);

const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Commands take no abort signal: they are short, and one that is cut off could leave a lock behind. */
export function gitRunner(cwd: string, given: Environment, prefix = settings(...OVERRIDES)): Git {
  const env = { ...given, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0" };
  const run: Git["run"] = async (args, { accept = [0], ...options } = {}) => {
    const result = await runProcess(["git", ...prefix, ...args], {
      // A git that is cut off leaves its locks behind.
      outlive: true,
      maxOutputBytes: MAX_OUTPUT_BYTES,
      ...options,
      cwd,
      env: { ...env, ...options.env },
    });
    const command = `git ${args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"))}`;
    if (result.truncated && options.maxOutputBytes === undefined) {
      throw new GatewrightError("too-large", `${command} printed more than ${MAX_OUTPUT_BYTES >> 20} MiB.`);
    }
    if (accept === "any" || accept.includes(result.exitCode ?? -1)) return result;
    throw new GatewrightError("git-failed", `${command} failed in ${cwd}: ${String(result.stderr).trim()}`);
  };
  const text = async (args: readonly string[], options?: GitOptions) =>
    String((await run(args, options)).stdout).replace(/\n$/, "");
  const sequence: Git["sequence"] = async (commands, { holdOpen }) => {
    const lines = commands.map(({ args, index, inputFile, mayFail }) => {
      const command = ["git", ...prefix, ...args].map(quote).join(" ");
      return [
        index && `GIT_INDEX_FILE=${quote(index)}`,
        command,
        inputFile && `< ${quote(inputFile)}`,
        mayFail && "|| true",
      ];
    });
    const script = ["set -e", ...lines.map((words) => words.filter(Boolean).join(" "))].join("\n");
    const { exitCode, stderr } = await runProcess(script, { cwd, env, holdOpen, outlive: true });
    return exitCode === 0 ? undefined : String(stderr).trim() || "git was ended by a signal.";
  };
  const derive: Git["with"] = ({ cwd: folder = cwd, args = [], index }) =>
    gitRunner(folder, index ? { ...env, GIT_INDEX_FILE: index } : env, [...prefix, ...args]);
  return Object.assign(text, { run, sequence, with: derive });
}

/** The entries of `-z` output. */
export const entriesOf = (output: string) => output.split("\0").slice(0, -1);

/** Entries as `-z` input. */
export const inputOf = (entries: readonly string[]) => entries.map((entry) => `${entry}\0`).join("");

/** The environment for commits that only carry a tree, and never reach the user's history. */
export const OWN_IDENTITY = {
  GIT_AUTHOR_NAME: "gatewright",
  GIT_AUTHOR_EMAIL: "gatewright@localhost",
  GIT_COMMITTER_NAME: "gatewright",
  GIT_COMMITTER_EMAIL: "gatewright@localhost",
};
