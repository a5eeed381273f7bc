import { maskSecrets } from "@gatewright/audit";
import { type Agent, byRole, GatewrightError } from "@gatewright/core";
import { type Config, configSchema } from "@gatewright/workflows";
import { z } from "zod";
import { usageError } from "./usage.js";

const memberSchema = z.object({ agent: z.string(), model: z.string().optional(), mode: z.string().optional() });

export const teamSchema = z.object({
  roles: z.object({ default: memberSchema }).catchall(memberSchema),
  prices: configSchema.shape.prices,
});

/** Which agent plays each role. A run stores it, so it never holds a credential. */
export type Team = z.infer<typeof teamSchema>;
type Member = z.infer<typeof memberSchema>;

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
  return { roles, prices };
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
export function describeTeam({ roles: { default: usual, ...others } }: Team): string {
  const name = ({ agent, model }: Member) => (model ? `${agent} (${model})` : agent);
  return [`Agent: ${name(usual)}`, ...Object.entries(others).map(([role, member]) => `${role}: ${name(member)}`)].join(
    "; ",
  );
}

/** Throws `no-credentials` or `no-agent` if a member could not make a call. */
export async function agentFor({ roles, prices }: Team): Promise<Agent> {
  const agents = Object.entries(roles).map(async ([role, member]) => [role, await memberAgent(member, prices)]);
  return byRole(Object.fromEntries(await Promise.all(agents)));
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

/** The same, for when no call may be needed: with no credentials, a call fails as one with bad credentials would. */
export async function agentIfNeeded(team: Team): Promise<Agent> {
  try {
    return await agentFor(team);
  } catch (error) {
    if (!GatewrightError.is(error, "no-credentials") && !GatewrightError.is(error, "no-agent")) throw error;
    return async () => ({ ok: false, kind: "authentication", message: error.message });
  }
}
