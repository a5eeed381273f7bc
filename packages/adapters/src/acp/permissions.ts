import { isAbsolute } from "node:path";
import type { ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { AgentRequest } from "@gatewright/core";
import type { Folder } from "../tools/folder.js";

/** Where agents put paths in a tool's raw input, which the protocol leaves to them. */
const pathField = /^(file_?path|notebook_path|absolute_path|path|move_path|source|destination)$/i;
const folderField = /^(cwd|workdir|dir_path|directory)$/i;
const removal = /^rm (?:-f )?(?:-- )?(?:'([^']+)'|"([^"$`\\!]+)"|([\w./@+-]+))$/;

/** Resolves if a tool call is within the request's bounds. It throws if not, or if the call doesn't say enough to tell. */
export async function checkToolCall(call: ToolCallUpdate, request: AgentRequest, folder: Folder): Promise<void> {
  const input: Record<string, unknown> = Object(call.rawInput);
  const paths = [
    ...(call.locations ?? []).map(({ path }) => path),
    ...(call.content ?? []).flatMap((content) => (content.type === "diff" ? [content.path] : [])),
    ...fields(input, pathField),
  ];
  // The agent opens the path as it spelt it, and after a link, ".." leads elsewhere than it seems to.
  const crooked = paths.find(isCrooked);
  if (crooked !== undefined) throw new Error(`Refused: ${crooked} must be spelt without ".." or "~".`);

  async function checkWrites(targets: string[], link: "target" | "itself") {
    if (request.access !== "write") throw new Error("Refused: you can't change files.");
    if (targets.length === 0) throw new Error("Refused: the change names no file.");
    for (const path of targets) await folder.locateWritable(path, link);
  }

  switch (call.kind) {
    case "think":
      return;
    case "read":
    case "search": {
      if (call.kind === "read" && paths.length === 0) throw new Error("Refused: the call names no file.");
      const globs = fields(input, call.name === "Glob" ? /^pattern$/ : /^(glob|include)$/);
      if (globs.some((glob) => /(^|[{,])[/~]|\.\./.test(glob))) throw new Error("Refused: give a glob from the root.");
      for (const path of [...paths, ...globs, ...fields(input, folderField)]) await folder.locate(path);
      return;
    }
    case "edit":
    case "move":
      return checkWrites(paths, "target");
    case "delete":
      return checkWrites(paths, "itself");
    case "execute": {
      const command = commandOf(input.command);
      for (const place of fields(input, folderField)) {
        if ((await folder.locate(place)).path !== "") throw new Error("Refused: commands run in the folder's root.");
      }
      if (command !== undefined && request.commands.includes(command)) return;
      const target = removal
        .exec(command ?? "")
        ?.slice(1)
        .join("");
      // An agent's shell may keep its own current folder, so only an absolute path is sure.
      if (target && isAbsolute(target) && !isCrooked(target)) return checkWrites([target], "itself");
      throw new Error(`Refused: ${command ?? "that"} is not an approved command.`);
    }
    default:
      throw new Error(`Refused: you can't use ${call.title ?? "that tool"} here.`);
  }
}

const isCrooked = (path: string) => path.startsWith("~") || path.split("/").includes("..");

function fields(input: Record<string, unknown>, named: RegExp): string[] {
  return Object.entries(input).flatMap(([name, value]) => (named.test(name) && typeof value === "string" ? value : []));
}

/** A command comes as text, or as the arguments that start a shell on that text. */
function commandOf(given: unknown): string | undefined {
  if (typeof given === "string") return given;
  if (!Array.isArray(given) || given.length !== 3) return undefined;
  const [shell, flag, text] = given.map(String);
  return /^((\/usr)?\/bin\/)?(ba|z)?sh -l?c$/.test(`${shell} ${flag}`) ? text : undefined;
}
