import { z } from "zod";

/** Validates a `Decision`. */
export const decisionSchema = z.object({ question: z.string().optional(), answer: z.string() });

/** Something that the person has said, with the question if they were asked one. */
export type Decision = z.infer<typeof decisionSchema>;

/** Validates `Requirements`. */
export const requirementsSchema = z.object({
  /** The person's own words. */
  request: z.string(),
  summary: z.string(),
  acceptance: z.array(z.string()),
  assumptions: z.array(z.string()),
  /** What the person has said since. */
  decisions: z.array(decisionSchema),
  /** Parts of the code that are worth a look before designing. */
  explore: z.array(z.string()),
});

/** What is to be built, as the person confirms it. */
export type Requirements = z.infer<typeof requirementsSchema>;

/** Requirements that hold nothing but a request. */
export function requested(request: string): Requirements {
  return { request, summary: "", acceptance: [], assumptions: [], decisions: [], explore: [] };
}
