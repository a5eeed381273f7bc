import type { Options } from "@anthropic-ai/claude-agent-sdk";
import type { Environment } from "@gatewright/core/process";
import { REPAIRS } from "../final-answer.js";
import type { Login } from "./login.js";

/**
 * The options under which Claude Code sends a model the prompt and nothing of the user's. They apply to every call,
 * blind or not, since settings also bring hooks, servers and allow rules, which would run what nobody approved.
 */
export function isolation(login: Login) {
  return {
    settingSources: [],
    strictMcpConfig: true,
    persistSession: false,
    // Otherwise an @path in a prompt inlines that file, and a prompt that starts with / runs a command.
    verbatimPrompts: true,
    // Otherwise a model is paid to think of one.
    title: "gatewright",
    settings: { ...login.helpers, autoMemoryEnabled: false, includeGitInstructions: false },
    settingsDelivery: "initialize",
  } satisfies Options;
}

/** Variables to lay over the user's, of which the first two would otherwise beat the settings above. */
export const isolatingVariables: Environment = {
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: "1",
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1",
  // The default is ten, even for a wrong key, and a run backs off by itself.
  CLAUDE_CODE_MAX_RETRIES: "2",
  MAX_STRUCTURED_OUTPUT_RETRIES: String(REPAIRS + 1),
};
