import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Agent, AgentFailure, AgentReply, AgentRequest, CallUsage } from "@gatewright/core";
import { failure } from "../failure.js";
import { cues } from "./cues.js";

/** What a scripted agent does in one call. */
export interface ScriptedTurn {
  /** Files to write in the request's folder, whatever its scope and access. `null` deletes one. */
  write?: Record<string, string | null>;
  /** Under write access, the default is `{ status: "done", summary }`. */
  output?: unknown;
  /** Fails the call in this way, after the writes. */
  fail?: AgentFailure["kind"];
  usage?: CallUsage;
}

type Cue = ScriptedTurn | ((request: AgentRequest) => ScriptedTurn | Promise<ScriptedTurn>);

/** Turns by `role`, or by `role:task`, which wins. A list is used in order; a single turn serves every call. */
export type AgentScript = Readonly<Record<string, Cue | readonly Cue[]>>;

/** An agent that keeps the requests it has had, in order. */
export type ScriptedAgent = Agent & { readonly calls: readonly AgentRequest[] };

/** An agent for tests that follows a script. A call with no turn left is a `crash` that names what was missing. */
export function scriptedAgent(script: AgentScript): ScriptedAgent {
  const turns = cues<Cue>(script);
  const calls: AgentRequest[] = [];

  const agent: Agent = async (request) => {
    calls.push(request);
    const keys = request.task === undefined ? [request.role] : [`${request.role}:${request.task}`, request.role];
    const key = keys.find(turns.has);
    if (key === undefined)
      return failure("crash", `The script has no turn for ${keys.map((name) => `"${name}"`).join(" or ")}.`);
    const { entry, count } = turns.next(key);
    if (entry === undefined)
      return failure("crash", `The script ran out of turns for "${key}": this is call ${count}.`);
    return play(typeof entry === "function" ? await entry(request) : entry, request);
  };
  return Object.assign(agent, { calls });
}

async function play({ write = {}, output, fail, usage }: ScriptedTurn, request: AgentRequest): Promise<AgentReply> {
  for (const [path, content] of Object.entries(write)) {
    request.signal.throwIfAborted();
    request.onActivity(`${content === null ? "delete" : "write"} ${path}`);
    const file = join(request.folder, path);
    if (content === null) {
      await rm(file, { recursive: true, force: true });
    } else {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content);
    }
  }
  if (fail) return { ok: false, kind: fail, message: `The script fails this ${request.role} call: ${fail}.`, usage };
  if (output !== undefined || request.access === "read") return { ok: true, output, usage };
  const summary = `Changed ${Object.keys(write).join(", ") || "nothing"}.`;
  return { ok: true, output: { status: "done", summary }, usage };
}
