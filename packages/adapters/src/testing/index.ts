export { type AgentUnderTest, agentContract, type ModelMove } from "./agent-contract.js";
