import { describeError, GatewrightError } from "@gatewright/core";
import type { Command } from "../command.js";
import { usageError } from "../usage.js";

const SDK = "@modelcontextprotocol/sdk";

export const mcpCommand: Command = async ({ flags, signal }) => {
  const { serve } = await import("../mcp/serve.js").catch((cause: unknown) => {
    if (Object(cause).code !== "ERR_MODULE_NOT_FOUND" || !describeError(cause).message.includes(SDK)) throw cause;
    const message = `\`gatewright mcp\` needs ${SDK}. Install it beside gatewright (with -g if that is global): npm install ${SDK}@1`;
    throw new GatewrightError("usage", message, { cause });
  });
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
