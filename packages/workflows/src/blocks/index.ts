export { type Config, configSchema, readConfig } from "../project/config.js";
export { editJsonFile, readJsonFile, readTextFile, whileLocked } from "../project/hand-files.js";
export { slugOf, typeOf } from "../project/naming.js";
export { chooseLanguage } from "../project/saved-choices.js";
export {
  approveDesign,
  drawTasks,
  editsInScope,
  type Project,
  projectSchema,
  widener,
  workspaceOf,
} from "./approve-design.js";
export { type Audited, type AuditOutcome, auditAndFix, type Intervention } from "./audit-and-fix.js";
export { type AuditOptions, type AuditState, auditStateSchema, unaudited } from "./audit-state.js";
export { deliverProject, executeProject, type HostParts, type Landing, landingSchema } from "./build-project.js";
export { askAbout, clarify } from "./clarify.js";
export { type CommitOutcome, commitAndPush, releaseWork } from "./commit-and-push.js";
export type { CommitOptions } from "./commit-change.js";
export { confirm, sealOf } from "./confirm.js";
export { type Ballot, consult, consultAll, vote } from "./consult.js";
export { type Delivered, type DeliverOptions, deliver } from "./deliver.js";
export { type Design, designSchema, scopeOf, widenDesign } from "./design.js";
export { type DesignOptions, draftDesign, type Planner } from "./draft-design.js";
export { ensureBranch } from "./ensure-branch.js";
export { type Executed, type ExecuteOptions, executePlan } from "./execute-plan.js";
export { askQuestion, interview, questionSchema } from "./interview.js";
export { type IterateOptions, type Iteration, iterate } from "./iterate.js";
export { describeKeptWork, isLanding } from "./kept-work.js";
export { writeNotes } from "./notes.js";
export type { OpenPullRequest } from "./offer-push.js";
export { oneAtATime } from "./one-at-a-time.js";
export { closePanes, openPane } from "./panes.js";
export { checkRequest, type Request, requestOf, requestShape } from "./request.js";
export { type Decision, decisionSchema, type Requirements, requested, requirementsSchema } from "./requirements.js";
export { reviewLoop } from "./review-loop.js";
export type { Performed, TaskAtHand, Worked } from "./run-task.js";
export { type Settings, settingsSchema, settle, takeBase, workspaceFor } from "./settings.js";
export { type Aborted, abortKeepingWork, type Stop } from "./stop.js";
export { type FinishedTask, finishedTasks } from "./task-memo.js";
export { type Rulings, ruleOnOldFailures } from "./triage-checks.js";
export { type CandidateOptions, makeCandidate } from "./unblock.js";
export { type Evidence, evidenceSchema, judged, verify } from "./verify.js";
export { gitStep, previewDiff, saveArtifact, type Workspace } from "./workspace.js";
