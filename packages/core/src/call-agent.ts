import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import type { Agent, AgentCall, AgentReply, AgentRequest, AgentResult } from "./agent.js";
import { describeError } from "./errors.js";
import { fence } from "./fence.js";
import { delay, LONGEST_TIMER_MS, linkedController, withGrace } from "./signals.js";

const DEFAULT_TIMEOUT_MS = 3_600_000;
const REPAIRS = 1;
const BACK_OFF_MS = [1000, 4000, 16_000];

export interface CallOptions {
  signal?: AbortSignal;
  /** Asked before each repair or retry. On a no, the failure stands. */
  mayTryAgain?(): boolean;
  onActivity?(text: string): void;
  /** Called for each conversation that ends, repairs included, with its failure if it had one. */
  onReply?(reply: AgentReply): void;
}

/**
 * Calls an agent under a time limit and validates its output, with one repair if that is invalid, and three
 * ever later retries if it is rate-limited.
 * Failure is returned. It throws only when `signal` fires, or `mayTryAgain` throws.
 */
export async function callAgent<Output>(
  agent: Agent,
  call: AgentCall<Output>,
  { signal, onActivity: report, onReply, mayTryAgain = () => true }: CallOptions = {},
): Promise<AgentResult<Output>> {
  signal?.throwIfAborted();
  const { output: schema, timeoutMs = DEFAULT_TIMEOUT_MS, access = "read", ...given } = call;
  const onActivity = (text: string) => {
    report?.(text);
    call.onActivity?.(text);
  };
  // Models send null for an optional field that they have nothing to say about, which is not worth a repair.
  const read = (output: unknown) => {
    const asSent = schema.safeParse(output);
    const tidied = asSent.success ? asSent : schema.safeParse(withoutNulls(output));
    return tidied.success ? tidied : asSent;
  };
  const jsonSchema = z.toJSONSchema(schema, { io: "input" });
  const folder = call.folder ?? (await mkdtemp(join(tmpdir(), "gatewright-agent-")));
  const controller = linkedController(signal);
  const timer = setTimeout(() => controller.abort(), Math.min(timeoutMs, LONGEST_TIMER_MS));
  const request: AgentRequest = {
    ...given,
    folder,
    access,
    scope: access === "write" ? (call.scope ?? { allow: ["./"] }) : { allow: [] },
    commands: call.commands ?? [],
    blind: call.blind ?? false,
    tier: call.tier ?? "standard",
    schema: jsonSchema,
    validate(output) {
      const { error } = read(output);
      return error && z.prettifyError(error);
    },
    signal: controller.signal,
    onActivity,
  };

  try {
    for (let repairs = 0, waits = 0, prompt = call.prompt; ; ) {
      let reply = await converse(agent, { ...request, prompt });
      if (controller.signal.aborted && !signal?.aborted) {
        const message = `The ${call.role} did not finish within ${timeoutMs / 1000} s.`;
        reply = { ok: false, kind: "timeout", message, usage: reply.usage };
      }
      onReply?.(reply);
      signal?.throwIfAborted();
      if (reply.ok) return { ok: true, output: read(reply.output).data as Output };

      const failure = { ok: false, kind: reply.kind, message: reply.message } as const;
      const wait = reply.kind === "rate-limit" ? BACK_OFF_MS[waits++] : undefined;
      if (wait !== undefined && mayTryAgain()) {
        onActivity(`rate-limited, waiting ${wait / 1000} s`);
        // Calls that were limited together should not all come back together.
        await delay(wait * (1 + Math.random() / 4), controller.signal).catch(() => signal?.throwIfAborted());
      } else if (reply.kind === "invalid-output" && repairs++ < REPAIRS) {
        prompt = repairPrompt(request, reply.message);
      } else {
        return failure;
      }
      if (controller.signal.aborted || !mayTryAgain()) return failure;
    }
  } finally {
    clearTimeout(timer);
    controller.unlink();
    if (call.folder === undefined) await rm(folder, { recursive: true, force: true });
  }
}

async function converse(agent: Agent, request: AgentRequest): Promise<AgentReply> {
  try {
    const reply = await withGrace(agent(request), request.signal);
    const message = reply.ok ? request.validate(reply.output) : undefined;
    return message === undefined ? reply : { ok: false, kind: "invalid-output", message, usage: reply.usage };
  } catch (error) {
    return { ok: false, kind: "crash", message: describeError(error).message };
  }
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutNulls(field)]));
}

function repairPrompt({ prompt, access }: AgentRequest, problem: string): string {
  const files = access === "write" ? " Whatever it wrote is still in the folder, so finish from there." : "";
  const notice = `An earlier attempt at this ended with output that did not fit the schema.${files} The problem was:`;
  return `${prompt}\n\n${notice}\n\n${fence(problem)}`;
}
