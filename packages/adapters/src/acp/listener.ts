import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { type AgentRequest, describeError } from "@gatewright/core";
import type { Folder } from "../tools/folder.js";
import { clip } from "../tools/tool.js";
import { checkToolCall } from "./permissions.js";

export type Listener = ReturnType<typeof listener>;

/** Follows what an agent says and does, and answers its requests for permission. */
export function listener(request: AgentRequest, folder: Folder) {
  const calls = new Map<string, ToolCallUpdate>();
  let text = "";
  let refusals: string[] = [];

  /** Each message about a tool call, a request for permission too, need hold only the fields that changed. */
  function merge(update: ToolCallUpdate): ToolCallUpdate {
    const changed = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
    const call = { ...(calls.get(update.toolCallId) ?? update), ...Object.fromEntries(changed) };
    if (call.status === "completed" || call.status === "failed") calls.delete(call.toolCallId);
    else calls.set(call.toolCallId, call);
    return call;
  }

  return {
    hear(update: SessionUpdate): void {
      if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") text += update.content.text;
      if (update.sessionUpdate !== "tool_call" && update.sessionUpdate !== "tool_call_update") return;
      // What was said before a tool call is not the result.
      if (update.sessionUpdate === "tool_call") text = "";
      if (update.title && update.title !== calls.get(update.toolCallId)?.title)
        request.onActivity(clip(update.title, 120));
      merge(update);
    },

    async decide({ toolCall, options }: RequestPermissionRequest): Promise<RequestPermissionResponse> {
      let kind = "allow_once";
      try {
        await checkToolCall(merge(toolCall), request, folder);
      } catch (error) {
        refusals.push(clip(describeError(error).message, 500));
        kind = "reject_once";
      }
      // An "always" would stop the questions, or be saved in the user's settings.
      const option = request.signal.aborted ? undefined : options.find((each) => each.kind === kind);
      return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
    },

    /** The last message of the turn that has ended, and why any of its tool calls were refused. */
    endTurn() {
      const turn = { text, refusals };
      text = "";
      refusals = [];
      return turn;
    },
  };
}
