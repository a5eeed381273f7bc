import { z } from "zod";

/** The same JSON with no field that is null, at any depth. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutNulls(field)]));
}

/** Reads null as absent. Models send it for what they have nothing to say about, and YAML for a key left empty. */
export const lenient = <Schema extends z.ZodType>(schema: Schema) => z.preprocess(withoutNulls, schema);
