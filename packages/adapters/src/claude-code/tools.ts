import type { HookCallback, Options } from "@anthropic-ai/claude-agent-sdk";
import { type AgentRequest, describeError } from "@gatewright/core";
import { finalAnswer } from "../final-answer.js";
import { repair } from "../prompts.js";
import { openFolder } from "../tools/folder.js";
import { textBytes } from "../tools/read.js";
import { rewritten } from "../tools/replace-text.js";
import type { CommandHost } from "../tools/run.js";
import { clip } from "../tools/tool.js";
import { toolbox } from "../tools/toolbox.js";
import { plainSchema } from "./plain-schema.js";
import type { Sdk } from "./sdk.js";

const SERVER = "gatewright";
const served = (name: string) => `mcp__${SERVER}__${name}`;
export const toolNames = { run: served("run"), finish: "StructuredOutput" };

/** Claude Code's own tools that touch one file, which can be checked beforehand. Grep, Glob and Bash can't. */
const fileTools = [
  { name: "Read", field: "file_path", writes: false },
  { name: "Write", field: "file_path", writes: true },
  { name: "Edit", field: "file_path", writes: true },
  { name: "NotebookEdit", field: "notebook_path", writes: true },
];
const fromToolbox = ["list", "search", "delete", "run"];
/** Longer than a command may take, so that the command's own limit is the one that is met. */
const TOOL_TIMEOUT_MS = 3_600_000;

type Input = Record<string, unknown>;

/** The options that give Claude Code a request's tools, and `close`, which ends any that is still running. */
export async function claudeTools(sdk: Sdk, request: AgentRequest, host: CommandHost) {
  const folder = await openFolder(request.folder, request.scope);
  const closing = new AbortController();
  const box = await toolbox({ ...request, signal: AbortSignal.any([request.signal, closing.signal]) }, host);
  const answer = finalAnswer(request);
  const ours = box.offered.filter(({ definition }) => fromToolbox.includes(definition.name));
  const theirs = fileTools.filter(({ writes }) => !writes || request.access === "write");
  let running: Promise<unknown> = Promise.resolve();

  /** The input that a call may go ahead with. It throws for anything not known to be allowed. */
  async function admit(name: string, input: Input): Promise<Input> {
    if (name === toolNames.finish) {
      const verdict = answer.fromCall(input);
      if ("problem" in verdict) throw new Error(repair(verdict.problem, name));
      return input;
    }
    if (ours.some(({ definition }) => served(definition.name) === name)) return input;
    const tool = theirs.find((each) => each.name === name);
    const path = tool && input[tool.field];
    if (!tool || typeof path !== "string") throw new Error(`Refused: you can't use ${name} here.`);
    const place = await (tool.writes ? folder.locateWritable(path) : folder.locate(path));
    // Left to itself, Write would change every line ending of a CRLF file, and drop a byte order mark.
    const before = name === "Write" ? await textBytes(place).catch(() => undefined) : undefined;
    const kept = before && { content: rewritten(before, String(input.content)) };
    request.signal.throwIfAborted();
    request.onActivity(clip(`${name.toLowerCase()} ${place.path}`, 120));
    return { ...input, ...kept, [tool.field]: place.file };
  }

  const decide = (name: string, input: Input) =>
    admit(name, input).then(
      (updatedInput) => ({ behavior: "allow" as const, updatedInput }),
      (error: unknown) => ({ behavior: "deny" as const, message: describeError(error).message }),
    );

  const guard: HookCallback = async (call) => {
    if (call.hook_event_name !== "PreToolUse") return {};
    const decision = await decide(call.tool_name, Object(call.tool_input));
    const detail =
      decision.behavior === "allow"
        ? { updatedInput: decision.updatedInput }
        : { permissionDecisionReason: decision.message };
    return { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: decision.behavior, ...detail } };
  };

  const tools = ours.map(({ definition: { name, description }, shape }) =>
    sdk.tool(name, description, shape, async (input) => {
      const call = box.call({ name, input });
      running = Promise.allSettled([running, call]);
      const { text, failed } = await call;
      return { content: [{ type: "text", text }], isError: failed };
    }),
  );

  const options = {
    tools: theirs.map(({ name }) => name),
    mcpServers: {
      [SERVER]: sdk.createSdkMcpServer({ name: SERVER, tools, alwaysLoad: true, timeout: TOOL_TIMEOUT_MS }),
    },
    hooks: { PreToolUse: [{ hooks: [guard], onFailure: "block" }] },
    // Whatever a hook says, Claude Code asks before it writes in a place such as .vscode. The scope answers that too.
    permissionMode: "default",
    canUseTool: decide,
    outputFormat: { type: "json_schema", schema: plainSchema(answer.schema) },
  } satisfies Options;
  const close = async () => {
    closing.abort();
    await running;
  };
  return { options, close };
}
