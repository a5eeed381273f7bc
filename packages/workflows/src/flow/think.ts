import type { Steps } from "@gatewright/core";
import { planDiagram, planProblems, taskShape } from "@gatewright/dag";
import { listTree } from "@gatewright/git-guard";
import { z } from "zod";
import { consult, gitStep, workspaceFor } from "../blocks/index.js";
import { blocks, bullets, chart, code, list, offer, prose, section, text } from "../text/index.js";
import { afterStage } from "./cards.js";
import { findingOf, numberedList } from "./describe.js";
import { discuss } from "./discuss.js";
import { isStop, type Outcome } from "./outcome.js";
import { addFindings } from "./plan-files.js";
import { thinkPrompt } from "./planning-prompts.js";
import type { Unplanned } from "./state.js";
import { askUntilClear, picked } from "./typed-answers.js";
import { wordsFor } from "./words.js";

const SKILL = /^\.(claude|agents)\/skills\/[^/]+\/SKILL\.md$/;

const partSchema = taskShape.pick({ id: true, dependsOn: true }).extend({ summary: z.string() });

const thoughtsSchema = z.object({
  parts: z.array(partSchema).superRefine((tasks, context) => {
    for (const message of planProblems({ tasks })) context.addIssue({ code: "custom", message });
  }),
  risks: z.array(z.string()).default([]),
  resources: z.array(z.string()).default([]),
  strategy: z.string().min(1),
  skills: z.array(z.string()).default([]).describe("The paths of the listed skills that apply"),
  panel: z.array(z.string().min(1)).default([]),
});

const withPanel = thoughtsSchema.extend({ panel: z.array(z.string().min(1)).length(3) });

/** The skills that an agent named, by path or by folder. Any that it made up are left out. */
const skillsAmong = (available: string[], named: string[]) =>
  available.filter((path) => named.some((name) => name === path || name === path.split("/")[2]));

/** Stage 2. `redo` is what the person wants done differently. */
export async function think(steps: Steps, given: Unplanned): Promise<Outcome<Unplanned | { redo: string }>> {
  const { options, settings, base } = given;
  const say = wordsFor(settings.language);
  const { think: words } = say.flow;
  const available = await gitStep(steps, "skills", async (repo) =>
    (await listTree(repo, base.tree)).files.filter((path) => SKILL.test(path)),
  );
  const thought = await consult(steps.scope("thinker"), workspaceFor(given), {
    role: "thinker",
    tier: "strong",
    thinkingTokens: options.thinkingTokens,
    prompt: thinkPrompt(given, available),
    output: options.discuss ? withPanel : thoughtsSchema,
  });
  if (thought.status !== "done") return thought;
  const { parts, risks, resources, strategy, panel } = thought.output;
  const skills = await confirmSkills(steps.scope("matches"), given, skillsAmong(available, thought.output.skills));
  if (isStop(skills)) return skills;

  const after = (ids: string[]) => (ids.length > 0 ? ` (${say.design.after} ${ids.map(code).join(", ")})` : "");
  const thinking = blocks(
    section(
      words.parts,
      list(parts.map(({ id, summary, dependsOn }) => `${code(id)}: ${text(summary)}${after(dependsOn)}`)),
      options.mermaid && (await steps.step("diagram", () => chart(planDiagram(parts)))),
    ),
    section(say.design.risks, bullets(risks)),
    section(words.resources, bullets(resources)),
    section(words.strategy, prose(strategy)),
    section(words.skills, list(skills.map(code))),
  );
  const discussed = options.discuss
    ? await discuss(steps.scope("discussion"), given, { panel, thinking })
    : { synthesis: "" };
  if (isStop(discussed)) return discussed;

  const brief = blocks(thinking, section(words.synthesis, prose(discussed.synthesis)));
  const { option, text: redo } = await afterStage(steps, given, {
    stage: "2",
    brief,
    more: offer(say, { redo: "required" }),
  });
  if (option !== "continue") return option === "redo" ? { redo } : option;
  return addFindings(steps.scope("findings"), { ...given, skills }, findingOf(say, "2", brief));
}

async function confirmSkills(steps: Steps, { settings }: Unplanned, skills: string[]): Promise<string[] | "abort"> {
  if (skills.length < 2) return skills;
  const say = wordsFor(settings.language);
  return askUntilClear(steps, {
    card: {
      kind: "skills",
      title: say.flow.think.skillsTitle,
      body: numberedList(skills.map(code)),
      subject: { skills },
      options: offer(say, { "use-all": true, pick: "required", "use-none": true, abort: true }),
    },
    hint: say.flow.pickFrom(skills.length),
    read: (option, typed) => (option === "pick" ? picked(skills, typed) : option === "use-all" ? skills : []),
  });
}
