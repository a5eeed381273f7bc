import { type AgentFailure, describeError } from "@gatewright/core";

type Kind = AgentFailure["kind"];

const kindByStatus: Record<string, Kind> = {
  401: "authentication",
  402: "quota",
  403: "authentication",
  408: "timeout",
  429: "rate-limit",
  503: "rate-limit",
  504: "timeout",
  529: "rate-limit",
};

// An error in mid-stream has a type but no status, and one raised by the SDK itself has only its class's name.
const kindByName: Record<string, Kind> = {
  authentication_error: "authentication",
  permission_error: "authentication",
  rate_limit_error: "rate-limit",
  overloaded_error: "rate-limit",
  timeout_error: "timeout",
  APIConnectionTimeoutError: "timeout",
  CredentialsError: "authentication",
  WorkloadIdentityError: "authentication",
};

const advice: Partial<Record<Kind, string>> = {
  authentication: "Check the key, and what it is allowed to use.",
  quota: "Add credit or raise the spend limit.",
  "rate-limit": "Try again later, or with fewer calls at once.",
};

/** Errors are read by their fields, since a host's client may throw another copy's classes. */
function field(error: unknown, name: string): string {
  return error instanceof Error ? String(Reflect.get(error, name) ?? "") : "";
}

function kindOf(error: unknown): Kind {
  const [status, type, code] = [field(error, "status"), field(error, "type"), field(error, "errorCode")];
  // A spend limit arrives as a 429 with a code; spent credit may arrive as a 400 that only its wording gives away.
  const spent = status === "400" && /credit balance|usage limits?\b/i.test(field(error, "message"));
  if (spent || type === "billing_error" || code.endsWith("spend_limit_reached")) return "quota";
  if (code === "organization_on_hold" || code === "claude_code_key_creator_not_member") return "authentication";
  return kindByStatus[status] ?? kindByName[type] ?? kindByName[field(error, "name")] ?? "crash";
}

/** Whether a stream that broke with this error may well succeed if it is asked for again. */
export function isTransient(error: unknown): boolean {
  const kind = kindOf(error);
  return kind !== "quota" && kind !== "authentication" && field(error, "type") !== "invalid_request_error";
}

/** Turns what the SDK threw into a failure. */
export function apiFailure(error: unknown, model: string): AgentFailure {
  const kind = kindOf(error);
  let root = error;
  for (let depth = 0; depth < 5 && root instanceof Error && root.cause; depth++) root = root.cause;
  const cause = root === error ? "" : ` (${describeError(root).message})`;
  const next = field(error, "status") === "404" ? "Check the model's id and the base URL." : advice[kind];
  const message = `The request to ${model} failed: ${describeError(error).message}${cause}`;
  return { ok: false, kind, message: next ? `${message}\n${next}` : message };
}
