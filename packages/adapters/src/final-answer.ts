import type Anthropic from "@anthropic-ai/sdk";
import type { AgentRequest } from "@gatewright/core";
import { closingJson } from "./closing-json.js";
import { noAnswer } from "./prompts.js";

/** How many unusable replies (cut off, malformed, or an invalid result) the model is asked to put right. */
export const REPAIRS = 2;

/** An output that met the schema, or what is wrong with it. */
export type Verdict = { output: unknown } | { problem: string };

/**
 * How the final answer is asked for and read. It suits a tool because `output_config.format` takes only a subset of
 * JSON Schema (no maps, bounds or untyped values), while a tool takes any schema below an object at the root.
 */
export function finalAnswer({ schema: { $schema, ...schema }, validate }: AgentRequest) {
  const wrapped = schema.type !== "object" || ["anyOf", "oneOf", "allOf"].some((keyword) => keyword in schema);
  const objectSchema = wrapped ? wrap(schema) : { ...schema, type: "object" as const };

  /** Takes the first reading that fits. The complaint is about the first, which is the one that was asked for. */
  function judge(readings: unknown[]): Verdict {
    const output = readings.find((reading) => validate(reading) === undefined);
    return output === undefined ? { problem: validate(readings[0]) ?? noAnswer } : { output };
  }

  return {
    schema: objectSchema,
    fromCall(input: unknown): Verdict {
      if (!wrapped || !hasOutput(input)) return judge([input]);
      // Models sometimes send a nested object as a string of JSON.
      return judge(typeof input.output === "string" ? [input.output, closingJson(input.output)] : [input.output]);
    },
    fromText(text: string): Verdict {
      const value = jsonIn(text.trim());
      if (value === undefined) return { problem: noAnswer };
      return judge(wrapped && hasOutput(value) ? [value.output, value] : [value]);
    },
  };
}

function hasOutput(value: unknown): value is { output: unknown } {
  return typeof value === "object" && value !== null && "output" in value;
}

function wrap(schema: Record<string, unknown>): Anthropic.Tool.InputSchema {
  const moved = JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "$ref" && typeof value === "string" ? value.replace(/^#/, "#/properties/output") : value,
  );
  return { type: "object", title: "wrapped", properties: { output: moved }, required: ["output"] };
}

/** The JSON that ends a text, or that its one code block holds. Among several blocks, any could be a quotation. */
function jsonIn(text: string): unknown {
  const closing = closingJson(text);
  if (closing !== undefined) return closing;
  const [before = "", block, ...rest] = text.split(/^```.*$/m);
  if (block === undefined) return closingJson(before.slice(Math.max(0, before.indexOf("{"))));
  return rest.length === 1 ? closingJson(block) : undefined;
}
