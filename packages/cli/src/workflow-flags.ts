interface WorkflowFlag {
  /** What it takes, as the help shows it. `N` is a number and `A,B` a list. A flag with none is a switch. */
  value?: string;
  help: string;
  /** It may be given several times. */
  multiple?: true;
}

/** The flags that become a workflow's input, by the workflows that take them. Each sets the field of its name in camel case. */
const GROUPS = {
  "any workflow": {
    lang: { value: "TAG", help: "The language of cards and documents, such as en or zh-CN" },
  },
  "slim-task, task-review and flow": {
    concurrency: { value: "N", help: "The most tasks at once (4, but 1 in task-review)" },
    schedule: {
      value: "layers|eager",
      help: "Finish each layer first (slim-task's default), or start tasks when they can",
    },
    from: { value: "REF", help: "Start from a ref and land on a new branch, leaving your files alone" },
    name: { value: "SLUG", help: "Names the run, the branch and slim-task's document" },
  },
  "slim-task": {
    worktree: { help: "Start from the base branch and land in a new linked worktree" },
    base: { value: "BRANCH", help: "The branch that the work is meant to be merged into" },
    interactive: { help: "Also ask after set-up, the document, the tasks and the audit" },
    align: { value: "ID", help: "Take a confirmed alignment in place of the questions" },
  },
  "task-review": {
    feedback: {
      value: "TEXT",
      multiple: true,
      help: "Something that you said about an earlier attempt; give it once for each",
    },
  },
  "align and skein": {
    id: { value: "ID", help: "The task to work on, in place of a new one" },
    failure: { value: "TEXT", help: "For align: why the work on an earlier alignment failed" },
    continue: { help: "For skein: return the documents' paths" },
  },
  flow: {
    quick: { help: "The preset for --no-prompt, --no-plan and --no-multi" },
    standard: { help: "The default preset" },
    deep: { help: "The preset for --think, --mermaid, --discuss and --precise-plan" },
    "no-prompt": { help: "Keep the task's wording" },
    "no-plan": { help: "Do it as one task that may change any file" },
    "no-multi": { help: "Run one phase at a time" },
    "no-verify": { help: "Go from the work straight to the audit" },
    "dry-run": { help: "Stop before anything is executed" },
    think: { help: "Think it through first, with 4,000 thinking tokens" },
    "think-hard": { help: "The same with 10,000" },
    mermaid: { help: "Draw the decomposition and the plan" },
    discuss: { help: "Have three roles discuss it" },
    "strict-plan": { help: "Write the plan files only once the plan is approved (the default)" },
    "no-strict-plan": { help: "Write the plan files at once" },
    "precise-plan": { help: "Plan exact edits, each with a command that is run" },
    "plan-review": { help: "Have a fresh reviewer read the approved plan" },
    "code-plan": { help: "Turn coding phases into test-first steps, with code" },
    "plan-dir": { value: "DIR", help: "Where the plan files go (.plan/)" },
    tdd: { help: "Have implementers work test first, and check that the tests need the code" },
    review: { help: "Review each phase's code as it ends" },
    agents: { value: "A,B", help: "Give every phase to one of these specialists" },
    compact: { help: "Summarise hand-offs above 60% of the context" },
    iterate: { value: "N", help: "Try N changes, keeping or reverting each" },
    guard: { value: "CMD", help: "A command that must pass for a change to be kept" },
    ralph: { help: "If iterating runs out, keep trying with one fixed prompt" },
    "ralph-max": { value: "N", help: "The most such tries (10)" },
    "no-ralph": { help: "Never offer that" },
  },
} as const satisfies Record<string, Record<string, WorkflowFlag>>;

type Names<Group> = Group extends unknown ? keyof Group : never;

export type WorkflowFlagName = Names<(typeof GROUPS)[keyof typeof GROUPS]>;

export const WORKFLOW_FLAGS = Object.values(GROUPS).flatMap(Object.entries) as [WorkflowFlagName, WorkflowFlag][];

export type WorkflowFlags = Partial<Record<WorkflowFlagName, string | boolean | string[]>>;

export const WORKFLOW_HELP = Object.entries<Record<string, WorkflowFlag>>(GROUPS)
  .map(([who, flags]) => {
    const lines = Object.entries(flags).map(
      ([name, { value = "", help }]) => `  ${`--${name} ${value}`.padEnd(33)}${help}`,
    );
    return [`Flags for ${who}:`, ...lines].join("\n");
  })
  .join("\n\n");

const fieldOf = (flag: string) =>
  flag === "lang" ? "language" : flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** How to refer to a field of a workflow's input on the command line. */
export const flagOf = (field: string) => `--${WORKFLOW_FLAGS.find(([name]) => fieldOf(name) === field)?.[0] ?? field}`;

export function inputOf(flags: WorkflowFlags): Record<string, unknown> {
  const fields = WORKFLOW_FLAGS.flatMap(([name, { value }]) => {
    const given = flags[name];
    if (given === undefined || given === false) return [];
    return [[fieldOf(name), typedAs(value, given)]];
  });
  return Object.fromEntries(fields);
}

/** What is no number becomes NaN, for the workflow's own schema to refuse. */
function typedAs(value: WorkflowFlag["value"], given: string | true | string[]): unknown {
  if (value === "N") return /^\s*[-+]?[\d.]+\s*$/.test(String(given)) ? Number(given) : Number.NaN;
  if (value === "A,B")
    return String(given)
      .split(/[,，、\s]/)
      .filter(Boolean);
  return given;
}
