export { type TraceOptions, traceRuns } from "./trace-runs.js";
