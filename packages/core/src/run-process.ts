import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { boundedLog } from "./bounded-log.js";
import { type Environment, scrubEnvironment } from "./environment.js";
import { describeError, GatewrightError, hasErrno } from "./errors.js";
import { LONGEST_TIMER_MS, onAbort } from "./signals.js";

/** How long a process gets between SIGTERM and SIGKILL, and its pipes between its exit and being cut. */
const GRACE_MS = 1000;

export interface ProcessOptions {
  cwd: string;
  /** Used exactly as given. The default is `scrubEnvironment(process.env)`. */
  env?: Environment;
  /** Written to standard input, which is then closed. */
  input?: string | Uint8Array;
  /**
   * For a program that is talked to. If it starts, this is given it before `runProcess` returns, and its standard input
   * and output are then the caller's to write, close and read.
   */
  attach?(child: ChildProcessWithoutNullStreams): void;
  signal?: AbortSignal;
  /** No limit by default. */
  timeoutMs?: number;
  /** How much of each output stream to keep, half from each end. 1 MiB by default. */
  maxOutputBytes?: number;
  /** Sends standard error to `stdout` too, as a terminal would show it. */
  mergeOutput?: boolean;
  /** A file descriptor for the child to hold open, so that a lock on it lasts as long as the child does. */
  holdOpen?: number;
  /** Lets the program finish if this process is killed. By default it is ended too. */
  outlive?: boolean;
}

export interface ProcessResult {
  /** `null` if a signal ended the process. */
  exitCode: number | null;
  timedOut: boolean;
  stdout: Buffer;
  stderr: Buffer;
  /** The middle of `stdout` was left out. */
  truncated: boolean;
}

/**
 * Runs a program (an array) or a shell command (a string) in a process group of its own, and ends that whole group
 * before it settles, so nothing started in the background goes on writing. Being in its own group, the child is also
 * spared signals aimed at ours, though it ends if this process dies. Any exit status is a result; it throws only if the program can't start or `signal` fires.
 */
export async function runProcess(
  command: string | readonly [string, ...string[]],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { cwd, env = scrubEnvironment(process.env), signal, timeoutMs, maxOutputBytes = 1 << 20, holdOpen } = options;
  signal?.throwIfAborted();
  const [program, ...args] = typeof command === "string" ? (["/bin/sh", "-c", command] as const) : command;
  const { input, attach } = options;
  const stdin = input === undefined && !attach ? "ignore" : "pipe";
  const stdout = boundedLog(maxOutputBytes);
  const stderr = boundedLog(maxOutputBytes);

  let child: ChildProcess;
  try {
    const extra = holdOpen === undefined ? [] : [holdOpen];
    child = spawn(program, args, { cwd, env, detached: true, stdio: [stdin, "pipe", "pipe", ...extra] });
    if (child.pid === undefined) await once(child, "spawn");
  } catch (cause) {
    const message = `Could not start ${program} in ${cwd}: ${describeError(cause).message}`;
    throw new GatewrightError("spawn-failed", message, { cause });
  }
  const watchdog = options.outlive ? undefined : endWithThisProcess(child);
  child.stderr?.on("data", options.mergeOutput ? stdout.push : stderr.push);
  // A program may exit without reading its input. Its exit status tells the story, not the broken pipe.
  child.stdin?.on("error", () => {});
  if (attach) {
    attach(child as ChildProcessWithoutNullStreams);
  } else {
    child.stdout?.on("data", stdout.push);
    child.stdin?.end(input);
  }

  const timers: NodeJS.Timeout[] = [];
  const after = (ms: number, action: () => void) => timers.push(setTimeout(action, Math.min(ms, LONGEST_TIMER_MS)));
  const stop = () => {
    killGroup(child, "SIGTERM");
    after(GRACE_MS, () => killGroup(child, "SIGKILL"));
  };
  let timedOut = false;
  if (timeoutMs !== undefined) {
    after(timeoutMs, () => {
      timedOut = true;
      stop();
    });
  }
  const stopListening = onAbort(signal, stop);
  child.once("exit", () => {
    stopListening();
    for (const timer of timers) clearTimeout(timer);
    killGroup(child, "SIGKILL");
    watchdog?.kill("SIGKILL");
    // A daemon that left the group may hold the pipes for ever. The immediate lets waiting output be read first.
    after(GRACE_MS, () => setImmediate(() => [child.stdout?.destroy(), child.stderr?.destroy()]));
  });

  await once(child, "close");
  for (const timer of timers) clearTimeout(timer);
  signal?.throwIfAborted();
  const { exitCode } = child;
  return { exitCode, timedOut, stdout: stdout.bytes(), stderr: stderr.bytes(), truncated: stdout.truncated() };
}

/** A process that is killed outright can run no handler. But its end of a pipe closes, which a shell can wait for. */
function endWithThisProcess({ pid }: ChildProcess): ChildProcess {
  const script = `read _; kill -TERM -${pid} && sleep ${GRACE_MS / 1000} && kill -KILL -${pid}`;
  const watchdog = spawn("/bin/sh", ["-c", script], {
    cwd: "/",
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Where no more processes can start, the program still runs under its signal and its time limit.
  return watchdog.on("error", () => {});
}

function killGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid !== undefined) process.kill(-pid, signal);
  } catch (error) {
    // The group is already gone. macOS says EPERM when only zombies are left in it.
    if (!hasErrno(error, "ESRCH", "EPERM")) throw error;
  }
}
