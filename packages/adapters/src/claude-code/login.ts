import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Environment, scrubEnvironment } from "@gatewright/core/process";
import { z } from "zod";

const optional = z.string().optional();
const settingsSchema = z.object({
  apiKeyHelper: optional,
  customHeadersHelper: optional,
  proxyAuthHelper: optional,
  awsAuthRefresh: optional,
  awsCredentialExport: optional,
  gcpAuthRefresh: optional,
  env: z.record(z.string(), z.coerce.string()).default({}),
});

/** Variables that say where models are and who is asking, or that turn reporting off. */
const connecting =
  /^(ANTHROPIC_|AWS_|GOOGLE_|CLOUD_ML_|VERTEX_|DISABLE_|DO_NOT_TRACK$|NODE_EXTRA_CA_CERTS$|(HTTPS?|NO)_PROXY$|CLAUDE_CODE_(USE_|SKIP_|OAUTH_|CLIENT_|DISABLE_))/i;
const credential = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_(OAUTH_TOKEN|USE_(BEDROCK|VERTEX|FOUNDRY)))$/;

/** The part of the user's own Claude Code settings that logs them in. */
export interface Login {
  helpers: Omit<z.infer<typeof settingsSchema>, "env">;
  variables: Environment;
}

function homeFile({ CLAUDE_CONFIG_DIR, HOME }: Environment, name: string, under = ".claude"): string | undefined {
  if (CLAUDE_CONFIG_DIR) return join(CLAUDE_CONFIG_DIR, name);
  return HOME ? join(HOME, under, name) : undefined;
}

/** Like Claude Code, it passes over a file that is missing or broken. */
async function readJson(file: string | undefined): Promise<unknown> {
  try {
    return file && JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch {
    return undefined;
  }
}

/** Settings are not loaded, so a login that is kept in them, such as a gateway's, has to be carried over. */
export async function readLogin(env: Environment): Promise<Login> {
  const settings = settingsSchema.safeParse(await readJson(homeFile(env, "settings.json")));
  const { env: variables, ...helpers } = settings.data ?? { env: {} };
  return {
    helpers,
    variables: Object.fromEntries(Object.entries(variables).filter(([name]) => connecting.test(name))),
  };
}

/** The variables that Claude Code gets and a command must not. */
export function withheld(env: Environment, login: Login): Environment {
  const forCommands = scrubEnvironment(env);
  return Object.fromEntries(Object.entries({ ...env, ...login.variables }).filter(([name]) => !(name in forCommands)));
}

/** Whether there are signs of a login or a key. The credentials file and the keychain are not opened. */
export async function hasLogin(env: Environment): Promise<boolean> {
  const { helpers, variables } = await readLogin(env);
  const named = Object.entries({ ...env, ...variables }).some(
    ([name, value = ""]) => credential.test(name) && !/^\s*(0|false)?\s*$/.test(value),
  );
  if (named || helpers.apiKeyHelper) return true;
  const credentials = homeFile(env, ".credentials.json");
  if (credentials && (await stat(credentials).catch(() => undefined))?.size) return true;
  // On macOS the token is in the keychain, and only the account's details are in a file.
  const { oauthAccount, primaryApiKey } = Object(await readJson(homeFile(env, ".claude.json", "")));
  return Boolean(oauthAccount || primaryApiKey);
}
