export { type AnthropicAgentOptions, anthropicAgent } from "./anthropic-agent.js";
export type { MessagesClient } from "./connection.js";
export type { Price } from "./meter.js";
