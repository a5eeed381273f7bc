import type { RunEvent } from "@gatewright/core";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import { oneLine } from "./card-form.js";

/** Clients end a call that has been silent for too long, and an agent or a person can be silent for an hour. */
const HEARTBEAT_MS = 10_000;

type Request = Pick<RequestHandlerExtra<ServerRequest, ServerNotification>, "_meta" | "sendNotification">;

/** Sends a call's progress as it happens, and repeats the latest line until `stop`, if the client asked for any. */
export function reportProgress({ _meta, sendNotification }: Request) {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  let message: string | undefined;
  const send = (text = message) => {
    message = text && oneLine(text);
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    // A lost connection ends the call by itself.
    sendNotification({ method: "notifications/progress", params }).catch(() => {});
  };
  const heartbeat = setInterval(send, HEARTBEAT_MS);
  return {
    onEvent(event: RunEvent): void {
      if (event.type === "progress-noted" && event.note.text !== "") send(event.note.text);
      else if (event.type === "card-opened") send(event.card.title);
      else if (event.type === "agent-started") send([event.role, event.task].filter(Boolean).join(" · "));
    },
    stop: () => clearInterval(heartbeat),
  };
}
