import type { PlanTask } from "../plan.js";

/** What a plan was taken from. A Markdown file can give several of `chart`, `table` and `spec-kit`. */
export type PlanSource = "json" | "yaml" | "task-master" | "skein" | "chart" | "table" | "spec-kit";

/** Choices for a file that holds more than one plan. */
export interface ReadPlanOptions {
  /**
   * Which flowchart gives the graph, from 1, even if a table or list says otherwise. 0 leaves charts out. By default the
   * first is read, and must agree with the rest of the file.
   */
  chart?: number;
  /** Which of Task Master's tags to read. By default `master`, or the only one. */
  tag?: string;
  /** Hears what a person should know of a plan that could be read, such as that the file has other charts. */
  onNotice?: (notice: string) => void;
}

export type Reading = ReadPlanOptions & { what: string; onNotice: (notice: string) => void };

/** A plan that is yet to be validated. `lines` gives the line of each task, and is called only if it is not valid. */
export interface Draft {
  value: unknown;
  lines: () => readonly (number | undefined)[];
  sources: PlanSource[];
}

/** Takes text with no byte order mark and `\n` line ends. */
export type Reader = (text: string, reading: Reading) => Draft | Promise<Draft>;

/** A task as a chart, table or list has it. */
export type FoundTask = PlanTask & { line: number };

export function draftOf(tasks: readonly FoundTask[], sources: PlanSource[], goal?: string): Draft {
  const value = { goal, tasks: tasks.map(({ line: _line, ...task }) => task) };
  return { value, lines: () => tasks.map(({ line }) => line), sources };
}

/** Whether Mermaid source is a flowchart, looking past front matter, directives and comments. */
export function isFlowchart(source: string): boolean {
  const start = source
    .slice(0, 20_000)
    .trimStart()
    .replace(/^---\n.*?\n[ \t]*---/s, "")
    .replace(/%%\{.*?\}%%|%%[^\n]*/gs, "");
  return /^\s*(graph|flowchart(-elk)?)[^\S\n]*((TB|TD|BT|LR|RL)\b|[;\n]|$)/i.test(start);
}
