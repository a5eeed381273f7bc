import { Readable, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { type ClientContext, client, ndJsonStream, RequestError } from "@agentclientprotocol/sdk";
import { type AgentFailure, type AgentReply, type AgentRequest, describeError } from "@gatewright/core";
import { failureKind } from "../client-failure.js";
import { startClient } from "../client-process.js";
import { failure } from "../failure.js";
import { finalAnswer, REPAIRS } from "../final-answer.js";
import { openFolder } from "../tools/folder.js";
import { type Listener, listener } from "./listener.js";
import { claudeResultSchema, type Meter, meter } from "./meter.js";
import { openSession, type SessionSettings } from "./open-session.js";
import { firstPrompt, refusedPrompt, repairPrompt } from "./prompts.js";

/** How long a cancelled agent gets to stop its tools and say what it has used. */
const CANCEL_MS = 1000;
const kindByCode: Record<number, AgentFailure["kind"]> = { [-32000]: "authentication", [-32003]: "quota" };

/** Runs the agent's program for one request. By the time it settles, the program's whole process group is gone. */
export async function runSession(
  request: AgentRequest,
  settings: SessionSettings & { command: string },
): Promise<AgentReply> {
  const { signal } = request;
  const heard = listener(request, await openFolder(request.folder, request.scope));
  const spent = meter(settings.model);
  signal.throwIfAborted();
  const { child, end } = startClient(settings.command, { cwd: request.folder, env: settings.env });
  if (!child) return failure("crash", await end());

  const connection = client({ name: "gatewright" })
    .onRequest("session/request_permission", ({ params }) => heard.decide(params))
    .onNotification("session/update", ({ params: { update } }) => {
      if (update.sessionUpdate === "usage_update" && update.cost) spent.setCost(update.cost);
      heard.hear(update);
    })
    .onNotification("_claude/sdkMessage", claudeResultSchema, ({ params }) => spent.setClaudeResult(params))
    .connect(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>));
  const { agent } = connection;

  let sessionId: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  const stop = () => {
    if (sessionId !== undefined) agent.notify("session/cancel", { sessionId }).catch(() => {});
    timer = setTimeout(() => connection.close(), sessionId === undefined ? 0 : CANCEL_MS);
  };
  signal.addEventListener("abort", stop, { once: true });
  try {
    sessionId = await openSession(agent, request, settings);
    const reply = await converse(request, { agent, sessionId, heard, spent });
    return { ...reply, usage: spent.total({ whole: !signal.aborted }) };
  } catch (error) {
    const lost = connection.signal.aborted;
    const why = `The ACP agent ended without an answer (${describeError(error).message}).`;
    const reply = lost ? failure("crash", `${why} ${await end()}`) : failed(error);
    return { ...reply, usage: spent.total({ whole: !lost && !signal.aborted }) };
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(timer);
    await end();
    connection.close();
  }
}

async function converse(
  request: AgentRequest,
  { agent, sessionId, heard, spent }: { agent: ClientContext; sessionId: string; heard: Listener; spent: Meter },
): Promise<AgentReply> {
  const answer = finalAnswer(request);
  for (let repairs = 0, text = firstPrompt(request); ; repairs++) {
    request.signal.throwIfAborted();
    const response = await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
    // A response can overtake the handlers of the updates that came just before it.
    await setImmediate();
    spent.addTurn(response);
    const turn = heard.endTurn();
    const { stopReason } = response;
    if (stopReason === "refusal") return failure("refusal", `The model declined. ${turn.text}`.trim());
    const stoppedByRefusal = stopReason === "cancelled" && turn.refusals.length > 0;
    if (stopReason !== "end_turn" && stopReason !== "max_tokens" && !stoppedByRefusal) {
      return failure("crash", `The ACP agent stopped before it had finished: ${stopReason}.`);
    }
    const verdict = stopReason === "max_tokens" ? { problem: "The reply was cut off." } : answer.fromText(turn.text);
    if ("output" in verdict) return { ok: true, ...verdict };
    if (repairs === REPAIRS) return failure("invalid-output", verdict.problem);
    const gaveUp = turn.refusals.length > 0 && !turn.text.includes("{");
    text = gaveUp ? refusedPrompt(turn.refusals) : repairPrompt(verdict.problem);
  }
}

function failed(error: unknown): AgentFailure {
  const { message } = describeError(error);
  if (!(error instanceof RequestError)) return failure("crash", `The ACP agent can't be used. ${message}`);
  const said = error.data === undefined ? message : `${message} ${JSON.stringify(error.data)}`;
  // Some agents pass the HTTP status on as their error code.
  const kind = kindByCode[error.code] ?? failureKind(`${error.code} ${said}`, Object(error.data).errorKind);
  const advice = kind === "authentication" ? "\nLog in with the agent's own program, or give it a key." : "";
  return failure(kind, `The ACP agent failed: ${said}${advice}`);
}
