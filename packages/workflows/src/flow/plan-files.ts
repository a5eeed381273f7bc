import type { Steps } from "@gatewright/core";
import { planDiagram } from "@gatewright/dag";
import { writeNotes } from "../blocks/index.js";
import { blocks, chart, prose, section } from "../text/index.js";
import { describePhases, type Status } from "./describe.js";
import { finishedPhases } from "./finished.js";
import type { Options } from "./options.js";
import type { Planned, Unplanned } from "./state.js";
import { wordsFor } from "./words.js";

/* task_plan.md, findings.md and progress.md. Under a strict plan, none is written until the plan has been approved. */

export const planFiles = ({ planDir }: Options) => ({
  plan: `${planDir}task_plan.md`,
  findings: `${planDir}findings.md`,
  progress: `${planDir}progress.md`,
});

/** Starts the files that are not there yet, and brings the plan and the findings up to date. */
export async function writePlanFiles<State extends Planned>(
  steps: Steps,
  given: State,
  waiting: Status = "pending",
): Promise<State> {
  const state = { ...given, written: given.design };
  const { settings, options, design } = state;
  const say = wordsFor(settings.language);
  const { files, plan } = say.flow;
  const paths = planFiles(options);
  const done = await finishedPhases(steps, design.plan);
  const content = blocks(
    `# ${files.plan}`,
    `> ${files.generated}`,
    section(say.design.goal, prose(design.plan.goal ?? "")),
    section(say.design.approach, prose(design.approach), await diagramOf(steps, state)),
    section(
      plan.phases,
      describePhases(say, design.plan, (id) => (done.has(id) ? "done" : waiting)),
    ),
  );
  await writeNotes(steps.scope("plan"), { path: paths.plan, content: `${content}\n` }, settings);
  if (given.written) return state;
  await writeNotes(steps.scope("progress"), { path: paths.progress, content: `# ${files.progress}\n\n` }, settings);
  return addFindings(steps.scope("findings"), state);
}

/** The plan's graph, if diagrams were asked for. */
export async function diagramOf(steps: Steps, { options, design }: Planned): Promise<string> {
  return options.mermaid ? steps.step("diagram", () => chart(planDiagram(design.plan.tasks))) : "";
}

export async function addFindings<State extends Unplanned>(
  steps: Steps,
  given: State,
  ...more: string[]
): Promise<State> {
  const state = { ...given, findings: [...given.findings, ...more] };
  const { settings, options, findings, written } = state;
  const content = `${blocks(`# ${wordsFor(settings.language).flow.files.findings}`, ...findings)}\n`;
  if (written || !options.strict) await writeNotes(steps, { path: planFiles(options).findings, content }, settings);
  return state;
}

/** Adds Markdown to `progress.md`. */
export function addProgress(steps: Steps, key: string, { settings, options }: Planned, content: string): Promise<void> {
  return writeNotes(steps.scope(key), { path: planFiles(options).progress, content, append: true }, settings);
}
