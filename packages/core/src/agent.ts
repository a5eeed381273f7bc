import { z } from "zod";
import type { Scope } from "./scope.js";
import type { CallUsage } from "./usage.js";

/**
 * One fresh conversation with a model. An adapter reports failure as data; one that throws has crashed.
 * When `request.signal` fires, it ends whatever it started and then settles, in any way it likes.
 */
export interface Agent {
  (request: AgentRequest): Promise<AgentReply>;
  /** False if it is known beforehand that calls will report no cost. A budget in dollars is then refused. */
  reportsCost?: boolean;
}

/** What an adapter is given. */
export interface AgentRequest {
  /** Such as `planner`, `implementer` or `auditor`. */
  role: string;
  /** The id of the plan's task, for an implementer. */
  task?: string;
  /** The host's named agent that is to play the role, such as `frontend`. */
  specialist?: string;
  prompt: string;
  /** The absolute path to work in. */
  folder: string;
  access: "read" | "write";
  /** What may be written. It allows nothing under read access. */
  scope: Scope;
  /** The exact shell commands that may be run in the folder. */
  commands: string[];
  /** The model must get the prompt and the folder's files, and nothing else: no memory, settings or history. */
  blind: boolean;
  tier: "fast" | "standard" | "strong";
  thinkingTokens?: number;
  /** The JSON Schema that the output must meet. */
  schema: Record<string, unknown>;
  /** Says what is wrong with an output, if anything, for adapters that can repair it within the conversation. */
  validate(output: unknown): string | undefined;
  signal: AbortSignal;
  /** Reports what the agent is doing, in a few words. */
  onActivity(text: string): void;
}

/** What an adapter gives back. Its output need not be validated yet. */
export type AgentReply = ({ ok: true; output: unknown } | AgentFailure) & { usage?: CallUsage };

export const failureKindSchema = z.enum([
  "rate-limit",
  "quota",
  "authentication",
  "timeout",
  "refusal",
  "invalid-output",
  "crash",
]);

/** Validates an `AgentFailure`. */
export const agentFailureSchema = z.object({
  ok: z.literal(false),
  kind: failureKindSchema,
  message: z.string(),
  /** Set by the run on a quota or authentication failure. Every call that the same failure stopped has the same id. */
  outage: z.string().optional(),
});

/** Why a call gave no output. */
export type AgentFailure = z.infer<typeof agentFailureSchema>;

/** What a caller asks for. Only `role`, `prompt` and `output` are needed. */
export interface AgentCall<Output>
  extends Pick<AgentRequest, "role" | "prompt">,
    Partial<Pick<AgentRequest, "task" | "specialist" | "access" | "scope" | "commands" | "blind">>,
    Partial<Pick<AgentRequest, "tier" | "thinkingTokens" | "onActivity">> {
  output: z.ZodType<Output>;
  /** Where the agent works. The default is an empty folder that is deleted afterwards, never the user's checkout. */
  folder?: string;
  /** The limit for the whole call, not counting time spent queued. One hour by default. */
  timeoutMs?: number;
}

/** What a caller gets: validated output, or a failure. */
export type AgentResult<Output> = { ok: true; output: Output } | AgentFailure;
