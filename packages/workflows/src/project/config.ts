import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describeError, GatewrightError, ifExists, parseOrThrow, repoPathSchema } from "@gatewright/core";
import { type Repository, readTreeFile } from "@gatewright/git-guard";
import { z } from "zod";

const FILE = "gatewright.config.json";

const command = z.string().trim().min(1);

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
  agents: z
    .record(
      z.string(),
      z.union([
        command,
        z.strictObject({ agent: command.optional(), model: command.optional(), mode: command.optional() }),
      ]),
    )
    .optional(),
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
export function readConfig(repo: Repository, tree?: string): Promise<Config> {
  return readJsonFile(repo, { path: FILE, schema: configSchema, tree });
}

/** Reads a JSON file that people edit by hand. One that is missing reads as `{}`. */
export async function readJsonFile<Schema extends z.ZodType>(
  repo: Repository,
  { path, schema, tree }: { path: string; schema: Schema; tree?: string },
): Promise<z.output<Schema>> {
  const bytes = !tree && repo.root ? await ifExists(readFile(join(repo.root, path))) : undefined;
  const committed = tree ? await readTreeFile(repo, tree, path) : undefined;
  let value: unknown;
  try {
    value = JSON.parse(bytes ? new TextDecoder("utf-8", { fatal: true }).decode(bytes) : (committed ?? "{}"));
  } catch (cause) {
    const message = `${path} is not JSON in UTF-8: ${describeError(cause).message}`;
    throw new GatewrightError("invalid-config", message, { cause });
  }
  return parseOrThrow(schema, value, { code: "invalid-config", what: path });
}
