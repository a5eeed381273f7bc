export { type TemporalExecutor, type TemporalExecutorOptions, temporalExecutor } from "./executor.js";
export type { Courier, TemporalOptions } from "./options.js";
export { runWorker, type WorkerOptions } from "./worker.js";
