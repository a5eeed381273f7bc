import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import type Anthropic from "@anthropic-ai/sdk";
import { blocksOf, conversationProblem } from "./messages-rules.js";

/** A request's body, as the SDK sent it. */
export type Body = Anthropic.MessageCreateParams;

/** What the model does in one turn. */
export interface Reply {
  thinking?: string;
  text?: string;
  calls?: { name: string; input: unknown }[];
  /** The default is `tool_use` if there are calls, and `end_turn` otherwise. */
  stop?: string;
  /** The default is 100 tokens in and 10 out. */
  usage?: Partial<Anthropic.Usage>;
  /** An HTTP error or, with no status, an error event after the content. */
  error?: { status?: number; type: string; message?: string; code?: string; retryAfterMs?: number };
  /** After the content: cut the connection, end the response early, or say nothing more. */
  breakOff?: "cut" | "end" | "hang";
}

/** Serves the streaming Messages API on loopback. `rejected` lists the malformed requests, which `respond` never sees. */
export async function messagesServer(respond: (body: Body) => Reply | Promise<Reply>) {
  const requests: { headers: IncomingHttpHeaders; body: Body; raw: string }[] = [];
  const rejected: string[] = [];

  const server = createServer(async (request, response) => {
    const { headers, method, url } = request;
    try {
      if (method !== "POST" || url?.split("?")[0] !== "/v1/messages")
        return refuse(response, { status: 404, type: "not_found_error" });
      const raw = await readText(request);
      const body = JSON.parse(raw) as Body;
      const turn = requests.push({ headers, body, raw });
      if (!headers["x-api-key"] && !headers.authorization) {
        return refuse(response, { status: 401, type: "authentication_error" });
      }
      const message = conversationProblem(body);
      if (message) {
        rejected.push(message);
        return refuse(response, { status: 400, type: "invalid_request_error", message });
      }
      const reply = await respond(body);
      if (reply.error?.status) refuse(response, reply.error);
      else stream(response, { reply, model: body.model, turn });
    } catch (error) {
      refuse(response, { status: 400, type: "invalid_request_error", message: `The test's model threw: ${error}` });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    rejected,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Gives the final structured answer in the way that this request asks for it. */
export function finalAnswer(body: Body, output: unknown): Reply {
  const tool = body.tools?.find((tool) => "input_schema" in tool && ["finish", "StructuredOutput"].includes(tool.name));
  if (!tool || !("input_schema" in tool)) return { text: JSON.stringify(output) };
  const wrapped = tool.input_schema.title === "wrapped";
  return { calls: [{ name: tool.name, input: wrapped ? { output } : output }] };
}

/** Who is being asked what. `turn` counts from 0, and `results` are those of the last turn's tool calls. */
export function readRequest({ system = "", messages }: Body) {
  const prompt = textOf(messages[0]?.content ?? "");
  // An ACP agent has its own system prompt, and gets its instructions at the head of the first message.
  const instructions = `${textOf(system)}\n${prompt}`;
  const task = /^Task: (".*")$/m.exec(instructions)?.[1];
  return {
    role: /^Role: (.*)$/m.exec(instructions)?.[1],
    task: task === undefined ? undefined : String(JSON.parse(task)),
    prompt,
    turn: messages.filter(({ role }) => role === "assistant").length,
    results: blocksOf(messages.findLast(({ role }) => role === "user"))
      .filter((block) => block.type === "tool_result")
      .map(({ content = "", is_error = false }) => ({ text: textOf(content), failed: is_error })),
  };
}

function textOf(content: string | readonly { type: string; text?: string }[]): string {
  return typeof content === "string" ? content : content.map(({ text = "" }) => text).join("\n");
}

function errorBody({ type, message = type, code }: NonNullable<Reply["error"]>) {
  return { type: "error", error: { type, message, details: code && { error_code: code } } };
}

function refuse(response: ServerResponse, error: NonNullable<Reply["error"]>): void {
  const headers = { "content-type": "application/json", "retry-after-ms": error.retryAfterMs ?? 1 };
  response.writeHead(error.status ?? 500, headers).end(JSON.stringify(errorBody(error)));
}

function stream(response: ServerResponse, { reply, model, turn }: { reply: Reply; model: string; turn: number }): void {
  const send = (type: string, data = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  let index = 0;
  const block = (content_block: object, deltas: object[]) => {
    send("content_block_start", { index, content_block });
    for (const delta of deltas) send("content_block_delta", { index, delta });
    send("content_block_stop", { index: index++ });
  };
  const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
  const { thinking, text, calls = [], stop = calls.length > 0 ? "tool_use" : "end_turn" } = reply;
  const usage = { input_tokens: 100, output_tokens: 10, ...reply.usage };

  response.writeHead(200, { "content-type": "text/event-stream" });
  const message = { id: `msg_${turn}`, type: "message", role: "assistant", model, content: [], stop_reason: null };
  send("message_start", { message: { ...message, usage: { ...usage, output_tokens: 1 } } });
  send("ping");
  if (thinking !== undefined) {
    const signature = { type: "signature_delta", signature: `signed-${turn}` };
    block({ type: "thinking", thinking: "", signature: "" }, [{ type: "thinking_delta", thinking }, signature]);
  }
  if (text !== undefined) {
    const deltas = halves(text).map((text) => ({ type: "text_delta", text }));
    block({ type: "text", text: "" }, deltas);
  }
  for (const { name, input } of calls) {
    const deltas = halves(JSON.stringify(input)).map((partial_json) => ({ type: "input_json_delta", partial_json }));
    block({ type: "tool_use", id: `toolu_${turn}_${index}`, name, input: {} }, deltas);
  }

  if (reply.breakOff === "hang") return;
  if (reply.breakOff === "cut") return void response.write("\n", () => response.destroy());
  if (reply.error) send("error", errorBody(reply.error));
  else if (!reply.breakOff) {
    send("message_delta", { delta: { stop_reason: stop }, usage: { output_tokens: usage.output_tokens } });
    send("message_stop");
  }
  response.end();
}
