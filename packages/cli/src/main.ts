import { plainText } from "@gatewright/adapters/terminal";
import { describeError } from "@gatewright/core";
import type { Command } from "./command.js";
import { type CommandName, HELP, readCommandLine } from "./usage.js";

/** Each is loaded when it is used, so that `status` does not wait for the workflows to load. */
const commands: Record<CommandName | "help", () => Promise<Command>> = {
  run: async () => (await import("./commands/run.js")).runCommand,
  answer: async () => (await import("./commands/resume.js")).answerCommand,
  resume: async () => (await import("./commands/resume.js")).resumeCommand,
  cancel: async () => (await import("./commands/cancel.js")).cancelCommand,
  status: async () => (await import("./commands/status.js")).statusCommand,
  discard: async () => (await import("./commands/clean.js")).discardCommand,
  clean: async () => (await import("./commands/clean.js")).cleanCommand,
  plan: async () => (await import("./commands/plan.js")).planCommand,
  draw: async () => (await import("./commands/draw.js")).drawCommand,
  report: async () => (await import("./commands/report.js")).reportCommand,
  verify: async () => (await import("./commands/verify.js")).verifyCommand,
  mcp: async () => (await import("./commands/mcp.js")).mcpCommand,
  worker: async () => (await import("./commands/worker.js")).workerCommand,
  demo: async () => (await import("./commands/demo.js")).demoCommand,
  "task create": async () => (await import("./commands/task.js")).createCommand,
  "task contract": async () => (await import("./commands/task.js")).contractCommand,
  "task list": async () => (await import("./commands/task.js")).listCommand,
  "task start": async () => (await import("./commands/task.js")).startCommand,
  "task finish": async () => (await import("./commands/task.js")).finishCommand,
  help: async () => async () => ({ status: 0, json: { help: HELP }, text: () => HELP }),
};

/** Runs one command line, and resolves to its exit status. With `--json`, standard output gets exactly one value. */
export async function main(argv: string[], signal: AbortSignal): Promise<number> {
  const print = (text: string) => process.stdout.write(`${text}\n`);
  // JSON leaves these control characters as they are, and a terminal would act on them.
  const printJson = (value: unknown) =>
    print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`));
  try {
    const { command, args, flags } = readCommandLine(argv);
    const reply = await (await commands[command]())({ args, flags, signal });
    // The server's standard output belongs to the protocol.
    if (command === "mcp") return reply.status;
    if (flags.json || flags.format === "json") printJson(reply.json);
    else print(await reply.text());
    return reply.status;
  } catch (thrown) {
    const error = describeError(thrown);
    if (argv.includes("--json")) printJson({ error });
    else process.stderr.write(`gatewright: ${plainText(error.message)}\n`);
    return error.code === "usage" ? 2 : signal.aborted ? 130 : 1;
  }
}
