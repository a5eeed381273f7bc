export { refuseLfs } from "./beside-trees.js";
export { cancelJobs } from "./cancel-jobs.js";
export { type TemporalExecutor, type TemporalExecutorOptions, temporalExecutor } from "./executor.js";
export type { Courier, TemporalOptions, TemporalServer } from "./options.js";
export { runWorker, type WorkerOptions } from "./worker.js";
