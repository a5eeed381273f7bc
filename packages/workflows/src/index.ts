// The five workflows
export { type Alignment, readAlignment } from "./align/align-file.js";
export { requirementsOf } from "./align/requirements.js";
export type { AlignInput, AlignResult } from "./align/state.js";
export { type TaskType, taskTypeOf } from "./align/wording.js";
export { align } from "./align/workflow.js";
// What they are made of. That file names each export, and the workflows import nothing else.
export * from "./blocks/index.js";
// Around a run
export { ROLES } from "./blocks/roles.js";
export type { FlowInput } from "./flow/options.js";
export { type Route, recommendRoute } from "./flow/route.js";
export type { FlowResult } from "./flow/state.js";
export { createFlow, type FlowOptions, flow } from "./flow/workflow.js";
export { jobHandlers } from "./jobs.js";
export { refreshBoard } from "./skein/board.js";
export { listTasks, readTask, type TaskList } from "./skein/read-tasks.js";
export { addContract, createTask, finishTask } from "./skein/registry.js";
export { nextCommand } from "./skein/standing.js";
export { createSkeinStart, skeinStart } from "./skein/start.js";
export type { SkeinInput, SkeinResult } from "./skein/state.js";
export { actualMinutes, type SkeinTask } from "./skein/task-file.js";
export { type Tier, tierOf } from "./skein/tier.js";
export { createSkein, skein } from "./skein/workflow.js";
export type { SlimTaskInput, SlimTaskResult } from "./slim-task/state.js";
export { createSlimTask, slimTask } from "./slim-task/workflow.js";
export { COMPLAINTS, complaintIn } from "./task-review/complaints.js";
export type { TaskReviewInput, TaskReviewResult } from "./task-review/state.js";
export { shouldReview, type TriggerReason, type Workload } from "./task-review/trigger.js";
export { createTaskReview, taskReview } from "./task-review/workflow.js";
export { unfinishedRun } from "./unfinished-run.js";
export { verifyCommit } from "./verify.js";
