export { type AgentScript, type ScriptedAgent, type ScriptedTurn, scriptedAgent } from "./scripted-agent.js";
export { type AskScript, type ScriptedAnswer, type ScriptedAsk, scriptedAsk } from "./scripted-ask.js";
