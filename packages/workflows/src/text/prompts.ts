import type { Plan, PlanTask } from "@gatewright/dag";
import type { Requirements } from "../blocks/requirements.js";
import { inLanguage, material } from "./briefing.js";
import { blocks } from "./markdown.js";

export function clarifierPrompt(given: { known: Requirements; mayAsk: boolean; language?: string }): string {
  const { request, decisions, summary } = given.known;
  return blocks(
    `Someone has asked for a change to the repository in your folder. Before anyone designs it, make sure that we know what they want. You can read the code, and should: never ask what the repository can tell you.`,
    `Look for gaps in this order: the goal, the scope, how they will judge that it is done, technical constraints, and assumptions that they may not know they are making. A gap matters only if a wrong guess would mean building the wrong thing. For anything smaller, make the sensible choice and list it under "assumptions", where they can object.`,
    given.mayAsk
      ? `If the goal, the scope or the acceptance is still unsettled, put the one most useful question in "question", with 2 to 4 concrete answers to choose from. If those three are settled, leave "question" out.`
      : `No more questions can be asked. Leave "question" out, and turn whatever is still open into assumptions.`,
    `Either way, give your best "summary" of the change, "acceptance" criteria that someone could check, and the "assumptions". If the design will need a look at separate parts of the code, name up to three under "explore".`,
    material("The request", request),
    material("The summary so far", summary),
    material("What they have told us since", decisions),
    inLanguage(given.language),
  );
}

export function explorerPrompt(given: { requirements: Requirements; focus?: string; language?: string }): string {
  return blocks(
    `A colleague is about to design the change below, and has asked you to scout the repository in your folder first. Change nothing.`,
    `Find the code that the change will touch, the helpers and patterns that it should reuse, the tests that cover it, and anything that it may conflict with. Report what you saw, with paths and names, in few enough words that all of it gets read. Leave the design to them.`,
    material("The change", given.requirements),
    material("Your part of the search", given.focus),
    inLanguage(given.language),
  );
}

export function plannerPrompt(given: {
  requirements: Requirements;
  findings: string[];
  commands: Pick<Plan, "setup" | "checks">;
  unfinished?: Plan;
  previous?: unknown;
  feedback?: string;
  finished?: string[];
  language?: string;
}): string {
  return blocks(
    `Design the change below for the repository in your folder, and split it into tasks. Read whatever you need, and change nothing. Your design will be reviewed, and then each task goes to a different engineer, who sees only the overall approach and their own task.`,
    `What makes a plan work here:
- Use as few tasks as the change needs. One is fine. Split where parts can be built at the same time, or are too much for one sitting.
- "files" is a hard boundary: a task that touches anything else is stopped. List every path that it will add, change or delete, tests and docs included, exactly and from the root. Where names can't be foreseen, list the folder, ending in "/". Keep tasks' files apart where you can, since tasks that overlap run one after the other.
- A task starts from the repository plus the tasks that it depends on, and sees no others. Put in "dependsOn" all that it needs and nothing more, and state shared names and signatures in the objectives.
- Engineers can run the checks, and no other command unless it is in their task's "commands".
- Fill in "approach", "breakingChanges", "risks", "rollback" and "impact" honestly and briefly, with no placeholders. Put paths that must not change under "untouchable".`,
    material("The requirements, as approved", given.requirements),
    ...given.findings.map((findings) => material("What a scout found", findings)),
    material(
      "The setup and check commands (give your own only where these are missing, or you are asked to)",
      given.commands,
    ),
    material(
      "The person's own plan. Keep its tasks, ids and order, and fill in only what is missing",
      given.unfinished,
    ),
    material("The previous design", given.previous),
    material("Tasks that are finished. Return them unchanged, and put any correction in a new task", given.finished),
    material("What is to be changed. Keep the rest as it is, and return the whole design", given.feedback),
    inLanguage(given.language),
  );
}

export function implementerPrompt(given: {
  plan: Plan;
  task: PlanTask;
  approach?: string;
  clarifications?: string;
  commands: string[];
  language?: string;
}): string {
  const { plan, task } = given;
  const others = plan.tasks.filter(({ id }) => id !== task.id);
  // A brief must not grow with the plan, so a large one names only the neighbours.
  const nearby = others.length <= 30 ? others : others.filter(({ id }) => task.dependsOn.includes(id)).slice(0, 30);
  return blocks(
    `You are building one task of an approved plan. Your folder holds the repository, with the work of the tasks that yours depends on. Read the code around your task and the repository's own guidance (CLAUDE.md, AGENTS.md) first, and write as its maintainers would. An independent reviewer will judge the result by the code alone.`,
    material("Your task", task.objective ?? task.id),
    material("It is done when", task.acceptance),
    material("The only files that you may add, change or delete (a path ending in / is a folder)", task.files),
    material("Never to be touched", plan.untouchable),
    material("Commands that you may run. The checks may still fail where other tasks are missing", given.commands),
    material("The goal of the whole plan", plan.goal),
    material("Acceptance criteria of the whole plan", plan.acceptance),
    material("What is wanted, and the approach", given.approach),
    material("Clarifications", given.clarifications),
    material(
      "Other people's tasks. Do none of their work",
      nearby.map(({ id, objective }) => ({ id, objective })),
    ),
    `Leave your work in the folder, and don't commit it. What you changed is measured from the files. Answer with the status "done" and a short summary; "failed" and why, if it can't be done within these files; or "needs-decision", with the question as the summary and 2 to 4 "options", if you meet a choice that only the person who asked can make.`,
    inLanguage(given.language),
  );
}

/** What is added to a brief for another attempt. */
export const afterFailure = (problem: string) => material("An earlier attempt was dropped. What went wrong", problem);

export const afterReview = (feedback: string) =>
  material(
    "An earlier attempt, whose work is in the folder, was not accepted. Go on from there, and put this right",
    feedback,
  );

export const afterDecision = (question: string, decision: string) =>
  material("An earlier attempt, whose work is in the folder, stopped to ask. Go on from there", { question, decision });

export function documentReviewerPrompt(given: { document: string; language?: string }): string {
  return blocks(
    `The document below is about to be handed to engineers as the statement of their task, and a person has approved what it says. Your folder holds the repository as it is before the change. Change nothing.`,
    `Read it for three things only: parts that contradict each other, wording that two competent engineers would build differently, and omissions that would stop the work. Report an issue only if it would lead to the wrong thing being built. Brevity, style and designs that you would have preferred are not issues. Set "pass" to true if there are none.`,
    material("The document", given.document),
    inLanguage(given.language),
  );
}

export function documentFixerPrompt(given: { path: string; problems: string[]; language?: string }): string {
  return blocks(
    `A reviewer found problems in the task document named below, which is in your folder with the rest of the repository. A person has approved what it says, so you may only add lines: if any that is there now is changed or removed, your whole edit is dropped.`,
    `Add a short section of clarifications at its end, one for each problem that the document or the code can settle. Don't add requirements, files or tasks, and don't guess: leave a problem alone if only the person can settle it, and they will be asked. Change no other file.`,
    material("The document", given.path),
    material("The problems", given.problems),
    inLanguage(given.language),
  );
}
