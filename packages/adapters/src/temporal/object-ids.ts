import type { z } from "zod";

const OBJECT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

/**
 * The git object ids in some JSON that fits `schema`. A string is one if it looks like one and the schema would refuse
 * other text in its place. So a prompt or a summary that happens to be an id sends nothing anywhere.
 */
export function objectIdsIn(schema: z.ZodType, value: unknown): string[] {
  const root = { value: structuredClone(value) };
  const ids = new Set<string>();
  const visit = (holder: object) => {
    for (const [key, item] of Object.entries(holder)) {
      if (typeof item === "object" && item !== null) visit(item);
      if (typeof item !== "string" || !OBJECT_ID.test(item)) continue;
      Reflect.set(holder, key, "z".repeat(item.length));
      if (!schema.safeParse(root.value).success) ids.add(item);
      Reflect.set(holder, key, item);
    }
  };
  visit(root);
  return [...ids];
}
