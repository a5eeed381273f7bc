import { type ClientContext, type NewSessionResponse, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import type { AgentRequest } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { claudeMeta } from "./claude-meta.js";

/** Modes in which an agent asks before it writes or runs anything, best first. */
const askingModes = ["default", "read-only", "manual", "approve"];
const unasking = /auto|yolo|bypass|accept|full/i;

export interface SessionSettings {
  env: Environment;
  /** A folder that lasts as long as the session. */
  scratch: string;
  model?: string;
  mode?: string;
}

/** Starts a session in the request's folder, on the chosen model and in a mode that asks. It gives the session's id. */
export async function openSession(agent: ClientContext, request: AgentRequest, settings: SessionSettings) {
  const { protocolVersion, agentInfo } = await agent.request("initialize", { protocolVersion: PROTOCOL_VERSION });
  if (protocolVersion !== PROTOCOL_VERSION) {
    throw new Error(`It speaks version ${protocolVersion} of the protocol, and not ${PROTOCOL_VERSION}.`);
  }
  // These may hold the user's Claude login, which is no other agent's business.
  const _meta = /claude-(agent|code)-acp$/.test(agentInfo?.name ?? "")
    ? await claudeMeta(request, settings)
    : undefined;
  const session = await agent.request("session/new", { cwd: request.folder, mcpServers: [], _meta });
  const { sessionId, modes } = session;

  if (settings.model !== undefined) {
    const configId = selector(session, "model")?.id;
    if (configId === undefined) throw new Error("It offers no choice of model. Name the model in its command instead.");
    await agent.request("session/set_config_option", { sessionId, configId, value: settings.model });
  }

  const option = selector(session, "mode");
  const offered = modes?.availableModes.map(({ id }) => id) ?? option?.values ?? [];
  const current = modes?.currentModeId ?? option?.current ?? "";
  const mode = settings.mode ?? askingModes.find((id) => offered.includes(id));
  if (mode === undefined ? unasking.test(current) : !offered.includes(mode)) {
    const problem = mode === undefined ? `starts in the mode ${current}, which does not ask` : `has no mode ${mode}`;
    throw new Error(`It ${problem}. Set the mode option to one of its own: ${offered.join(", ") || "it has none"}.`);
  }
  if (mode !== undefined && modes) await agent.request("session/set_mode", { sessionId, modeId: mode });
  else if (mode !== undefined && option) {
    await agent.request("session/set_config_option", { sessionId, configId: option.id, value: mode });
  }
  return sessionId;
}

function selector({ configOptions }: NewSessionResponse, category: string) {
  const option = configOptions?.find((each) => each.category === category);
  if (option?.type !== "select") return undefined;
  const values = option.options.flatMap((entry) => ("group" in entry ? entry.options : [entry]));
  return { id: option.id, current: option.currentValue, values: values.map(({ value }) => value) };
}
