import { describeError, fence, GatewrightError, type Steps } from "@gatewright/core";
import { z } from "zod";
import { type Aborted, confirm, consultAll, type Decision, gitStep, sealOf } from "../blocks/index.js";
import { blocks, code, list, offer, prose, section, text } from "../text/index.js";
import { pathsOf, planIn, readDocuments } from "./documents.js";
import { readFolder } from "./draft.js";
import { AXES, type Axis, grillPrompt } from "./prompts.js";
import { addContract, setSubtasks, updateTask } from "./registry.js";
import { type Planning, workspaceFor } from "./state.js";
import { now } from "./task-file.js";
import { wordsFor } from "./words.js";

const ALL_AXES = Object.keys(AXES) as Axis[];

const weaknessesSchema = z.array(z.object({ weakness: z.string().min(1), fix: z.string().min(1) })).max(3);

/** Every axis must be there, so that none can be passed over in silence. */
const findingsOn = (axes: Axis[]) =>
  z.object({
    axes: z.object(Object.fromEntries(axes.map((axis) => [axis, weaknessesSchema]))),
    contracts: z.array(z.string().trim().min(1)).default([]),
  });

/** Where the grill leads: `on`, back to `redraft`, or round `again` because the documents are no longer those grilled. */
export type Grilled = { status: "on" | "redraft" | "again"; state: Planning & { seal: string } } | Aborted;

const stopped = (state: Planning) =>
  ({ status: "aborted", reason: wordsFor(state.settings.language).stopped.byChoice }) as const;

/** Has the drafts challenged along seven axes, and the person rule on each weakness. */
export async function grill(steps: Steps, given: Planning): Promise<Grilled> {
  const { id } = given;
  const say = wordsFor(given.settings.language);
  const folder = await readFolder(steps, "folder", id);
  const state = { ...given, seal: sealOf(folder.documents) };
  const problem = await gitStep(steps, "subtasks", async (repo) => {
    try {
      const { tasks } = await planIn(id, folder.documents);
      return await updateTask(repo, id, (raw) => setSubtasks(raw, tasks)).then(() => null);
    } catch (error) {
      if (GatewrightError.is(error)) return describeError(error).message;
      throw error;
    }
  });
  if (problem) {
    const card = { title: say.skein.invalidTitle, body: fence(problem), subject: { problem } };
    const { option } = await steps.gate("documents-invalid", {
      ...card,
      options: offer(say, { recheck: true, abort: true }),
    });
    return option === "abort" ? stopped(state) : { status: "again", state };
  }

  const shares = state.tier === "heavy" ? ALL_AXES.map((axis) => [axis]) : [ALL_AXES];
  const questions = shares.map((axes) => ({
    ...{ role: "griller", tier: "strong" as const },
    ...{ prompt: grillPrompt(state, folder, axes), output: findingsOn(axes) },
  }));
  const found = await consultAll(steps.scope("grillers"), workspaceFor(state), questions);
  if (found.status !== "done") return found;
  const weaknesses = ALL_AXES.flatMap((axis) =>
    found.outputs.flatMap(({ axes }) => (axes[axis] ?? []).map((each) => ({ axis, ...each }))),
  );

  const accepted = [...state.accepted];
  const changes: Decision[] = [];
  for (const [index, subject] of weaknesses.entries()) {
    const { axis, weakness, fix } = subject;
    const { option, text: words } = await steps.gate<"fix" | "accept" | "drop" | "abort">(`weakness-${index + 1}`, {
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
    else changes.push({ answer: `${weakness} → ${option === "drop" ? say.options.drop : words.trim() || fix}` });
  }
  const contracts = [...new Set([...state.contracts, ...found.outputs.flatMap((output) => output.contracts)])];
  const ruled = {
    ...state,
    accepted,
    contracts,
    decisions: [...state.decisions, ...changes],
    grills: state.grills + 1,
  };
  return { status: changes.length > 0 ? "redraft" : "on", state: ruled };
}

/** Puts each invariant found on the way to the person, and locks it into `task.json` before asking about the next. */
export async function lockContracts(steps: Steps, state: Planning): Promise<Aborted | undefined> {
  const say = wordsFor(state.settings.language);
  const { task } = await readFolder(steps, "folder", state.id);
  const open = state.contracts.filter((contract) => !task.contracts.includes(contract));
  for (const [index, contract] of open.entries()) {
    const at = steps.scope(`contract-${index + 1}`);
    const { option, text: own } = await at.gate("contract", {
      title: say.skein.contractTitle(index + 1, open.length),
      body: blocks(prose(contract), say.skein.contractNote),
      subject: { contract },
      options: offer(say, { lock: true, reword: "required", "skip-contract": true, abort: true }),
    });
    if (option === "abort") return stopped(state);
    if (option !== "skip-contract")
      await gitStep(at, "locked", (repo) => addContract(repo, state.id, option === "lock" ? contract : own));
  }
  return undefined;
}

/** The end of the grill: the person confirms the PRD, and that is recorded against the documents exactly as they are. */
export async function confirmPrd(steps: Steps, state: Planning & { seal: string }): Promise<Grilled> {
  const { id, accepted } = state;
  const say = wordsFor(state.settings.language);
  const { documents, task } = await readFolder(steps, "folder", id);
  if (sealOf(documents) !== state.seal) return { status: "again", state };
  const commands = task.subtasks.flatMap(({ sid, commands }) =>
    commands.map((command) => `${code(sid)} ${say.design.mayRun} ${code(command)}`),
  );
  const card = {
    kind: "prd",
    needsPerson: true,
    title: say.skein.confirmTitle,
    body: blocks(
      ...Object.values(documents).map((document) => document && fence(document, "markdown")),
      section(say.design.commands, list(commands)),
      section(say.skein.board.contracts, list(task.contracts.map(text))),
      section(say.skein.accepted, list(accepted.map(text))),
      say.skein.confirmNote(code(pathsOf(id).folder)),
    ),
    subject: { id, ...documents, contracts: task.contracts, accepted },
    options: offer(say, { confirm: true, rework: "required", abort: true }),
  };
  const read = (at: Steps) => gitStep(at, "documents", (repo) => readDocuments(repo, id));
  const answer = await confirm(steps, { content: documents, card, read });
  if (answer.status === "changed") return { status: "again", state };
  if (answer.option === "abort") return stopped(state);
  if (answer.option === "rework")
    return { status: "redraft", state: { ...state, decisions: [...state.decisions, { answer: answer.text }] } };
  await gitStep(steps, "recorded", (repo) =>
    updateTask(repo, id, (raw) => Object.assign(raw, { grill: { digest: answer.seal, confirmed: now(), accepted } })),
  );
  return { status: "on", state };
}
