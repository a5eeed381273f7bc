export { type AcpOptions, acp } from "./acp.js";
