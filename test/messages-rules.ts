import type Anthropic from "@anthropic-ai/sdk";

/** A message's content, with the string shorthand spelt out. */
export function blocksOf(message: Anthropic.MessageParam | undefined): Anthropic.ContentBlockParam[] {
  const content = message?.content ?? [];
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** Why the Messages API would answer this request with a 400, if it would. */
export function conversationProblem(body: Anthropic.MessageCreateParams): string | undefined {
  const { model, max_tokens, messages, thinking, stream, system, tools = [] } = body;
  if (!model || !max_tokens || !stream) return "model, max_tokens and stream are required here";
  if (messages[0]?.role !== "user") return "messages: the first message must be the user's";
  if (thinking?.type === "enabled" && (thinking.budget_tokens < 1024 || thinking.budget_tokens >= max_tokens)) {
    return "thinking.budget_tokens: must be at least 1024, and less than max_tokens";
  }
  const cacheable = [...tools, ...(Array.isArray(system) ? system : []), ...messages.flatMap(blocksOf)];
  if (cacheable.filter((block) => "cache_control" in block).length > 4)
    return "at most 4 blocks may have cache_control";

  for (const [at, tool] of tools.entries()) {
    if (!("input_schema" in tool)) continue;
    const { type, anyOf, oneOf, allOf } = tool.input_schema;
    if (type !== "object" || anyOf || oneOf || allOf)
      return `tools.${at}.input_schema: the root must be a plain object`;
  }
  for (const [at, message] of messages.entries()) {
    const problem = messageProblem(blocksOf(message), blocksOf(messages[at - 1]));
    if (problem) return `messages.${at}: ${problem}`;
  }
  return messageProblem([{ type: "text", text: "end" }], blocksOf(messages.at(-1)));
}

function messageProblem(blocks: Anthropic.ContentBlockParam[], before: Anthropic.ContentBlockParam[]) {
  if (blocks.length === 0) return "content must not be empty";
  if (blocks.some((block) => block.type === "text" && block.text.trim() === "")) return "text must not be blank";
  if (blocks.some((block) => block.type === "thinking" && !block.signature)) return "thinking needs its signature";
  if (/(?<!\\)(\\\\)*\\ud[89a-f]/.test(JSON.stringify(blocks))) return "a string holds half of a surrogate pair";

  const asked = before.flatMap((block) => (block.type === "tool_use" ? [block.id] : []));
  const answered = blocks.flatMap((block) => (block.type === "tool_result" ? [block.tool_use_id] : []));
  if (asked.some((id) => !answered.includes(id))) return "a tool_use has no tool_result in the next message";
  if (answered.length > asked.length) return "a tool_result has no tool_use in the message before";
  const leading = blocks.slice(0, answered.length).every(({ type }) => type === "tool_result");
  return leading ? undefined : "tool_result blocks must come first";
}
