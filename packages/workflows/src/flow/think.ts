import type { Steps } from "@gatewright/core";
import { planDiagram, planProblems, taskShape } from "@gatewright/dag";
import { listTree } from "@gatewright/git-guard";
import { z } from "zod";
import { consult, consultAll, gitStep } from "../blocks/index.js";
import { blocks, chart, code, list, offer, prose, section, text } from "../text/index.js";
import { afterStage, askUntilClear, picked } from "./cards.js";
import { bullets, numberedList, stageName } from "./describe.js";
import { addFindings } from "./plan-files.js";
import { panelistPrompt, synthesisPrompt, thinkPrompt } from "./prompts.js";
import type { Unplanned } from "./state.js";
import { findingOf, isStop, type Outcome, workspaceFor } from "./understand.js";
import { wordsFor } from "./words.js";

const SKILL = /^\.(claude|agents)\/skills\/[^/]+\/SKILL\.md$/;

const partSchema = taskShape.pick({ id: true, dependsOn: true }).extend({ summary: z.string() });

const thoughtsSchema = (skills: string[]) =>
  z.object({
    parts: z.array(partSchema).superRefine((tasks, context) => {
      for (const message of planProblems({ tasks })) context.addIssue({ code: "custom", message });
    }),
    risks: z.array(z.string()),
    resources: z.array(z.string()),
    strategy: z.string().min(1),
    skills: z.array(z.string().refine((path) => skills.includes(path), "Give the path of a listed skill")).default([]),
    panel: z.array(z.string().min(1)).length(3),
  });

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
    output: thoughtsSchema(available),
  });
  if (thought.status !== "done") return thought;
  const { parts, risks, resources, strategy, panel } = thought.output;
  const skills = await confirmSkills(steps.scope("matches"), given, [...new Set(thought.output.skills)]);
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
  return addFindings(steps.scope("findings"), { ...given, skills }, findingOf(stageName(say, "2"), brief));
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

async function discuss(
  steps: Steps,
  state: Unplanned,
  { panel, thinking }: { panel: string[]; thinking: string },
): Promise<Outcome<{ synthesis: string }>> {
  const say = wordsFor(state.settings.language);
  const roles = await askUntilClear(steps.scope("panel"), {
    card: {
      kind: "panel",
      title: say.flow.think.panelTitle,
      body: bullets(panel),
      subject: { roles: panel },
      options: offer(say, { continue: true, "change-roles": "required", abort: true }),
    },
    hint: say.flow.think.threeRoles,
    read(option, typed) {
      const named = option === "continue" ? panel : typed.split(/[,;，、；\n]/).flatMap((role) => role.trim() || []);
      return named.length === 3 ? named : undefined;
    },
  });
  if (isStop(roles)) return roles;

  const rounds: { role: string; position?: string }[][] = [];
  for (const key of ["first", "second"]) {
    const questions = roles.map((role) => ({
      role: "panelist",
      prompt: panelistPrompt(state, { role, thinking, first: rounds[0] }),
      output: z.object({ position: z.string().min(1) }),
    }));
    const round = await consultAll(steps.scope(key), workspaceFor(state), questions);
    if (round.status !== "done") return round;
    rounds.push(roles.map((role, index) => ({ role, ...round.outputs[index] })));
  }
  const summed = await consult(steps.scope("synthesis"), workspaceFor(state), {
    role: "moderator",
    tier: "strong",
    prompt: synthesisPrompt(state, rounds),
    output: z.object({ synthesis: z.string().min(1) }),
  });
  return summed.status === "done" ? summed.output : summed;
}
