import type { AgentRequest } from "@gatewright/core";
import { type Environment, runProcess, scrubEnvironment } from "@gatewright/core/process";
import { z } from "zod";
import { maskSecrets } from "../mask-secrets.js";
import { defineTool, type Tool } from "./tool.js";

const TIME_LIMIT_MINUTES = 10;
const LOG_BYTES = 24_000;

/** What commands run with. */
export interface CommandHost {
  env: Environment;
  /** Values to keep out of a command's environment and its log. */
  secrets: string[];
  /** Any command may be run, and not only the approved ones. */
  shell?: boolean;
}

export function runTool({ commands, folder, signal }: AgentRequest, { env, secrets, shell }: CommandHost): Tool {
  // A host may keep the key under a name of its own, which the scrubber can't know.
  const harmless = Object.entries(scrubEnvironment(env)).filter(([, value = ""]) => !secrets.includes(value));
  return defineTool({
    name: "run",
    description:
      (shell
        ? "Runs a command with /bin/sh in the folder's root. Whatever it starts is ended with it. "
        : "Runs one of the approved commands in the folder's root, exactly as listed, with nothing added. ") +
      `It gets no input and ${TIME_LIMIT_MINUTES} minutes. You get its exit status, and both ends of a long log.`,
    input: { command: shell ? z.string().min(1) : z.enum(commands) },
    subject: ({ command }) => command,
    async run({ command }) {
      const { exitCode, timedOut, stdout } = await runProcess(command, {
        cwd: folder,
        env: Object.fromEntries(harmless),
        signal,
        timeoutMs: TIME_LIMIT_MINUTES * 60_000,
        maxOutputBytes: LOG_BYTES,
        mergeOutput: true,
      });
      const ending = exitCode === null ? "Ended by a signal" : `Exit status ${exitCode}`;
      const log = maskSecrets(stdout.toString(), secrets);
      const report = `${timedOut ? `Stopped after ${TIME_LIMIT_MINUTES} minutes` : ending}.\n${log}`;
      if (timedOut || exitCode !== 0) throw new Error(report);
      return report;
    },
  });
}
