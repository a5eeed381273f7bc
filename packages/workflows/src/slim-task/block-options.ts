import type { Artifact } from "@gatewright/core";
import { workspaceOf } from "../blocks/approve-design.js";
import type { AuditOptions } from "../blocks/audit-state.js";
import { scopeOf } from "../blocks/design.js";
import type { ExecuteOptions } from "../blocks/execute-plan.js";
import { describeDesign, describeRequirements } from "../cards/design.js";
import { messagesFor } from "../text/language.js";
import { blocks } from "../text/markdown.js";
import { type Approved, auditFolder } from "./state.js";

/* How slim-task's state becomes the options of the shared blocks. */

export function executeOptionsOf(state: Approved): Omit<ExecuteOptions, "perform"> {
  const { settings, requirements, design } = state;
  const { schedule, concurrency, language } = settings;
  // A brief has the plan's criteria already, but a planner may have left out some that the person confirmed.
  const acceptance = requirements.acceptance.filter((criterion) => !design.plan.acceptance?.includes(criterion));
  const approach = blocks(
    describeRequirements(messagesFor(language), { ...requirements, acceptance }),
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
