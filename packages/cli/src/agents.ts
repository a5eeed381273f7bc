import { maskSecrets } from "@gatewright/audit";
import { type Agent, byRole, GatewrightError } from "@gatewright/core";
import { type Config, configSchema, ROLES } from "@gatewright/workflows";
import { z } from "zod";
import { usageError } from "./usage.js";

const memberSchema = z.object({ agent: z.string(), model: z.string().optional(), mode: z.string().optional() });

export const teamSchema = z.object({
  roles: z.object({ default: memberSchema }).catchall(memberSchema),
  /** The roles that no built-in workflow has. */
  forModules: z.array(z.string()).optional(),
  prices: configSchema.shape.prices,
});

/** Which agent plays each role. A run stores it, so it never holds a credential. */
export type Team = z.infer<typeof teamSchema>;
type Member = z.infer<typeof memberSchema>;

const KNOWN_ROLES = ["default", ...ROLES];

const SPECS = "claude-code, anthropic, acp:COMMAND or command:COMMAND";

/** `--agent` for every role, or else the config's choices, with whatever is available for the roles that it leaves out. */
export async function chooseTeam(
  flag: string | undefined,
  { agents = {}, specialists = {}, prices }: Config,
): Promise<Team> {
  // A specialist with no agent or model of its own is played by whoever implements.
  const named = Object.entries(specialists).flatMap(([name, { description: _, ...member }]) =>
    Object.keys(member).length > 0 ? [[name, member] as const] : [],
  );
  const chosen = flag === undefined ? { ...Object.fromEntries(named), ...agents } : { default: flag };
  const members = Object.entries(chosen).map(
    ([role, given]) => [role, typeof given === "string" ? { agent: given } : given] as const,
  );
  const agent = members.find(([role]) => role === "default")?.[1].agent ?? (await available());
  const roles = {
    default: { agent },
    ...Object.fromEntries(members.map(([role, given]) => [role, { agent, ...given }])),
  };

  for (const member of Object.values(roles)) {
    const problem = await specProblem(member.agent);
    if (problem) throw flag === undefined ? new GatewrightError("invalid-config", problem) : usageError(problem);
  }
  const forModules = Object.keys(roles).filter(
    (role) => !KNOWN_ROLES.includes(role) && !Object.hasOwn(specialists, role),
  );
  return { roles, prices, ...(forModules.length > 0 && { forModules }) };
}

async function specProblem(spec: string): Promise<string | undefined> {
  if (spec === "anthropic" || spec === "claude-code") return undefined;
  if (!/^(acp|command):.*\S/s.test(spec)) return `There is no agent ${JSON.stringify(spec)}. Use ${SPECS}.`;
  if (!/(KEY|TOKEN|SECRET|PASSWORD)=["']?[^\s"'$]/.test(spec) && (await maskSecrets(spec)) === spec) return undefined;
  return "An agent's command holds a credential, which the run would store. Put it in the environment instead.";
}

/** With neither, it is `anthropic` all the same, whose refusal says what is missing. */
async function available(): Promise<string> {
  if (process.env.ANTHROPIC_API_KEY || process.env.ANTHROPIC_AUTH_TOKEN) return "anthropic";
  const { claudeCodeAvailable } = await import("@gatewright/adapters/claude-code");
  return (await claudeCodeAvailable()) ? "claude-code" : "anthropic";
}

/** A line that says who will do the work. */
export function describeTeam({ roles: { default: usual, ...others }, forModules = [] }: Team): string {
  const name = ({ agent, model }: Member) => (model ? `${agent} (${model})` : agent);
  const members = Object.entries(others).map(
    ([role, member]) => `${role}: ${forModules.includes(role) ? "not a built-in role, so unused here" : name(member)}`,
  );
  return [`Agent: ${name(usual)}`, ...members].join("; ");
}

/**
 * The team as one agent. Throws `no-credentials` or `missing-package` if whoever plays one of the `needed` roles, by
 * default all but those for modules, could not make a call. Any other such member fails when called, as with bad
 * credentials.
 */
export async function agentFor(
  { roles, forModules, prices }: Team,
  needed: readonly string[] = Object.keys(roles).filter((role) => !forModules?.includes(role)),
): Promise<Agent> {
  const players = new Set(needed.map((role) => (Object.hasOwn(roles, role) ? role : "default")));
  const agents = Object.entries(roles).map(async ([role, member]) => {
    const agent = memberAgent(member, prices);
    return [role, await (players.has(role) ? agent : agent.catch(unavailable))];
  });
  return byRole(Object.fromEntries(await Promise.all(agents)));
}

function unavailable(error: unknown): Agent {
  if (!GatewrightError.is(error, "no-credentials") && !GatewrightError.is(error, "missing-package")) throw error;
  return async () => ({ ok: false, kind: "authentication", message: error.message });
}

async function memberAgent({ agent, model, mode }: Member, prices: Team["prices"]): Promise<Agent> {
  const models = model === undefined ? undefined : { fast: model, standard: model, strong: model };
  const command = agent.slice(agent.indexOf(":") + 1);
  if (agent.startsWith("acp:")) return (await import("@gatewright/adapters/acp")).acp(command, { model, mode });
  if (mode !== undefined) throw new GatewrightError("invalid-config", "Only an ACP agent takes a mode.");
  if (agent === "claude-code") return (await import("@gatewright/adapters/claude-code")).claudeCode({ models });
  if (agent.startsWith("command:")) {
    if (model === undefined) return (await import("@gatewright/adapters/command")).commandAgent(command);
    throw new GatewrightError("invalid-config", "A command agent takes no model. Name it in the command instead.");
  }
  try {
    return (await import("@gatewright/adapters/anthropic")).anthropicAgent({ models, prices });
  } catch (cause) {
    if (!GatewrightError.is(cause, "no-credentials")) throw cause;
    const message = `The anthropic agent has no key. Set ANTHROPIC_API_KEY, or give --agent with ${SPECS}.`;
    throw new GatewrightError("no-credentials", message, { cause });
  }
}

/**
 * A misspelt role would silently get the default agent, so a name that is one slip away from a built-in role is refused.
 * Any other is taken to be a role of a workflow module, which can't be checked.
 */
export function assertKnownRoles({ agents = {}, specialists = {} }: Config): void {
  const clash = Object.keys(specialists).find((name) => KNOWN_ROLES.includes(name));
  if (clash) throw new GatewrightError("invalid-config", `A specialist can't be called "${clash}", which is a role.`);
  for (const name of Object.keys(agents).filter((name) => !KNOWN_ROLES.includes(name))) {
    const meant = KNOWN_ROLES.find((role) => isSlipFor(name, role));
    if (meant === undefined) continue;
    const message = `The config names an agent for "${name}", which is no role. Did you mean "${meant}"? A workflow module's own role needs a name that is less like it.`;
    throw new GatewrightError("invalid-config", message);
  }
}

/** Whether two names differ only in case, in separators, and by at most one letter dropped from each. */
function isSlipFor(typed: string, role: string): boolean {
  const variants = (name: string) => {
    const letters = [...name.toLowerCase().replace(/[\s_-]/g, "")];
    return [letters.join(""), ...letters.map((_, at) => letters.toSpliced(at, 1).join(""))];
  };
  const ofRole = new Set(variants(role));
  return variants(typed).some((variant) => ofRole.has(variant));
}
