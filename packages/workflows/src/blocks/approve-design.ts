import { type CardOption, fence, inScope, type Scope, type Steps } from "@gatewright/core";
import { draw, type Plan, planDiagram } from "@gatewright/dag";
import { hiddenEdits, snapshotSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { designCard, type UsersEdits } from "../cards/design.js";
import { messagesFor } from "../text/language.js";
import { type Design, designSchema, scopeOf, widenDesign } from "./design.js";
import { settingsSchema } from "./settings.js";
import { type Aborted, abortKeepingWork, type Widened } from "./stop.js";
import { changedPaths, gitStep } from "./workspace.js";

/** Validates a `Project`. Extend it with a `design` whose plan has your own fields. */
export const projectSchema = z.object({
  settings: settingsSchema,
  design: designSchema,
  base: snapshotSchema,
  /** Paths whose uncommitted edits are to be committed too. */
  include: z.array(z.string()).default([]),
});

/** A design with all that it takes to build it. */
export type Project<P extends Plan = Plan> = Omit<z.infer<typeof projectSchema>, "design"> & { design: Design<P> };

const milliseconds = (seconds?: number) => seconds && seconds * 1000;

/** Where a project's agents and commands work, and how long they may take. */
export function workspaceOf({ settings: { language, config }, design, base }: Omit<Project, "include">) {
  return {
    base,
    setup: design.plan.setup,
    copy: config.copy,
    language,
    timeoutMs: milliseconds(config.taskTimeoutSeconds),
    checkTimeoutMs: milliseconds(config.checkTimeoutSeconds),
  };
}

/** The user's own edits to files that the design may change. */
export function editsInScope(steps: Steps, { settings, design, base }: Omit<Project, "include">): Promise<UsersEdits> {
  const mayChange = inScope(scopeOf(design));
  return gitStep(steps, "edits-in-scope", async (repo, step) => ({
    uncommitted: (await changedPaths(repo, step, base.head.tree, base.tree)).filter(mayChange),
    hidden: settings.apart ? [] : await hiddenEdits(repo, mayChange),
  }));
}

const MOST_DRAWN = 40;

/** A plan's graph as a block of text, with its critical path marked. Empty if it has no edges, or is too big to take in. */
export async function drawTasks(steps: Steps, { tasks }: Plan): Promise<string> {
  if (tasks.length > MOST_DRAWN || tasks.every(({ dependsOn }) => dependsOn.length === 0)) return "";
  const bare = tasks.map(({ id, dependsOn, estimateMinutes }) => ({ id, dependsOn, estimateMinutes }));
  return steps.step("graph", async () => fence(await draw(planDiagram(bare), "ascii", { columns: 80 })));
}

/**
 * Shows the `design` card, with any `more` options between approving and aborting. `include-mine` comes back as
 * `approve`, with the paths in `include`. It is offered where it applies, unless `mayInclude` is false.
 */
export async function approveDesign<Id extends string = never>(
  steps: Steps,
  project: Omit<Project, "include">,
  more: readonly CardOption<Id>[] = [],
  { mayInclude = true } = {},
): Promise<{ option: Id | "approve" | "abort"; text: string; include: string[] }> {
  const mine = await editsInScope(steps, project);
  const graph = await drawTasks(steps, project.design.plan);
  const card = designCard(messagesFor(project.settings.language), project.design, { mine, graph });
  const usual = card.options.filter(({ id }) => mayInclude || id !== "include-mine");
  const options = [...usual.slice(0, -1), ...more, ...usual.slice(-1)];
  const { option, text } = await steps.gate<Id | "approve" | "include-mine" | "abort">("design", { ...card, options });
  if (option === "include-mine") return { option: "approve", text, include: mine.uncommitted };
  return { option, text, include: [] };
}

/** What a block does when a person asks for a wider scope: it gets that approved, and goes on with it. */
export type Widen = (steps: Steps, widened: Widened) => Promise<{ status: "done"; scope: Scope } | Aborted>;

/** Widens a project through its design card, as often as it is asked to. `current` gives the project as it then is. */
export function widener<T extends Project>(first: T, how?: { mayInclude?: boolean }): { widen: Widen; current(): T } {
  let project = first;
  const { language } = first.settings;
  const widen: Widen = async (steps, widened) => {
    const design = widenDesign(project.design, widened, messagesFor(language).design.widened);
    const { option, include } = await approveDesign(steps, { ...project, design }, [], how);
    if (option === "abort") return abortKeepingWork(steps, language);
    project = { ...project, design, include: [...new Set([...project.include, ...include])] };
    return { status: "done", scope: scopeOf(design) };
  };
  return { widen, current: () => project };
}
