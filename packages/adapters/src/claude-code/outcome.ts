import type { SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import type { AgentFailure, AgentReply, AgentRequest } from "@gatewright/core";
import { failureKind } from "../client-failure.js";
import { failure } from "../failure.js";
import { finalAnswer } from "../final-answer.js";

const advice: Partial<Record<AgentFailure["kind"], string>> = {
  authentication: "Log in with `claude auth login`, or set ANTHROPIC_API_KEY.",
  quota: "Wait for the limit to reset, or add credit.",
};

/** What a result comes to. `errorName` is what the last assistant message called its error. */
export function outcome(result: SDKResultMessage, request: AgentRequest, errorName: string | undefined): AgentReply {
  // An error from the API arrives with the subtype "success", and so does a reply that has no structured output.
  if (result.subtype === "success" && !result.is_error) {
    const answer = finalAnswer(request);
    const { structured_output: given } = result;
    const verdict = given === undefined ? answer.fromText(result.result) : answer.fromCall(given);
    return "output" in verdict ? { ok: true, ...verdict } : failure("invalid-output", verdict.problem);
  }
  const said = result.subtype === "success" ? result.result : result.errors.join("\n");
  if (result.stop_reason === "refusal") return failure("refusal", `The model declined. ${said}`);
  if (result.subtype === "error_max_structured_output_retries") return failure("invalid-output", said);
  if (result.subtype === "error_max_turns") {
    return failure("crash", `The ${request.role} ran out of turns. Split the job, or raise maxTurns.`);
  }
  if (result.terminal_reason === "prompt_too_long") {
    return failure("crash", "The conversation outgrew the model's context window. Split the job.");
  }
  const kind = failureKind(said, errorName);
  return failure(kind, `Claude Code failed: ${said}\n${advice[kind] ?? ""}`.trim());
}
