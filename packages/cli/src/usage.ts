import { parseArgs } from "node:util";
import { describeError, GatewrightError } from "@gatewright/core";

export const HELP = `Usage: gatewright COMMAND [--json]

  run WORKFLOW [TASK]              Start slim-task, or the workflow that a module exports by default
  answer RUN CARD OPTION           Answer a card and go on; --text TEXT adds your own words
  resume RUN                       Go on with a run that is waiting, was interrupted or failed
  cancel RUN                       Stop a run, from any process, and keep its work
  status [RUN]                     Show one run, or list them all
  discard RUN                      Delete a run's journal, snapshots and folders
  plan FILE                        Check a plan and show its layers; --format json prints it
  report RUN [--out FILE]          Write a run as one HTML file
  verify [COMMIT]                  Check that a commit is what was audited
  clean                            Delete this repository's idle slots
  mcp                              Serve runs to Claude Code over MCP; takes --agent and --budget-usd
  demo                             Run slim-task on a generated project, with a scripted model

Flags of run:
  --plan FILE                      Use this plan in place of the planner's
  --agent SPEC                     claude-code, anthropic, acp:COMMAND or command:COMMAND; answer and resume take it too
  --budget-usd N                   Pause when the run has spent this much; also --budget-tokens and --budget-calls
  --concurrency N                  The most tasks at once (4)
  --schedule layers|eager          Finish each layer before the next (the default), or start tasks when they can
  --from REF                       Start from a ref and land on a new branch, leaving your files alone
  --worktree                       Start from the base branch and land in a new linked worktree
  --base BRANCH                    The branch that the work is meant to be merged into
  --name SLUG                      Names the run, the branch and the task document
  --lang TAG                       The language of cards and documents, such as en or zh-CN
  --interactive                    Also ask after set-up, the document, the tasks and the audit

Exit status: 0 done; 1 failed, aborted or refused; 2 wrong usage; 3 waiting for an answer; 130 interrupted.`;

const text = { type: "string" } as const;
const toggle = { type: "boolean" } as const;

const FLAGS = {
  json: toggle,
  help: { ...toggle, short: "h" },
  plan: text,
  agent: text,
  "budget-usd": text,
  "budget-tokens": text,
  "budget-calls": text,
  concurrency: text,
  schedule: text,
  from: text,
  worktree: toggle,
  base: text,
  name: text,
  lang: text,
  interactive: toggle,
  out: text,
  text,
  format: text,
  chart: text,
  tag: text,
} as const;

export type Flags = ReturnType<typeof parse>["values"];

/** Each command's arguments, with the optional ones in brackets, and the flags that it takes besides --json. */
const COMMANDS = {
  run: [
    "WORKFLOW [TASK]",
    "plan agent budget-usd budget-tokens budget-calls concurrency schedule from worktree base name lang interactive",
  ],
  answer: ["RUN CARD OPTION", "text agent"],
  resume: ["RUN", "agent"],
  cancel: ["RUN", ""],
  status: ["[RUN]", ""],
  discard: ["RUN", ""],
  plan: ["FILE", "format chart tag"],
  verify: ["[COMMIT]", ""],
  report: ["RUN", "out"],
  clean: ["", ""],
  mcp: ["", "agent budget-usd"],
  demo: ["[WORKFLOW]", "lang"],
} as const;

export type CommandName = keyof typeof COMMANDS;

export const usageError = (message: string) => new GatewrightError("usage", message);

function parse(args: string[]) {
  // A person's own words may well start with a dash, which would otherwise be refused as a missing value.
  const at = args.indexOf("--text");
  const joined =
    at !== -1 && /^-(?!-json$)/.test(args[at + 1] ?? "") ? args.toSpliced(at, 2, `--text=${args[at + 1]}`) : args;
  try {
    return parseArgs({ args: joined, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw usageError(`${describeError(error).message.split(/\.\s/)[0]}. See \`gatewright --help\`.`);
  }
}

/** Reads the command line. Throws `usage`. */
export function readCommandLine(argv: string[]): { command: CommandName | "help"; args: string[]; flags: Flags } {
  const { values: flags, positionals } = parse(argv);
  const [command, ...args] = positionals;
  if (flags.help || command === "help") return { command: "help", args, flags };
  if (command === undefined) throw usageError(`Give a command.\n\n${HELP}`);
  if (!Object.hasOwn(COMMANDS, command))
    throw usageError(`There is no command "${command}". See \`gatewright --help\`.`);

  const [signature, takes] = COMMANDS[command as CommandName];
  const names = signature.split(" ").filter(Boolean);
  if (args.length > names.length || args.length < names.filter((name) => !name.startsWith("[")).length) {
    const hint = args.length > names.length && command === "run" ? "\nPut the task in quotes." : "";
    throw usageError(`Usage: gatewright ${command} ${signature}${hint}`);
  }
  const stray = Object.keys(flags).find((flag) => flag !== "json" && !takes.split(" ").includes(flag));
  if (stray) throw usageError(`\`gatewright ${command}\` takes no --${stray}. See \`gatewright --help\`.`);
  return { command: command as CommandName, args, flags };
}
