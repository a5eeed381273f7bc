import { parseArgs } from "node:util";
import { describeError, GatewrightError } from "@gatewright/core";
import { WORKFLOW_FLAGS, WORKFLOW_HELP, type WorkflowFlags } from "./workflow-flags.js";

export const HELP = `Usage: gatewright COMMAND [--json]

  run WORKFLOW [TASK]              Start slim-task, task-review, align, flow, skein, or a module's default export
  answer RUN CARD OPTION           Answer a card and go on; --text TEXT adds your own words
  resume RUN                       Go on with a run that is waiting, was interrupted or failed
  cancel RUN                       Stop a run, from any process, and keep its work
  status [RUN]                     Show one run, or list them all
  report RUN [--out FILE]          Write a run as one HTML file
  discard RUN                      Delete a run's journal, snapshots and folders
  plan FILE                        Check a plan and print its tasks; --format json|mermaid|ascii|svg
  draw WORKFLOW                    Draw a workflow's phases; --format ascii|mermaid|svg
  verify [COMMIT]                  Check that a commit is what was audited
  clean                            Delete this repository's idle slots
  mcp                              Serve runs to Claude Code over MCP; takes --agent and --budget-usd
  worker                           Take jobs from Temporal; takes --temporal, --trees, --agent and --concurrency
  demo [WORKFLOW]                  Run a workflow on a generated project, with a scripted model

skein's tasks:
  task create ID                   Register one; takes --name, --desc, --deps A,B and --estimate MINUTES
  task contract ID [--add TEXT]    Show its contracts, or lock another
  task list                        List them
  task start ID                    Build one that has been grilled
  task finish ID [--force]         Archive one that is done

Flags for run:
  --plan FILE                      Use this plan; --chart N or --tag TAG picks one of several in the file
  --agent SPEC                     claude-code, anthropic, acp:COMMAND or command:COMMAND; answer and resume take it too
  --budget-usd N                   Pause when the run has spent this much; also --budget-tokens and --budget-calls

Flags for more than one machine:
  --store URL                      Keep runs in PostgreSQL; or set GATEWRIGHT_STORE
  --trees REMOTE                   Send snapshots, uncommitted work included, to this git remote; or set GATEWRIGHT_TREES
  --temporal HOST:PORT             Run tasks, checks and audits on workers; also --namespace and --task-queue

${WORKFLOW_HELP}

Exit status: 0 done; 1 failed, aborted or refused; 2 wrong usage; 3 waiting for an answer; 130 interrupted.`;

const text = { type: "string" } as const;
const toggle = { type: "boolean" } as const;

const FLAGS = {
  ...Object.fromEntries(
    WORKFLOW_FLAGS.map(([name, { value, multiple = false }]) => [name, { ...(value ? text : toggle), multiple }]),
  ),
  ...{ json: toggle, help: { ...toggle, short: "h" } },
  ...{ agent: text, "budget-usd": text, "budget-tokens": text, "budget-calls": text },
  ...{ plan: text, chart: text, tag: text, format: text, out: text, text },
  ...{ store: text, trees: text, temporal: text, namespace: text, "task-queue": text },
  ...{ lang: text, name: text, from: text },
  ...{ desc: text, deps: text, estimate: text, add: { ...text, multiple: true }, force: toggle },
} as const;

export type Flags = ReturnType<typeof parse>["values"] & WorkflowFlags;

const STORAGE = "store trees";
const TEMPORAL = "temporal namespace task-queue";
const DRIVING = `agent ${STORAGE} ${TEMPORAL}`;
const STARTING = `${DRIVING} budget-usd budget-tokens budget-calls`;

/** Each command's arguments, with the optional ones in brackets, and the flags that it takes besides --json. */
const COMMANDS = {
  run: ["WORKFLOW [TASK]", `${STARTING} plan chart tag ${WORKFLOW_FLAGS.map(([name]) => name).join(" ")}`],
  answer: ["RUN CARD OPTION", `${DRIVING} text`],
  resume: ["RUN", DRIVING],
  cancel: ["RUN", STORAGE],
  status: ["[RUN]", STORAGE],
  discard: ["RUN", STORAGE],
  draw: ["WORKFLOW", "format"],
  plan: ["FILE", "format chart tag"],
  verify: ["[COMMIT]", ""],
  report: ["RUN", `${STORAGE} out`],
  clean: ["", STORAGE],
  mcp: ["", `${DRIVING} budget-usd`],
  worker: ["", `agent concurrency trees ${TEMPORAL}`],
  demo: ["[WORKFLOW]", "lang"],
  "task create": ["ID", "name desc deps estimate"],
  "task contract": ["ID", "add"],
  "task list": ["", ""],
  "task start": ["ID", `${STARTING} lang concurrency schedule`],
  "task finish": ["ID", "force"],
} as const;

export type CommandName = keyof typeof COMMANDS;

export const usageError = (message: string) => new GatewrightError("usage", message);

/** The `--format` that was given, if it is one of these. Throws `usage`. */
export function formatOf<const Format extends string>(flags: Flags, formats: readonly Format[]): Format | undefined {
  const format = formats.find((name) => name === flags.format);
  if (format || flags.format === undefined) return format;
  throw usageError(`There is no format "${flags.format}". Use one of ${formats.join(", ")}.`);
}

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
  const words = positionals[0] === "task" ? 2 : 1;
  const [command, args] = [positionals.slice(0, words).join(" "), positionals.slice(words)];
  if (flags.help || command === "help") return { command: "help", args, flags };
  if (command === "task") throw usageError("Give one of: task create, contract, list, start or finish.");
  if (command === "") throw usageError(`Give a command.\n\n${HELP}`);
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
  return { command: command as CommandName, args, flags: withStorage(flags) };
}

/** Takes the store and the tree remote from their variables where no flag gives them. */
function withStorage(flags: Flags): Flags {
  // An unset shell variable must not quietly turn into a run on this machine alone.
  const empty = Object.entries(flags).find(
    ([flag, value]) => value === "" && `${STORAGE} ${TEMPORAL}`.split(" ").includes(flag),
  );
  if (empty) throw usageError(`--${empty[0]} is empty. Give it a value, or leave it out.`);
  if (!flags.temporal && (flags.namespace || flags["task-queue"])) {
    throw usageError("--namespace and --task-queue go with --temporal HOST:PORT.");
  }
  const { store = process.env.GATEWRIGHT_STORE || undefined, trees = process.env.GATEWRIGHT_TREES || undefined } =
    flags;
  if (flags.temporal && !trees) {
    throw usageError(
      "--temporal needs a private git remote for snapshots to travel through. Give --trees REMOTE, or set GATEWRIGHT_TREES.",
    );
  }
  return { ...flags, store, trees };
}
