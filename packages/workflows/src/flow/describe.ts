import { fence } from "@gatewright/core";
import { layers } from "@gatewright/dag";
import { blocks, code, firstSentence, list, prose, section, text } from "../text/index.js";
import type { FlowPlan, Phase } from "./plan-schema.js";
import type { Stage } from "./stages.js";
import type { Words } from "./words.js";

export const stageName = ({ flow }: Words, stage: Stage) => flow.stage(stage, flow.stages[stage]);

export const numberedList = (items: readonly string[]) =>
  items.map((item, index) => `${index + 1}. ${item}`).join("\n");

/** A stage's brief as one section of `findings.md`. */
export const findingOf = (say: Words, stage: Stage, brief: string) =>
  section(stageName(say, stage), brief.replace(/^## /gm, "### "));

export type Status = keyof Words["flow"]["statuses"];

/** The numbered phases, each with its status, dependencies, parallel mark, standard and checklist. */
export function describePhases(say: Words, { tasks }: FlowPlan, statusOf: (id: string) => Status = () => "pending") {
  const { plan, statuses } = say.flow;
  const parallel = new Set(layers(tasks).flatMap((ids) => (ids.length > 1 ? ids : [])));
  const describe = (phase: Phase, index: number) => {
    const {
      id,
      objective = id,
      dependsOn,
      standard,
      specialist,
      checklist,
      edits,
      tests,
      untested,
      steps = [],
    } = phase;
    const status = statusOf(id);
    const items = checklist.length > 0 ? checklist : [objective];
    return blocks(
      `### ${plan.phase(index + 1)}: ${code(id)} ${text(firstSentence(objective))}`,
      list([
        `${plan.status}: ${statuses[status]}`,
        `${plan.dependsOn}: ${dependsOn.map(code).join(", ") || say.none}`,
        `${plan.parallel}: ${parallel.has(id) ? plan.yes : plan.no}`,
        standard && `${plan.standard}: ${text(standard)}`,
        specialist && `${plan.agent}: ${code(specialist)}`,
        tests && plan.tests(code(tests.command), tests.files.map(code).join(", ")),
        !tests && untested && `${plan.untested}: ${text(untested)}`,
        ...edits.map(
          ({ path, where, change, command, expected }) =>
            `${code(path)}, ${text(where)}: ${text(change)} (${code(command)} ${plan.expects} ${code(expected)})`,
        ),
      ]),
      items.map((item) => `* [${status === "done" ? "x" : " "}] ${text(item)}`).join("\n"),
      ...steps.map(({ kind, minutes, action, path, code: source }, step) =>
        blocks(
          `**${index + 1}.${step + 1}** (${plan.step(plan.stepKinds[kind], minutes)}) ${prose(action)} ${path ? code(path) : ""}`.trim(),
          source && fence(source),
        ),
      ),
    );
  };
  return blocks(...tasks.map(describe));
}
