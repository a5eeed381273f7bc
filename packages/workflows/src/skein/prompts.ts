import type { Decision } from "../blocks/index.js";
import { blocks, inLanguage, material } from "../text/index.js";
import { type Folder, grilledContent } from "./folder.js";
import type { Brief, Planning, Untriaged } from "./state.js";
import { doneSubtasks } from "./subtasks.js";

const inFolder = ({ task, documents, research }: Folder) =>
  blocks(
    material("The task", { name: task.name, desc: task.desc, contracts: task.contracts }),
    material("prd.md", documents.prd),
    material("design.md", documents.design),
    material("implement.md", documents.implement),
    ...research.map(({ notes }) => material("A researcher's notes", notes)),
  );

export const triagePrompt = ({ request, decisions, id, settings }: Untriaged, active: object[], used: string[]) =>
  blocks(
    `Size up the request below, so that it gets as much planning as it needs and no more. Look at the repository in your folder, and change nothing. Report facts: the tier follows from them.`,
    `- Give "spot" only if you have found the one place to change, with how many lines the change will take.
- List the "subsystems" that it changes. Folders of one feature, with its tests and docs, are one subsystem.
- It is "breaking" if existing callers, stored data or users would have to change.
- Under "tasks", give one task, unless the request holds several pieces that could each be delivered alone. Then give each its own, those that others need first, with explicit "deps". Estimate an agent's minutes, not a person's.
- If it is more of an active task, name that in "continues", and say whether you are "sure". If you are not, the person is asked, so still give the task that it would be if it is new.
- Under "research", put up to three questions about the code whose answers would make for a better discussion with the person.`,
    material("The request", request),
    material("What the person has said about it", decisions),
    material("It belongs to the task with this id, so give that one task only", id),
    material("The active tasks", active),
    material("Ids that are taken", used.slice(0, 300)),
    inLanguage(settings.language),
  );

export const researchPrompt = ({ request, settings }: Planning, question: string) =>
  blocks(
    `A task is being planned, and the question below has to be answered first. Find the answer in the repository in your folder, and change nothing.`,
    `Your notes will be read by whoever plans, challenges and builds the task. Lead with the answer, give paths and names as evidence, and keep what you saw apart from what you infer. Leave the decisions to them.`,
    material("The question", question),
    material("The request behind it", request),
    inLanguage(settings.language),
  );

export const brainstormPrompt = (
  { request, settings }: Planning,
  folder: Folder,
  { decisions, understood, mayAsk }: { decisions: Decision[]; understood?: Brief; mayAsk: boolean },
) =>
  blocks(
    `You are working out, with the person who asked, what the task below should be. Your answer becomes its PRD. Read the repository in your folder, never ask what it can tell you, and change nothing.`,
    `Settle these in order: the goal, its value, the boundary, the non-goals, acceptance, and the trade-offs. Note any invariant that the change must not break under "contracts". If there are documents already, they may hold the person's own edits: keep all that they say unless the request or a later answer changes it.`,
    mayAsk
      ? `If one of the six is open and only the person can settle it, ask the one most useful "question", with concrete options. Either way, give your best account of all six.`
      : `No more questions can be asked. Give your best account of all six, and put what you had to assume among the trade-offs.`,
    material("The request", request),
    inFolder(folder),
    material("Your last account", understood),
    material("What the person has said, in order", decisions),
    inLanguage(settings.language),
  );

export const plannerPrompt = ({ breaking }: Planning, folder: Folder, usual: string) =>
  blocks(
    usual,
    `Each task is a subtask here. Give each a kebab-case id, its own "acceptance", and "estimateMinutes" of an agent's time. List its files one by one or by folder, with no globs. Set "complex" if the design has decisions that deserve a document of their own. Only then do implementers see your "approach", so otherwise put all that they need in the objectives. If implement.md exists, it may hold the person's own edits: keep its subtasks and ids unless what they have said since calls for a change.`,
    breaking !== "no" &&
      `This is a breaking refactor. Find every caller and change them all in this plan. Leave no shim, alias or compatibility layer. List what breaks under "breakingChanges".`,
    inFolder(folder),
    material(
      "Commands that its subtasks may run so far. Keep those that are still needed",
      grilledContent(folder).commands,
    ),
    !folder.documents.implement && material("The subtasks that are registered so far", folder.task.subtasks),
    material(
      "Subtasks whose work is in the repository already. Leave them out, depend on none, and give further work a new id",
      doneSubtasks(folder.task),
    ),
  );

export const AXES = {
  need: "Real need: does this solve the problem that the person has, or only the one that they named?",
  boundaries: "Boundaries: is it clear what is in and out, and what happens at the edges and on bad input?",
  assumptions: "Assumptions: what is taken for granted, and does the code bear it out?",
  scheduling: "Scheduling: does each subtask wait for all that it needs and nothing else, and does the graph match?",
  acceptance: "Acceptance: could each criterion be checked, and could all pass while the person is unhappy?",
  failure: "Likeliest failure: if this goes wrong, how, and does the plan do anything about that?",
  excess: "Excess: what could be cut with no loss?",
};

export type Axis = keyof typeof AXES;

export const grillPrompt = ({ request, accepted, settings }: Planning, folder: Folder, axes: Axis[]) =>
  blocks(
    `Grill the drafts below before anyone builds from them. You did not write them, and agreeing is no help. Check their claims against the repository in your folder, and change nothing.`,
    axes.length === 1
      ? `This is a heavy task, so each axis has a griller of its own. Dig into yours until you have a concrete case that breaks the drafts, or are sure that there is none.`
      : `Go through every axis. Under each, list its real weaknesses, or none.`,
    axes.map((axis) => `- "${axis}". ${AXES[axis]}`).join("\n"),
    `The person must rule on each weakness, so give only those that could change the outcome, each once and three at most on an axis, with a concrete fix. Under "contracts", add any invariant that the change must keep and that is not listed yet.`,
    material("The request", request),
    inFolder(folder),
    material("Risks that the person has accepted. Don't raise them again", accepted),
    inLanguage(settings.language),
  );

/** What every implementer of a task is told, beside its own subtask. */
export const background = (folder: Folder) =>
  blocks(
    inFolder({ ...folder, documents: { ...folder.documents, implement: "" } }),
    folder.task.contracts.length > 0 && "The contracts must hold after your work, and each is audited.",
    folder.task.breaking.length > 0 && "This is a breaking refactor. Change callers outright, and leave no shims.",
  );
