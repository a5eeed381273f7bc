// Workflows

export { type Audited, type AuditOutcome, auditAndFix, type Intervention } from "./blocks/audit-and-fix.js";
export { type AuditOptions, type AuditState, auditStateSchema, unaudited } from "./blocks/audit-state.js";
export { clarify } from "./blocks/clarify.js";
export { type CommitOutcome, commitAndPush, releaseWork } from "./blocks/commit-and-push.js";
export type { CommitOptions } from "./blocks/commit-change.js";
export { consult } from "./blocks/consult.js";
export { type Delivered, type DeliverOptions, deliver } from "./blocks/deliver.js";
export { type Design, designSchema, scopeOf, widenDesign } from "./blocks/design.js";
export { type DesignOptions, draftDesign } from "./blocks/draft-design.js";
// Blocks, in the order that a change meets them
export { ensureBranch } from "./blocks/ensure-branch.js";
export { type Executed, type ExecuteOptions, executePlan } from "./blocks/execute-plan.js";
export { describeKeptWork, isLanding } from "./blocks/kept-work.js";
export type { OpenPullRequest } from "./blocks/offer-push.js";
export { type Requirements, requested, requirementsSchema } from "./blocks/requirements.js";
// Around a run
export { ROLES } from "./blocks/roles.js";
export type { Stop } from "./blocks/stop.js";
export { type CandidateOptions, makeCandidate } from "./blocks/unblock.js";
export { gitStep, saveArtifact, type Workspace } from "./blocks/workspace.js";
export { jobHandlers } from "./jobs.js";
export { type Config, configSchema, readConfig } from "./project/config.js";
export { slugOf } from "./slim-task/naming.js";
export { chooseLanguage, requestOf } from "./slim-task/set-up.js";
export type { SlimTaskInput, SlimTaskResult } from "./slim-task/state.js";
export { createSlimTask, type SlimTaskOptions, slimTask } from "./slim-task/workflow.js";
export { unfinishedRun } from "./unfinished-run.js";
export { verifyCommit } from "./verify.js";
