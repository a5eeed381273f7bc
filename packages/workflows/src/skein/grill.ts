import { describeError, fence, GatewrightError, type Steps } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { type Aborted, consultAll, type Decision, gitStep, sealOf, workspaceFor } from "../blocks/index.js";
import { blocks, offer, prose, section } from "../text/index.js";
import { type Folder, grilledContent, readFolder } from "./folder.js";
import { AXES, type Axis, grillPrompt } from "./prompts.js";
import { updateTask } from "./registry.js";
import { type Grilled, type Planning, stopped, texts } from "./state.js";
import { setSubtasks } from "./subtasks.js";
import { planIn } from "./task-plan.js";
import { wordsFor } from "./words.js";

const ALL_AXES = Object.keys(AXES) as Axis[];

const weaknessSchema = z.object({ weakness: z.string().trim().min(1), fix: z.string().trim().min(1) });

type Weakness = z.infer<typeof weaknessSchema> & { axis: Axis };

/** Every axis must be there, so that none can be passed over in silence. */
const findingsOn = (axes: Axis[]) =>
  z.object({
    axes: z.object(Object.fromEntries(axes.map((axis) => [axis, z.array(weaknessSchema).max(3).nullable()]))),
    contracts: texts,
  });

type Outcome = { status: "stood" | "redraft"; state: Grilled } | { status: "again" } | Aborted;

/** Has the drafts challenged along seven axes, and the person rule on each weakness. `again` follows a repair by hand. */
export async function grill(steps: Steps, state: Planning): Promise<Outcome> {
  const say = wordsFor(state.settings.language);
  const folder = await gitStep(steps, "folder", (repo) => readDrafts(repo, state.id));
  if ("problem" in folder) {
    const { option } = await steps.gate("documents-invalid", {
      title: say.skein.invalidTitle,
      body: fence(folder.problem),
      subject: folder,
      options: offer(say, { recheck: true, abort: true }),
    });
    return option === "abort" ? stopped(state) : { status: "again" };
  }

  const shares = state.tier === "heavy" ? ALL_AXES.map((axis) => [axis]) : [ALL_AXES];
  const questions = shares.map((axes) => ({
    role: "griller",
    tier: "strong" as const,
    prompt: grillPrompt(state, folder, axes),
    output: findingsOn(axes),
  }));
  const found = await consultAll(steps.scope("grillers"), workspaceFor(state), questions);
  if (found.status !== "done") return found;
  const weaknesses = ALL_AXES.flatMap((axis) =>
    found.outputs.flatMap(({ axes }) => axes[axis] ?? []).map((weakness) => ({ axis, ...weakness })),
  );
  const open = weaknesses.filter(({ weakness }) => !state.accepted.includes(weakness));
  const ruled = await ruleOn(steps, state, open);
  if (ruled.status !== "done") return ruled;

  return {
    status: ruled.changes.length > 0 ? "redraft" : "stood",
    state: {
      ...state,
      seal: sealOf(grilledContent(folder)),
      accepted: [...state.accepted, ...ruled.accepted],
      contracts: [...new Set([...state.contracts, ...found.outputs.flatMap(({ contracts }) => contracts)])],
      decisions: [...state.decisions, ...ruled.changes],
      grills: state.grills + 1,
    },
  };
}

/** The folder, once `task.json` has followed any edits to `implement.md`. Or else what is wrong with it. */
async function readDrafts(repo: Repository, id: string): Promise<Folder | { problem: string }> {
  try {
    const { tasks } = await planIn(await readFolder(repo, id));
    await updateTask(repo, id, (raw) => setSubtasks(raw, tasks));
    return await readFolder(repo, id);
  } catch (error) {
    if (!GatewrightError.is(error)) throw error;
    return { problem: describeError(error).message };
  }
}

async function ruleOn(
  steps: Steps,
  state: Planning,
  weaknesses: Weakness[],
): Promise<{ status: "done"; accepted: string[]; changes: Decision[] } | Aborted> {
  const say = wordsFor(state.settings.language);
  const accepted: string[] = [];
  const changes: Decision[] = [];
  for (const [index, subject] of weaknesses.entries()) {
    const { axis, weakness, fix } = subject;
    const { option, text } = await steps.gate<"fix" | "accept" | "drop" | "abort">(`weakness-${index + 1}`, {
      kind: "weakness",
      needsPerson: true,
      title: say.skein.weaknessTitle(index + 1, weaknesses.length, say.skein.axes[axis]),
      body: blocks(prose(weakness), section(say.skein.suggestion, prose(fix))),
      subject,
      options: [
        { id: "fix", label: say.options.mend, text: "optional" },
        { id: "accept", label: say.options["accept-risk"] },
        ...offer(say, { drop: true, abort: true }),
      ],
    });
    if (option === "abort") return stopped(state);
    if (option === "accept") accepted.push(weakness);
    if (option === "drop") changes.push({ answer: `${weakness} → ${say.options.drop}` });
    if (option === "fix") changes.push({ answer: `${weakness} → ${text.trim() || fix}` });
  }
  return { status: "done", accepted, changes };
}
