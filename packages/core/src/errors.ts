import { z } from "zod";

/** Stable names for what went wrong. They are the same in every language, and safe to branch on. */
export type ErrorCode =
  // The caller's mistake
  | "usage"
  | "invalid-input"
  | "invalid-plan"
  | "invalid-config"
  | "invalid-diff"
  | "invalid-file"
  | "unknown-task"
  | "task-not-ready"
  | "too-large"
  | "no-agent"
  | "no-credentials"
  | "missing-package"
  | "unmeasurable-budget"
  // Runs and cards
  | "unknown-run"
  | "unknown-workflow"
  | "unknown-version"
  | "unknown-card"
  | "unknown-option"
  | "stale-card"
  | "text-required"
  | "person-required"
  | "unanswered"
  | "run-busy"
  | "run-ended"
  // A workflow's own bugs
  | "duplicate-key"
  | "not-json"
  | "invalid-transition"
  | "transition-limit"
  | "unknown-job"
  // Storage
  | "journal-damaged"
  | "newer-format"
  | "store-failed"
  | "lease-lost"
  | "disk-full"
  // Git and other programs
  | "no-repository"
  | "operation-in-progress"
  | "unsupported-repository"
  | "invalid-branch"
  | "protected-branch"
  | "git-failed"
  | "slot-failed"
  | "setup-failed"
  | "spawn-failed"
  | "remote-failed"
  | "timeout"
  | "unexpected";

const marker = Symbol.for("gatewright.error");

/**
 * The one error that gatewright throws, for misuse and broken infrastructure. A task or an agent that fails is a
 * returned outcome instead. The message says what failed, on what, and what to do next.
 */
export class GatewrightError extends Error {
  override readonly name = "GatewrightError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, marker, { value: true });
  }

  /** Unlike `instanceof`, this also recognises errors from another installed copy of the package. */
  static is(error: unknown, code?: ErrorCode): error is GatewrightError {
    return error instanceof Error && marker in error && (code === undefined || Reflect.get(error, "code") === code);
  }
}

/** The code and message of anything thrown. Errors from outside the family have the code `unexpected`. */
export function describeError(error: unknown): { code: ErrorCode; message: string } {
  // When cleaning up after a failure fails too, `using` reports both, and the first is the cause.
  if (error instanceof Error && "suppressed" in error) return describeError(error.suppressed);
  if (hasErrno(error, "ENOSPC", "EDQUOT")) {
    return {
      code: "disk-full",
      message: `The disk is full (${Object(error).message}). Free some space, and try again.`,
    };
  }
  return {
    code: GatewrightError.is(error) ? error.code : "unexpected",
    message: error instanceof Error ? error.message : String(error),
  };
}

/** Validates a value at a boundary, and throws `code` with `what` and each problem's path if it doesn't fit. */
export function parseOrThrow<S extends z.ZodType>(
  schema: S,
  value: unknown,
  { code, what }: { code: ErrorCode; what: string },
): z.output<S> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new GatewrightError(code, `${what} is not valid:\n${z.prettifyError(parsed.error)}`, { cause: parsed.error });
}

/** Whether a failed system call failed with one of these codes, such as `ENOENT`. */
export function hasErrno(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && codes.includes(Reflect.get(error, "code"));
}

/** Resolves to `undefined` where a file operation fails because its path does not exist. */
export async function ifExists<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (hasErrno(error, "ENOENT", "ENOTDIR")) return undefined;
    throw error;
  }
}
