import { describeError, loadPeer } from "@gatewright/core";
import type { Command } from "../command.js";
import { usageError } from "../usage.js";

export const mcpCommand: Command = async ({ flags, signal }) => {
  const { serve } = await loadPeer(import("../mcp/serve.js"), "`gatewright mcp`", ["@modelcontextprotocol/sdk"]);
  enterProject(process.env.CLAUDE_PROJECT_DIR);
  await serve({ flags, signal });
  return { status: 0, json: null, text: () => "" };
};

/** Every command works on the current folder, and a client may start its servers anywhere. */
function enterProject(folder: string | undefined): void {
  try {
    if (folder) process.chdir(folder);
  } catch (error) {
    throw usageError(`CLAUDE_PROJECT_DIR must name the project's folder, or be unset. ${describeError(error).message}`);
  }
}
