export type { Activity } from "./activity.js";
export {
  type Agent,
  type AgentCall,
  type AgentFailure,
  type AgentReply,
  type AgentRequest,
  type AgentResult,
  agentFailureSchema,
} from "./agent.js";
export type { Budget } from "./budget.js";
export { byRole } from "./by-role.js";
export { type CallOptions, callAgent } from "./call-agent.js";
export type { Answer, Ask, Card, CardOption, Choice, Gate } from "./card.js";
export { describeError, type ErrorCode, GatewrightError, ifExists, parseOrThrow } from "./errors.js";
export type { Artifact, CallRecord, JournalEvent, Note, RunEvent } from "./events.js";
export { fence } from "./fence.js";
export { defineJob, type Executor, type Job, type JobHandler, localExecutor } from "./job.js";
export { digest } from "./json.js";
export { listRuns } from "./list-runs.js";
export { localTime } from "./local-time.js";
export { type LoopOutcome, loop } from "./loop.js";
export { manifestOf, manifests } from "./manifests.js";
export { memorySteps } from "./memory-steps.js";
export { memoryStore } from "./memory-store.js";
export { isSimplifiedChinese } from "./pause-cards.js";
export { loadPeer, missingPackages } from "./peers.js";
export { type RunOptions, resume, run } from "./run.js";
export { answer, cancel, discard } from "./run-control.js";
export { type RunView, readEvents, readMemos, readRun } from "./run-view.js";
export { type Change, changeSchema, foldersAbove, inScope, repoPathSchema, type Scope, scopeSchema } from "./scope.js";
export type { Host, Limit } from "./session.js";
export type { ScopeOptions, StepContext, Steps } from "./steps.js";
export type { Lease, Store } from "./store.js";
export { type PlanProgress, Timeline } from "./timeline.js";
export { type CallUsage, callUsageSchema, type Usage } from "./usage.js";
export { defineWorkflow, type Ending, type PhaseContext, type Transition, type Workflow } from "./workflow.js";
