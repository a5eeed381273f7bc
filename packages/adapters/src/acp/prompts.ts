import { type AgentRequest, fence } from "@gatewright/core";
import { briefing, list, unusable } from "../prompts.js";

const reply = "End with a message that holds only your result, as JSON.";

/** The protocol has no system prompt, so this says it all. Its opening keeps a prompt from being a slash command. */
export function firstPrompt(request: AgentRequest): string {
  const { access, commands, prompt, schema } = request;
  const deleting = "If you have no tool that deletes a file, you may run: rm '/its/absolute/path'";
  return [
    ...briefing(request),
    ...(commands.length > 0
      ? ["You may run these commands in the folder's root, exactly as listed, with nothing added:", list(commands)]
      : []),
    ...(access === "write" ? [deleting] : []),
    commands.length > 0 || access === "write" ? "Any other command is refused." : "You can't run commands.",
    "# Your job",
    prompt,
    "# Your result",
    `${reply} A program reads it and sees nothing else that you write, so make it complete, and report only what you ` +
      "did or saw. It must meet this JSON Schema:",
    fence(JSON.stringify(schema), "json"),
  ].join("\n\n");
}

export const repairPrompt = (problem: string) => `${unusable(problem)}\n\n${reply} It must meet the schema above.`;

/** The protocol has no way to give a reason with a refusal, and some agents take one as a sign to stop and wait. */
export function refusedPrompt(reasons: readonly string[]): string {
  return `Some of your tool calls were refused:\n\n${list(reasons)}\n\nGo on without them. ${reply}`;
}
