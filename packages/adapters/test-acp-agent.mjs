// An ACP agent that plays the script in SCRIPT, and logs what it is sent to log.jsonl in its folder.
import { appendFileSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import { agent, ndJsonStream, RequestError } from "@agentclientprotocol/sdk";

const { session = {}, turns = [], stubborn } = JSON.parse(process.env.SCRIPT);
const options = ["allow_always", "allow_once", "reject_once"].map((kind) => ({ kind, name: kind, optionId: kind }));
const log = (entry) => appendFileSync("log.jsonl", `${JSON.stringify(entry)}\n`);
const logged = (reply) => (request) => {
  log(request.params);
  return reply;
};

if (stubborn) {
  process.on("SIGTERM", () => {});
  setTimeout(() => {}, 60_000);
}

agent()
  .onRequest("initialize", () => ({ protocolVersion: 1 }))
  .onRequest("session/new", logged({ sessionId: "s", ...session }))
  .onRequest("session/set_mode", logged({}))
  .onRequest("session/set_config_option", logged({ configOptions: [] }))
  .onRequest("session/prompt", async ({ params, client }) => {
    log({ prompt: params.prompt[0].text, pid: process.pid });
    if (stubborn) await new Promise(() => {});
    const { updates = [], asks = [], text = "{}", error, stopReason = "end_turn", usage } = turns.shift() ?? {};
    const send = (update) => client.notify("session/update", { sessionId: "s", update });
    for (const update of updates) await send(update);
    for (const toolCall of asks) {
      log((await client.request("session/request_permission", { sessionId: "s", toolCall, options })).outcome);
    }
    if (error) throw new RequestError(error.code, error.message);
    for (const part of text) send({ sessionUpdate: "agent_message_chunk", content: { type: "text", text: part } });
    return { stopReason, usage };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
