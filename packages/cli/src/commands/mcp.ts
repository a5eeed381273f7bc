import type { Command } from "../command.js";
import { usageError } from "../usage.js";

export const mcpCommand: Command = async () => {
  throw usageError("`gatewright mcp` is not built yet.");
};
