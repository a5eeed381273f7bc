import type { AgentFailure } from "@gatewright/core";

type Kind = AgentFailure["kind"];

/** Claude Code's names for what went wrong. Its ACP agent passes them on. */
const kindByName = new Map<unknown, Kind>([
  ["authentication_failed", "authentication"],
  ["oauth_org_not_allowed", "authentication"],
  ["account_on_hold", "authentication"],
  ["verification_required", "authentication"],
  ["cloud_credential_error", "authentication"],
  ["billing_error", "quota"],
  ["rate_limit", "rate-limit"],
  ["overloaded", "rate-limit"],
  ["max_output_tokens", "invalid-output"],
]);

/** A subscription that is used up is reported as a rate limit, but no short wait will cure it. */
const spent =
  /credit balance|insufficient.quota|(exhausted|exceeded) your \w+ quota|daily quota|(usage|spend) limit\b|out of (extra )?usage|you've (hit|reached) your|API Error: 402/i;

const kindByWording: [RegExp, Kind][] = [
  [/\b(401|403)\b|unauthori[sz]ed|invalid api key|not logged in/i, "authentication"],
  [/\b(429|503|529)\b|rate.?limit|too many requests|overloaded/i, "rate-limit"],
  [/\b(408|504)\b|timed out/i, "timeout"],
];

/** The kind of a failure that an agent's program reported, by its name for it or else by its words. */
export function failureKind(message: string, name?: unknown): Kind {
  // Claude Code says so when the server is only busy.
  if (spent.test(message) && !message.includes("not your usage limit")) return "quota";
  // A line number in a stack trace is no status.
  const words = message.replace(/\.[a-z]+(:\d+)+/g, "");
  return kindByName.get(name) ?? kindByWording.find(([wording]) => wording.test(words))?.[1] ?? "crash";
}
