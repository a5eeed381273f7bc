import { type Artifact, inScope, type Steps } from "@gatewright/core";
import { assertReady, hiddenEdits, type Snapshot, snapshot, snapshotRef } from "@gatewright/git-guard";
import type { AuditOptions } from "../blocks/audit-state.js";
import { scopeOf } from "../blocks/design.js";
import type { ExecuteOptions } from "../blocks/execute-plan.js";
import { changedPaths, gitStep, type Workspace } from "../blocks/workspace.js";
import { describeDesign, describeRequirements } from "../cards/design.js";
import { messagesFor } from "../text/language.js";
import { blocks } from "../text/markdown.js";
import { type Approved, auditFolder, type Settings } from "./state.js";

/* How slim-task's state becomes the options of the shared blocks. */

const milliseconds = (seconds?: number) => seconds && seconds * 1000;

/** What the work starts from: the user's files as they are now, or the commit that the run was pointed at. */
export function takeBase(steps: Steps, key: string, { apart }: Settings): Promise<Snapshot> {
  return gitStep(steps, key, async (repo) => {
    if (apart) return snapshotRef(repo, apart.commit);
    await assertReady(repo);
    return snapshot(repo);
  });
}

/** The user's own edits to files that the design may change. */
export function editsInScope(steps: Steps, { settings, design, base }: Pick<Approved, "settings" | "design" | "base">) {
  const mayChange = inScope(scopeOf(design));
  return gitStep(steps, "edits-in-scope", async (repo, step) => ({
    uncommitted: (await changedPaths(repo, step, base.head.tree, base.tree)).filter(mayChange),
    hidden: settings.apart ? [] : await hiddenEdits(repo, mayChange),
  }));
}

export function workspaceOf({
  settings,
  design,
  base,
}: Approved): Workspace & Pick<AuditOptions, "timeoutMs" | "checkTimeoutMs"> {
  const { language, config } = settings;
  return {
    base,
    setup: design.plan.setup,
    copy: config.copy,
    language,
    timeoutMs: milliseconds(config.taskTimeoutSeconds),
    checkTimeoutMs: milliseconds(config.checkTimeoutSeconds),
  };
}

export function executeOptionsOf(state: Approved): ExecuteOptions {
  const { settings, requirements, design } = state;
  const { schedule, concurrency, language } = settings;
  const approach = blocks(
    describeRequirements(messagesFor(language), { ...requirements, acceptance: [] }),
    design.approach,
  );
  return { ...workspaceOf(state), approach, clarifications: state.clarifications, schedule, concurrency };
}

export function auditOptionsOf(state: Approved): AuditOptions {
  const { settings, requirements, design, clarifications } = state;
  const say = messagesFor(settings.language);
  const to: Artifact["to"] = [];
  if (!settings.apart) to.push("checkout");
  if (settings.config.evidence !== false) to.push("commit");
  return {
    ...workspaceOf(state),
    brief: {
      task: blocks(requirements.request, describeRequirements(say, { ...requirements, acceptance: [] })),
      design: blocks(describeDesign(say, design), clarifications),
      acceptance: [...new Set([...requirements.acceptance, ...(design.plan.acceptance ?? [])])],
    },
    scope: scopeOf(design),
    reports: { folder: auditFolder(settings.slug), to },
  };
}
