import type { Activity, Usage } from "@gatewright/core";
import type { Attributes } from "@opentelemetry/api";

/*
 * Names and numbers only. Prompts, replies, cards' text, notes and error messages may hold code or secrets, and none
 * of them is read here.
 */

/** `error` is the span's `error.type`, if it failed. */
export interface Description {
  name: string;
  attributes: Attributes;
  error?: string;
}

/** Tokens go under `gen_ai.usage` on calls alone, since backends add that up over a trace. */
export function describeRun(workflow: string | undefined, usage?: Usage): Description {
  return {
    name: workflow === undefined ? "invoke_workflow" : `invoke_workflow ${workflow}`,
    attributes: {
      "gen_ai.operation.name": "invoke_workflow",
      "gen_ai.workflow.name": workflow,
      "gatewright.usage.calls": usage?.calls,
      "gatewright.usage.input_tokens": usage?.inputTokens,
      "gatewright.usage.output_tokens": usage?.outputTokens,
      "gatewright.usage.cost_usd": usage?.costUsd ?? undefined,
    },
  };
}

export function describeActivity(activity: Activity): Description {
  const { name } = activity;
  switch (activity.kind) {
    case "phase":
      return {
        name: `phase ${name}`,
        attributes: { "gatewright.phase.name": name, "gatewright.phase.visit": activity.visit },
      };
    case "task":
      return { name: `task ${name}`, attributes: { "gatewright.task.id": name } };
    case "audit":
      return { name: "audit", attributes: { "gatewright.audit.round": activity.round ?? undefined } };
    case "card":
      return {
        name: `card ${name}`,
        attributes: {
          "gatewright.card.id": activity.card.id,
          "gatewright.card.option": activity.answer?.option,
          "gatewright.card.answered_by": activity.answer?.by.kind,
        },
      };
    case "agent": {
      const { usage, failure } = activity.call ?? {};
      return {
        name: `invoke_agent ${name}`,
        attributes: {
          "gen_ai.operation.name": "invoke_agent",
          "gen_ai.agent.name": name,
          "gen_ai.request.model": usage?.model,
          // An agent that reports no usage is recorded as zero, which no real call uses.
          "gen_ai.usage.input_tokens": usage?.inputTokens || undefined,
          "gen_ai.usage.output_tokens": usage?.outputTokens || undefined,
          "gatewright.cost_usd": usage?.costUsd ?? undefined,
          "gatewright.task.id": activity.task,
        },
        error: failure === "stopped" ? undefined : failure,
      };
    }
  }
}
