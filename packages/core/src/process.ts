export { type Environment, scrubEnvironment } from "./environment.js";
export { type ProcessOptions, type ProcessResult, runProcess } from "./run-process.js";
