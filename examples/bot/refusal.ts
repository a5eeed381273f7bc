import { describeError, type ErrorCode } from "gatewright";

type Code = ErrorCode | "unauthorized" | "unknown-route" | "id-taken";

/** Any other code is a fault of the bot or its machine, not of the request. */
const STATUS: Partial<Record<Code, number>> = {
  "invalid-input": 400,
  unauthorized: 401,
  "unknown-route": 404,
  "unknown-run": 404,
  "unknown-card": 404,
  "id-taken": 409,
  "stale-card": 409,
  "run-busy": 409,
  "run-ended": 409,
  "too-large": 413,
  "unknown-option": 422,
  "text-required": 422,
  "invalid-branch": 422,
  "invalid-config": 422,
};

/** A request that the bot turns down, with one of gatewright's codes or one of its own. */
export class Refusal extends Error {
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

/** The HTTP status and body for anything thrown. */
export function replyTo(error: unknown): [status: number, body: unknown] {
  const { code, message } = error instanceof Refusal ? error : describeError(error);
  return [STATUS[code] ?? 500, { error: { code, message } }];
}
