import { GatewrightError } from "@gatewright/core";

/** A cursor over the lines of a diff, which knows where it is when something is wrong. */
export class DiffLines {
  private readonly lines: string[];
  private at = 0;

  constructor(diff: string) {
    this.lines = diff.replace(/^\uFEFF/, "").split("\n");
    if (this.lines.at(-1) === "") this.lines.pop();
  }

  /** The current line as it was saved, or `undefined` at the end. */
  get raw(): string | undefined {
    return this.lines[this.at];
  }

  /** A line read as a header, where a carriage return can only have come from saving. Empty at the end. */
  peek(ahead = 0): string {
    const line = this.lines[this.at + ahead] ?? "";
    return line.endsWith("\r") ? line.slice(0, -1) : line;
  }

  /** Moves on, and returns the line passed, read as a header. */
  take(): string {
    const line = this.peek();
    this.at++;
    return line;
  }

  /** Refuses the diff by line number. The line is not quoted, since it may hold a secret. */
  fail(problem: string): never {
    const line = Math.min(this.at + 1, this.lines.length);
    throw new GatewrightError("invalid-diff", `The diff can't be read at line ${line}: ${problem}`);
  }
}

/** What to do about a diff that was cut short or edited by hand. */
export const MAKE_AGAIN = "It may have been cut short or edited; make it again with git diff or diff -u.";
