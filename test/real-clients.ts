import { realpathSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { messagesServer } from "./messages-server.js";
import { scratchFolder } from "./scratch.js";

const agentScript = "../packages/adapters/node_modules/@agentclientprotocol/claude-agent-acp/dist/index.js";

/** The command that starts Claude's ACP agent, on the same Claude Code binary as the Agent SDK. */
export const claudeAcp = `'${process.execPath}' '${realpathSync(join(import.meta.dirname, agentScript))}'`;

export const KEY = "made-up-key-0000";

/**
 * A model server on loopback, and the whole environment for a real client to run in: a scratch home, a made-up key, no
 * telemetry, and nothing of this machine's but `PATH`.
 */
export async function modelForClients(respond, home = scratchFolder()) {
  const server = await messagesServer(respond);
  onTestFinished(() => server.close());
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: scratchFolder(),
    ANTHROPIC_API_KEY: KEY,
    ANTHROPIC_BASE_URL: server.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_AUTOUPDATER: "1",
    DO_NOT_TRACK: "1",
  };
  return { ...server, env };
}
