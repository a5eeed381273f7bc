import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { describeError } from "@gatewright/core";
import { type Environment, runProcess } from "@gatewright/core/process";

/** How long a client gets to leave by itself, which lets it end the commands that it put in groups of their own. */
const LEAVING_MS = 2000;
/** The SDKs keep whatever a client prints until its line or its message ends, so one that never stops has to be stopped. */
const MOST_OUTPUT_MIB = 256;
const QUOTED_BYTES = 1500;

/** An agent's own program, running in a process group of its own. */
export interface ClientProcess {
  /** `undefined` if it could not start. */
  child: ChildProcessWithoutNullStreams | undefined;
  /** Closes its input, and waits until its whole group is gone. It gives a sentence on how it ended, and never throws. */
  end(): Promise<string>;
}

export function startClient(
  command: Parameters<typeof runProcess>[0],
  place: { cwd: string; env: Environment },
): ClientProcess {
  const overdue = new AbortController();
  let child: ClientProcess["child"];
  const ending = runProcess(command, {
    ...place,
    signal: overdue.signal,
    maxOutputBytes: QUOTED_BYTES,
    attach(started) {
      child = started;
      // Listening for data would take it from the SDK, if that has not begun to read yet.
      const watch = setInterval(() => {
        if ((started.stdout as Socket).bytesRead <= MOST_OUTPUT_MIB * 2 ** 20) return;
        overdue.abort(`It printed more than ${MOST_OUTPUT_MIB} MiB, and was stopped.`);
        started.stdout.destroy();
      }, 50);
      started.once("close", () => clearInterval(watch));
    },
  }).then(
    ({ exitCode, stderr }) => {
      const how = exitCode === null ? "It was ended by a signal." : `It exited with status ${exitCode}.`;
      return stderr.length === 0 ? how : `${how} Its standard error held:\n${String(stderr).trim()}`;
    },
    (error: unknown) => (overdue.signal.aborted ? String(overdue.signal.reason) : describeError(error).message),
  );

  return {
    child,
    end() {
      child?.stdin.end();
      child?.stdout.resume();
      const timer = setTimeout(() => overdue.abort("It had to be stopped."), LEAVING_MS);
      return ending.finally(() => clearTimeout(timer));
    },
  };
}
