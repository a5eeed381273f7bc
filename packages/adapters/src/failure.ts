import type { AgentFailure } from "@gatewright/core";

export const failure = (kind: AgentFailure["kind"], message: string): AgentFailure => ({ ok: false, kind, message });
