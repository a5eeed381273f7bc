import { parseOrThrow, scopeSchema } from "@gatewright/core";
import { z } from "zod";
import { addedSecretSchema, maskFile } from "./mask-diff.js";
import { parseDiff } from "./parse-diff.js";
import { type SanitizeOptions, sanitizedDiffSchema, sanitizeFiles } from "./sanitize-diff.js";
import { maskData } from "./secrets.js";

/** The allow-list. Parsing drops every other key, at every depth. */
const inputSchema = z.object({
  /** Any unified diff. */
  diff: z.string(),
  /** What was asked for, as the person approved it. */
  task: z.string(),
  design: z.string().optional(),
  acceptance: z.array(z.string()).default([]),
  /** Invariants that the person locked, each of which can have an auditor of its own. */
  contracts: z.array(z.string()).default([]),
  /** The repository's rules, read from before the change so that it can't rewrite them. */
  conventions: z.array(z.object({ path: z.string(), text: z.string() })).default([]),
  scope: scopeSchema.optional(),
  /** The language that auditors write in, such as `zh-CN`. */
  language: z.string().optional(),
});

/** Validates a `BlindContext` that has been stored or sent. It neither sanitizes nor masks. */
export const blindContextSchema = inputSchema
  .extend({
    diff: sanitizedDiffSchema,
    /** Where the change adds a secret. */
    secrets: z.array(addedSecretSchema),
  })
  .brand<"BlindContext">();

/** All that may be told to an auditor. */
export type BlindInput = z.input<typeof inputSchema>;

/** All that an auditor is given. It is plain JSON, and made by `blindContext`. */
export type BlindContext = z.infer<typeof blindContextSchema>;

/**
 * Builds what auditors see: the diff is sanitized, the secrets that it adds are listed, and secrets are masked
 * throughout. A key outside the allow-list is a type error, and is dropped at run time.
 */
export async function blindContext<Input extends BlindInput>(
  input: Input & Record<Exclude<keyof Input, keyof BlindInput>, never>,
  options: SanitizeOptions = {},
): Promise<BlindContext> {
  const what = "The input of a blind context";
  const { diff, ...brief } = parseOrThrow(inputSchema, input, { code: "invalid-input", what });
  const files = parseDiff(diff);
  const secrets = [];
  for (const file of files) secrets.push(await maskFile(file));
  const sanitized = sanitizeFiles(files, options);
  return blindContextSchema.parse({ ...(await maskData(brief)), diff: sanitized, secrets: secrets.flat() });
}
