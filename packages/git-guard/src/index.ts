export {
  addWorktree,
  type BranchPolicy,
  branchProblem,
  isProtected,
  listBranches,
  newBranchProblem,
  removeWorktree,
  switchToNewBranch,
} from "./branch.js";
export {
  addIgnores,
  type Candidate,
  candidateSchema,
  includeEdits,
  moveCandidate,
  type Separated,
  separate,
} from "./candidate.js";
export { appendIgnores, notIgnored, pathInCheckout, writeCheckoutFile } from "./checkout-files.js";
export { branchDiff, readCommit } from "./commits.js";
export { countLines, exportPatch, unifiedDiff } from "./diff.js";
export { openEditFolder, ownerFolder, readEditFolder } from "./edit-folder.js";
export { type Guard, type GuardedChange, type GuardOptions, guard, type Rejected } from "./guard.js";
export { type HookRefusal, runMessageHooks } from "./hooks.js";
export { type Landed, land } from "./land.js";
export { ownStore } from "./own-store.js";
export type { Parcel } from "./parcel.js";
export { type Landing, type LandingOptions, type Obstacle, planLanding } from "./plan-landing.js";
export { runPreCommit } from "./pre-commit.js";
export { type Outgoing, outgoing, type PushOptions, push } from "./push.js";
export { releaseOwner } from "./release.js";
export {
  assertReady,
  openRepository,
  operationInProgress,
  type Repository,
  type RepositoryOptions,
} from "./repository.js";
export { checkScope, type Violation, withoutViolations } from "./scope-check.js";
export { openSlot, type Slot, type SlotOptions, type SlotSetup } from "./slot.js";
export { type CleanUp, cleanSlots } from "./slot-pool.js";
export {
  type Head,
  hiddenEdits,
  nestedRepositories,
  objectIdSchema,
  readHead,
  requireCommit,
  resolveCommit,
  type Snapshot,
  snapshot,
  snapshotRef,
  snapshotSchema,
} from "./snapshot.js";
export { type StoreWithTreesOptions, storeWithTrees } from "./store-with-trees.js";
export { type TreePlace, type TreeRemote, treeRemote } from "./tree-remote.js";
export { addFiles, applyChanges, changesBetween, hasRoom, listTree, readTreeFile, type TreePair } from "./trees.js";
