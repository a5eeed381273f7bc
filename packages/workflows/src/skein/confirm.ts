import { fence, type Steps } from "@gatewright/core";
import { type Aborted, confirm, gitStep, sealOf } from "../blocks/index.js";
import { blocks, bullets, code, list, offer, pathList, prose, section } from "../text/index.js";
import { type Folder, folderStep, grilledContent, pathsOf } from "./folder.js";
import { addContract, updateTask } from "./registry.js";
import { type Grilled, stopped } from "./state.js";
import { now } from "./task-file.js";
import { wordsFor } from "./words.js";

/* What the person settles once the drafts have stood up to the grill. */

/** Puts each invariant found on the way to the person, and locks it into `task.json` before asking about the next. */
export async function lockContracts(
  steps: Steps,
  state: Grilled,
): Promise<{ status: "done"; state: Grilled } | Aborted> {
  const say = wordsFor(state.settings.language);
  const { task } = await folderStep(steps, "folder", state.id);
  const declined = [...state.declined];
  const open = state.contracts.filter((contract) => !task.contracts.includes(contract) && !declined.includes(contract));
  for (const [index, contract] of open.entries()) {
    const at = steps.scope(`contract-${index + 1}`);
    const { option, text: reworded } = await at.gate("contract", {
      title: say.skein.contractTitle(index + 1, open.length),
      body: blocks(prose(contract), say.skein.contractNote),
      subject: { contract },
      options: offer(say, { lock: true, reword: "required", "skip-contract": true, abort: true }),
    });
    if (option === "abort") return stopped(state);
    if (option !== "lock") declined.push(contract);
    if (option === "skip-contract") continue;
    await gitStep(at, "locked", (repo) => addContract(repo, state.id, option === "lock" ? contract : reworded));
  }
  return { status: "done", state: { ...state, contracts: [], declined } };
}

type Confirmation = { status: "done"; hasDesign: boolean } | { status: "edited" } | { status: "rework"; text: string };

/** The end of the grill: the person confirms the PRD, and that is recorded against exactly what was grilled. */
export async function confirmPrd(steps: Steps, state: Grilled): Promise<Confirmation | Aborted> {
  const { id, accepted } = state;
  const folder = await folderStep(steps, "folder", id);
  const content = grilledContent(folder);
  if (sealOf(content) !== state.seal) return { status: "edited" };
  const read = async (at: Steps) => grilledContent(await folderStep(at, "folder", id));
  const answer = await confirm(steps, { content, card: prdCard(state, folder), read });
  if (answer.status === "changed") return { status: "edited" };
  if (answer.option === "abort") return stopped(state);
  if (answer.option === "rework") return { status: "rework", text: answer.text };
  await gitStep(steps, "recorded", (repo) =>
    updateTask(repo, id, (raw) => {
      raw.grill = { digest: answer.seal, confirmed: now(), accepted };
    }),
  );
  return { status: "done", hasDesign: content.design !== "" };
}

function prdCard({ id, accepted, settings }: Grilled, folder: Folder) {
  const say = wordsFor(settings.language);
  const content = grilledContent(folder);
  const { prd, design, implement, setup, checks, commands, untouchable } = content;
  const { contracts } = folder.task;
  const allowed = [
    `${say.design.setup}: ${setup === null ? say.skein.projectsOwn : code(setup)}`,
    `${say.design.checks}: ${checks === null ? say.skein.projectsOwn : checks.map(code).join(", ") || say.design.noChecks}`,
    ...commands.map(({ sid, command }) => `${code(sid)} ${say.design.mayRun} ${code(command)}`),
  ];
  return {
    kind: "prd",
    needsPerson: true,
    title: say.skein.confirmTitle,
    body: blocks(
      ...[prd, design, implement].map((document) => document && fence(document, "markdown")),
      section(say.design.commands, list(allowed)),
      section(say.skein.untouchable, pathList(untouchable)),
      section(say.skein.board.contracts, bullets(contracts)),
      section(say.skein.accepted, bullets(accepted)),
      say.skein.confirmNote(code(pathsOf(id).folder)),
    ),
    subject: { id, ...content, contracts, accepted },
    options: offer(say, { confirm: true, rework: "required", abort: true }),
  };
}
