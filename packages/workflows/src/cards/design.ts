import { criticalPath, layers, type PlanTask } from "@gatewright/dag";
import type { Design } from "../blocks/design.js";
import type { Requirements } from "../blocks/requirements.js";
import type { Messages } from "../text/en.js";
import { blocks, bullets, code, list, pathList, prose, section, table, text } from "../text/markdown.js";
import { numbered, offer } from "./options.js";

export function questionCard(
  say: Messages,
  question: { text: string; options: string[]; recommended?: number },
  series?: [number, number],
) {
  const labels = question.options.map((label, index) =>
    index + 1 === question.recommended ? say.requirements.recommended(label) : label,
  );
  return {
    kind: "question",
    title: question.text,
    body: series ? say.requirements.question(...series) : "",
    subject: question,
    options: [...numbered(labels), ...offer(say, { other: "required", enough: series !== undefined, abort: true })],
  };
}

/** Requirements as Markdown, without the request itself. */
export function describeRequirements({ requirements: say }: Messages, requirements: Requirements): string {
  const { summary, acceptance, assumptions, decisions } = requirements;
  const answers = decisions.map(({ question, answer }) => (question ? `${text(question)} → ` : "") + text(answer));
  return blocks(
    section(say.heading, prose(summary)),
    section(say.acceptance, bullets(acceptance)),
    section(say.assumptions, bullets(assumptions)),
    section(say.decisions, list(answers)),
  );
}

export function requirementsCard(say: Messages, requirements: Requirements) {
  return {
    kind: "requirements",
    title: say.requirements.title,
    body: describeRequirements(say, requirements),
    subject: requirements,
    options: offer(say, { approve: true, clarify: "required", abort: true }),
  };
}

/** One runner serves all three modes. The name only tells a person how much is going on. */
const modeOf = ({ length }: readonly PlanTask[]) => (length === 1 ? "single" : length <= 3 ? "fan-out" : "workflow");

/** A design as Markdown: its approach, risks, impact table, commands and tasks. */
export function describeDesign(messages: Messages, design: Design): string {
  const say = messages.design;
  const { plan, impact } = design;
  const stated = (items: string[]) => bullets(items) || say.unstated;
  const rows = impact.map(({ action, path, reason }) => [messages.actions[action], code(path), text(reason)]);
  return blocks(
    section(say.goal, prose(plan.goal ?? "")),
    section(say.approach, prose(design.approach)),
    section(say.breaking, stated(design.breakingChanges)),
    section(say.risks, stated(design.risks)),
    section(say.rollback, prose(design.rollback) || say.defaultRollback),
    section(say.impact, table([messages.change, messages.path, messages.reason], rows)),
    section(
      say.commands,
      list([
        `${say.setup}: ${plan.setup ? code(plan.setup) : messages.none}`,
        `${say.checks}: ${plan.checks?.map(code).join(", ") || say.noChecks}`,
      ]),
    ),
    section(say.tasks, describeTasks(messages, design)),
  );
}

function describeTasks({ design: say }: Messages, { plan: { tasks }, ordered }: Design): string {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const labelled = (label: string, items: string[] = []) =>
    items.length > 0 && `${label} ${items.map(code).join(", ")}`;
  const describe = ({ id, objective = "", files = [], dependsOn, commands }: PlanTask) => {
    const details = [files.map(code).join(", "), labelled(say.after, dependsOn), labelled(say.mayRun, commands)];
    return `${code(id)}: ${text(objective)} (${details.filter(Boolean).join("; ")})`;
  };
  const longest = criticalPath(tasks);
  return blocks(
    say.mode(modeOf(tasks), Math.ceil(longest.minutes), longest.ids.map(code).join(" → ")),
    ...layers(tasks).map((ids, index) =>
      blocks(`**${say.layer(index + 1)}**`, list(ids.flatMap((id) => byId.get(id) ?? []).map(describe))),
    ),
    ...ordered.map(({ before, after, path }) => say.ordered(code(before), code(after), code(path))),
  );
}

/** The user's own edits to files that a design may change. */
export interface UsersEdits {
  uncommitted: string[];
  /** Marked assume-unchanged or skip-worktree. */
  hidden: string[];
}

/** The user's own edits in scope, as Markdown. Empty if there are none. */
export function describeEdits({ design: say }: Messages, { uncommitted, hidden }: UsersEdits): string {
  return blocks(
    uncommitted.length > 0 && section(say.mine, say.mineNote, pathList(uncommitted)),
    hidden.length > 0 && section(say.hidden, say.hiddenNote, pathList(hidden)),
  );
}

export function designCard(say: Messages, design: Design, { mine, graph }: { mine: UsersEdits; graph: string }) {
  const { tasks } = design.plan;
  return {
    kind: "design",
    title: say.design.title,
    body: blocks(describeDesign(say, design), graph, describeEdits(say, mine)),
    subject: { ...design, layers: layers(tasks), mode: modeOf(tasks), ...mine },
    options: offer(say, { approve: true, "include-mine": mine.uncommitted.length > 0, abort: true }),
  };
}
