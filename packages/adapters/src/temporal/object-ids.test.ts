import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { objectIdsIn } from "./object-ids.js";

const idSchema = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const id = fc.stringMatching(/^([0-9a-f]{40}|[0-9a-f]{64})$/);

test("ids are found wherever the schema asks for one, and not in text that looks like one", () => {
  const schema = z.union([
    z.object({ failed: z.string() }),
    z.object({
      tree: idSchema.nullable(),
      more: z.array(z.record(z.string(), idSchema.optional())),
      prompt: z.string(),
    }),
  ]);
  fc.assert(
    fc.property(fc.uniqueArray(id, { minLength: 2 }), ([prompt, tree, ...others]) => {
      const value = { tree, more: others.map((other) => ({ other })), prompt };
      expect(objectIdsIn(schema, value)).toEqual([tree, ...others]);
      expect(objectIdsIn(schema, { failed: prompt })).toEqual([]);
      expect(objectIdsIn(idSchema, tree)).toEqual([tree]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
