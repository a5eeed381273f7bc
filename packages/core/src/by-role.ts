import type { Agent } from "./agent.js";

/**
 * One agent made of several, so that another model or vendor can plan or audit. A call goes to the specialist that it
 * names, else to its role's agent, else to `default`.
 */
export function byRole(agents: { default: Agent } & Record<string, Agent>): Agent {
  const roles = new Map(Object.entries(agents));
  const agent: Agent = (request) =>
    (roles.get(request.specialist ?? request.role) ?? roles.get(request.role) ?? agents.default)(request);
  if ([...roles.values()].some(({ reportsCost }) => reportsCost === false)) agent.reportsCost = false;
  return agent;
}
