export { type ClaudeCodeOptions, claudeCode, claudeCodeAvailable } from "./claude-code.js";
