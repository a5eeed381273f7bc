import { repoPathSchema } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { readJsonFile } from "./hand-files.js";

const FILE = "gatewright.config.json";

const command = z.string().trim().min(1);

const member = z.strictObject({ agent: command.optional(), model: command.optional(), mode: command.optional() });

const price = z.number().nonnegative();

function isRegExp(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern));
  } catch {
    return false;
  }
}

/** `gatewright.config.json`. An unknown key is refused, since a misspelt `checks` would silently check nothing. */
export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  setup: z.string().optional(),
  checks: z.array(command).optional(),
  /** Ignored files and folders to copy into slots, such as `.env`. */
  copy: z.array(repoPathSchema).optional(),
  branch: z
    .strictObject({
      pattern: z.string().refine(isRegExp, "Give a regular expression").optional(),
      protected: z.array(z.string()).optional(),
      allow: z.array(z.string()).optional(),
    })
    .optional(),
  /** False keeps the task document and the audit files out of the commit. */
  evidence: z.boolean().optional(),
  /** For the command line: an agent, its model and, over ACP, its mode, by role or as the `default`. */
  agents: z.record(z.string(), z.union([command, member])).optional(),
  /** Named agents that flow matches to its phases by their descriptions. */
  specialists: z
    .record(z.string().regex(/^[\w-]+$/, "Give letters, digits and hyphens"), member.extend({ description: command }))
    .optional(),
  /** How much an agent can hold, for flow's `compact`. */
  contextTokens: z.int().positive().optional(),
  /** For the `anthropic` agent: dollars for a million tokens, by model. */
  prices: z
    .record(z.string(), z.strictObject({ input: price, output: price, cacheRead: price, cacheWrite: price }))
    .optional(),
  taskTimeoutSeconds: z.number().positive().optional(),
  checkTimeoutSeconds: z.number().positive().optional(),
});

/** What a team sets once for a repository. */
export type Config = z.infer<typeof configSchema>;

/** Reads the repository's config from the checkout, or from `tree`. None is an empty one. Throws `invalid-config`. */
export async function readConfig(repo: Repository, tree?: string): Promise<Config> {
  return (await readJsonFile(repo, { path: FILE, schema: configSchema, tree, code: "invalid-config" })) ?? {};
}
