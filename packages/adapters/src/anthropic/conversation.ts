import type Anthropic from "@anthropic-ai/sdk";
import type { AgentReply, AgentRequest } from "@gatewright/core";
import { failure } from "../failure.js";
import { finalAnswer, REPAIRS } from "../final-answer.js";
import { cutOff, finishDescription, finishedTooSoon, malformed, repair, systemPrompt } from "../prompts.js";
import type { Toolbox, ToolResult } from "../tools/toolbox.js";
import type { MessagesClient } from "./connection.js";
import type { Meter } from "./meter.js";
import { nextMessage } from "./next-message.js";
import { thinkingParams } from "./thinking.js";

const FINISH = "finish";
const cache_control = { type: "ephemeral" } as const;

type UserBlock = Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam;
type Turn = { role: "user"; content: UserBlock[] } | { role: "assistant"; content: Anthropic.ContentBlock[] };

/** What follows from one reply: the end of the call, or more turns, with the reason if the reply was unusable. */
type Outcome = { end: AgentReply } | { turns: Turn[]; problem?: string };

interface Context {
  tools: Toolbox;
  answer: ReturnType<typeof finalAnswer>;
}

/** Runs the tool loop until there is a valid result or a limit is reached. It throws what the SDK throws. */
export async function converse(
  request: AgentRequest,
  settings: { client: MessagesClient; model: string; maxTurns: number; tools: Toolbox; spent: Meter },
): Promise<AgentReply> {
  const { model, maxTurns, tools } = settings;
  const answer = finalAnswer(request);
  const params = {
    model,
    ...thinkingParams(model, request.thinkingTokens),
    system: [{ type: "text" as const, text: systemPrompt(request, { run: "run", finish: FINISH }), cache_control }],
    tools: [
      ...tools.offered.map(({ definition }) => definition),
      { name: FINISH, description: finishDescription, input_schema: answer.schema },
    ],
  };
  const history = [said(request.prompt)];

  for (let turn = 0, repairs = 0; turn < maxTurns; turn++) {
    const message = await nextMessage({ ...params, messages: withCacheMark(history) }, request, settings);
    const outcome = await follow(message, { tools, answer });
    if ("end" in outcome) return outcome.end;
    if (outcome.problem !== undefined && repairs++ === REPAIRS) return failure("invalid-output", outcome.problem);
    history.push(...outcome.turns);
  }
  return failure("crash", `The ${request.role} did not finish in ${maxTurns} turns. Split the job, or raise maxTurns.`);
}

async function follow(message: Anthropic.Message, context: Context): Promise<Outcome> {
  switch (message.stop_reason) {
    case "end_turn":
    case "stop_sequence":
    case "tool_use":
    case "pause_turn":
      return act(message, context);
    // The SDK parses a tool call that was cut short as if it were whole, so running it could write half a file.
    case "max_tokens":
      return { turns: [said(cutOff)], problem: "The model's replies kept reaching the output limit." };
    case "schema_enforcement_failed":
      return { turns: [said(malformed)], problem: "The server could not hold the model's replies to their schema." };
    case "refusal":
      return { end: failure("refusal", `The model declined. ${message.stop_details?.explanation ?? ""}`.trim()) };
    case "model_context_window_exceeded":
      return { end: failure("crash", "The conversation outgrew the model's context window. Split the job.") };
    default:
      message.stop_reason satisfies null;
      return { end: failure("crash", `The model stopped for an unknown reason: ${message.stop_reason}.`) };
  }
}

async function act(message: Anthropic.Message, { tools, answer }: Context): Promise<Outcome> {
  // The API sends blank text blocks and empty replies, but does not take them back.
  const content = message.content.filter((block) => block.type !== "text" || block.text.trim() !== "");
  const echo: Turn[] = content.length > 0 ? [{ role: "assistant", content }] : [];
  const calls = content.filter((block) => block.type === "tool_use");

  if (calls.length === 0) {
    if (message.stop_reason === "pause_turn") return { turns: echo };
    const verdict = answer.fromText(content.map((block) => (block.type === "text" ? block.text : "")).join(""));
    if ("output" in verdict) return { end: { ok: true, ...verdict } };
    return { turns: [...echo, said(repair(verdict.problem, FINISH))], ...verdict };
  }

  const results = new Map<Anthropic.ToolUseBlock, ToolResult>();
  for (const call of calls) if (call.name !== FINISH) results.set(call, await tools.call(call));
  const finishes = calls.filter(({ name }) => name === FINISH);
  let problem: string | undefined;
  let rejection = finishedTooSoon;
  // A result that was written before a failure was seen can't be trusted to describe it.
  if (finishes[0] && ![...results.values()].some(({ failed }) => failed)) {
    const verdict = finishes.length === 1 ? answer.fromCall(finishes[0].input) : { problem: "Several results came." };
    if ("output" in verdict) return { end: { ok: true, ...verdict } };
    problem = verdict.problem;
    rejection = repair(problem, FINISH);
  }
  const replies = calls.map((call): UserBlock => {
    const { text, failed } = results.get(call) ?? { text: rejection, failed: true };
    return { type: "tool_result", tool_use_id: call.id, content: wellFormed(text), is_error: failed };
  });
  return { turns: [...echo, { role: "user", content: replies }], problem };
}

/** Marks the newest block only: each request then reads the cache that the one before it wrote. */
function withCacheMark(history: Turn[]): Anthropic.MessageParam[] {
  const newest = history.findLast(({ role }) => role === "user")?.content.at(-1);
  return history.map(({ role, content }) => ({
    role,
    content: content.map((block) => (block === newest ? { ...block, cache_control } : block)),
  }));
}

/** Cutting text can split a surrogate pair, and the API refuses a body that holds half of one. */
const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\uFFFD");

const said = (text: string): Turn => ({ role: "user", content: [{ type: "text", text: wellFormed(text) }] });
