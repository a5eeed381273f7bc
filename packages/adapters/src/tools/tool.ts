import type Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";

/** The most text that one tool call returns. */
export const RESULT_CHARACTERS = 40_000;

/** Something the model can call. Whatever `run` throws goes back to the model as that call's failure. */
export interface Tool {
  definition: Anthropic.Tool & { description: string };
  /** The fields of its input, for a client that takes them in this form. */
  shape: z.ZodRawShape;
  /** Checks the input, and says in a few words what the call will do. */
  prepare(input: unknown): { activity: string; run(): Promise<string> };
}

export function defineTool<Shape extends z.ZodRawShape>(tool: {
  name: string;
  description: string;
  input: Shape;
  subject(input: z.output<z.ZodObject<Shape>>): string;
  run(input: z.output<z.ZodObject<Shape>>): Promise<string>;
}): Tool {
  const { name, description } = tool;
  const schema = z.strictObject(tool.input);
  const { $schema, ...described } = z.toJSONSchema(schema, { io: "input" });
  return {
    definition: { name, description, input_schema: { ...described, type: "object" } },
    shape: tool.input,
    prepare(input) {
      const parsed = schema.safeParse(input);
      if (!parsed.success) throw new Error(`The input does not fit:\n${z.prettifyError(parsed.error)}`);
      return { activity: `${name} ${tool.subject(parsed.data)}`, run: () => tool.run(parsed.data) };
    },
  };
}

/** Shortens a text, and says so. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length)} [cut: ${text.length - length} more characters]`;
}
