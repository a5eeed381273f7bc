import { type AgentRequest, describeError } from "@gatewright/core";
import { changeTools } from "./change.js";
import { findTools } from "./find.js";
import { openFolder } from "./folder.js";
import { readTool } from "./read.js";
import { type CommandHost, runTool } from "./run.js";
import { clip, RESULT_CHARACTERS, type Tool } from "./tool.js";

export interface ToolResult {
  text: string;
  failed: boolean;
}

export interface Toolbox {
  offered: Tool[];
  /** Throws only when the request's signal has fired. */
  call(call: { name: string; input: unknown }): Promise<ToolResult>;
}

/** The tools that a request allows. One that is not offered can't be called either. */
export async function toolbox(request: AgentRequest, host: CommandHost): Promise<Toolbox> {
  const { signal } = request;
  const folder = await openFolder(request.folder, request.scope);
  const tools = [
    readTool(folder),
    ...findTools(folder, signal),
    ...(request.access === "write" ? changeTools(folder) : []),
    ...(request.commands.length > 0 || host.shell ? [runTool(request, host)] : []),
  ];

  return {
    offered: tools,
    async call({ name, input }) {
      signal.throwIfAborted();
      try {
        const tool = tools.find(({ definition }) => definition.name === name);
        if (!tool) throw new Error(`You have no tool named ${JSON.stringify(name)}.`);
        const { activity, run } = tool.prepare(input);
        request.onActivity(clip(activity, 120));
        return { text: clip(await run(), RESULT_CHARACTERS), failed: false };
      } catch (error) {
        signal.throwIfAborted();
        return { text: clip(describeError(error).message, RESULT_CHARACTERS), failed: true };
      }
    },
  };
}
