import type { Evidence, Iteration } from "../blocks/index.js";
import { blocks, inLanguage, material } from "../text/index.js";
import type { Phase, Planned, Unplanned } from "./state.js";

const theTask = ({ requirements: { request, summary, decisions } }: Unplanned) =>
  blocks(
    material("The task", summary || request),
    summary !== request && summary && material("As it was first put", request),
    material("What the person has decided", decisions),
  );

const known = (state: Unplanned) => blocks(theTask(state), material("Findings so far", state.findings.join("\n\n")));

const ending = ({ settings }: Unplanned) => inLanguage(settings.language);

export const rewritePrompt = (state: Unplanned) =>
  blocks(
    `The task below is about to be planned and built by agents who can't ask what was meant. Your folder holds the repository. Change nothing.`,
    `Score its wording from 0 to 10, where 8 means that a capable stranger would build the right thing from it: the goal, the place in the code, the limits and the way to tell that it is done are all clear. Name its weaknesses. Then rewrite it to that standard, opening with one sentence that says what is wanted. Use names from the repository, and add no requirement that the person did not imply.`,
    theTask(state),
    ending(state),
  );

export const explorePrompt = (state: Unplanned) =>
  blocks(
    `Before the task below is planned, find out how much of it is still unknown. Read the repository in your folder, and change nothing.`,
    `Under "findings", report the code that it will touch, and the helpers, patterns and tests around that, with paths. Under "unknowns", list only what the repository can't tell you and a wrong guess would be costly. Under "decisions", list the key decisions, each with a "clarity" from 0 (anyone's guess) to 10 (settled).`,
    `If there are three or more unknowns, or a decision has a clarity under 7, the person will be asked your "questions". Make each specific to this code, with 3 or 4 concrete options, and recommend one.`,
    theTask(state),
    ending(state),
  );

export const thinkPrompt = (state: Unplanned, skills: string[]) =>
  blocks(
    `Think the task below through before anyone plans it. Read the repository in your folder, and change nothing.`,
    `Break it into "parts" and say which depend on which. Name the "risks", the likeliest first. List the "resources" that it needs: libraries, services, data and existing code. Then choose a "strategy", and say what you turned down and why. For "panel", name the three roles whose disagreement would most improve this particular design.`,
    skills.length > 0 && `Read the opening of each skill below, and list under "skills" those that really apply.`,
    known(state),
    material("The project's skills", skills),
    material("The plan so far", state.design),
    material("Why this is being thought through again. Question the approach itself", state.change),
    ending(state),
  );

export const panelistPrompt = (state: Unplanned, given: { role: string; thinking: string; first?: unknown }) =>
  blocks(
    `You are one of three people discussing how to do the task below. Speak only from your own role, and from what is in the repository in your folder. Change nothing.`,
    given.first
      ? `This is the second and last round. Answer the others: say where they changed your mind, where they are wrong and why, and what you now recommend.`
      : `This is the first round, and you have not heard the others. Give your position in a few paragraphs: what you would do, what worries you, and what the proposal overlooks.`,
    material("Your role", given.role),
    known(state),
    material("The proposal", given.thinking),
    material("The first round", given.first),
    ending(state),
  );

export const synthesisPrompt = (state: Unplanned, rounds: unknown) =>
  blocks(
    `Three people have discussed the task below in two rounds. Write the conclusion that the planner will work from: what they agree on, what they don't, and for each disagreement which way to go and why. Decide, and do not just report. Change nothing.`,
    known(state),
    material("The discussion", rounds),
    ending(state),
  );

export const plannerPrompt = (state: Unplanned, usual: string, specialists: object[]) =>
  blocks(
    usual,
    `Each task is a phase of the plan, and also needs a "checklist" and a completion "standard" that someone could check. An independent scorer will mark the plan for precision, completeness, verifiability, dependencies and bounded impact, and it needs 8 out of 10. When you revise a phase, keep its id.`,
    state.options.precise &&
      `This plan must be precise. Give every phase its "edits": the exact path, the lines or the signature, the change, and a command with text that its output will contain. Those commands will be run. Leave no placeholder anywhere.`,
    state.options.tdd && `Implementers will work test first, so put each phase's test files among its files.`,
    material(`The named agents. Give each phase the "specialist" that suits it best, if one does`, specialists),
    material("Skills that implementers will follow", state.skills),
  );

export const scorePrompt = (state: Planned) =>
  blocks(
    `Score the plan below, which you did not write. Engineers will each get one phase of it and nothing to ask. Check it against the repository in your folder, and change nothing.`,
    `Mark each of the five qualities from 0 to 10, where 8 means that you would hand it out as it is. A path that does not exist, or a standard that can't be checked, costs marks however well it reads. Under "improvements", say exactly what would raise each mark that is under 8.`,
    theTask(state),
    material("The plan", state.design),
    ending(state),
  );

export const reviewPrompt = (state: Planned) =>
  blocks(
    `Review the plan below with fresh eyes before it is built. You can read the repository in your folder. Edit nothing: the person decides what becomes of your notes.`,
    `Go through its architecture, edge cases, security, performance, assumptions (check them in the code) and whether each phase can really be executed as written. The verdict is APPROVED if you have no notes, APPROVED_WITH_NOTES if implementers can take your notes on board within the plan, and NEEDS_REVISION if the plan itself must change. Make each note stand alone.`,
    theTask(state),
    material("The plan", state.design),
    ending(state),
  );

export const refinePrompt = (state: Planned, phase: Phase) =>
  blocks(
    `Turn one phase of an approved plan into steps that an engineer can follow without deciding anything. Your folder holds the repository before any phase. Change nothing.`,
    `Each step takes 2 to 5 minutes. Work test first: begin with a failing test, and put a test before the code that passes it. Give the code of every test and code step in full, with no placeholders, and only in the phase's own files.`,
    material("The phase", phase),
    material("The whole plan", state.design.plan),
    theTask(state),
    ending(state),
  );

export const implementerPrompt = (
  { options, skills }: Planned,
  phase: Phase,
  given: { usual: string; handOff: string },
) =>
  blocks(
    given.usual,
    options.tdd &&
      `Work test first. For each behaviour, write a test, run it and see it fail, and only then write the least code that passes it. Name those tests in your summary.`,
    material("Your phase is complete when", phase.standard),
    material("Its checklist", phase.checklist),
    material("Its edits. Each command will be run afterwards", phase.edits),
    material("Its steps, in order", phase.steps),
    material("Read these skills first, and follow them", skills),
    material("What has been found out and done so far", given.handOff),
    `If the plan assumes something that turns out to be false, don't work around it: answer "failed" and say what you found.`,
  );

export const summaryPrompt = (state: Planned, phase: Phase, handOff: string, tokens: number) =>
  blocks(
    `The notes below are too long to hand to the engineer of the next phase. Cut them to under ${tokens} tokens. Keep every decision, path, name and warning that bears on this phase, letter for letter, and drop the reasoning that led to them.`,
    material("The phase", phase),
    material("The notes", handOff),
    ending(state),
  );

export const diagnosisPrompt = (state: Planned, phase: Phase, problems: string[]) =>
  blocks(
    `A phase of an approved plan has met a problem. Your folder holds the work as it stands. Find the cause, and change nothing.`,
    `It is a "slip" if the plan is sound and the work can be put right within the phase's files: then say how. It is a "wrong-assumption" if the plan takes something for granted that is not so: then say what, what is true instead, and which phases that affects. The second stops all work until the person has approved a new plan, so be sure.`,
    material("The problem", problems),
    material("The phase", phase),
    material("The whole plan", state.design.plan),
    ending(state),
  );

export const codeReviewPrompt = (state: Planned, phase: Phase, diff: string) =>
  blocks(
    `Review the code of one phase, just finished, before others build on it. Your folder holds the result. Change nothing.`,
    `Does it meet the phase's standard? Is it correct, also on unusual input and when things fail? Does it fit the code around it? List under "problems" only what has to change now, each with its place and its fix. Other phases' work is not missing from this one.`,
    state.options.tdd && `It was to be written test first, so new behaviour with no test is a problem.`,
    material("The phase", phase),
    material("Its diff", diff),
    ending(state),
  );

export const iterationPrompt = (state: Planned, evidence: Evidence, history: Iteration[]) =>
  blocks(
    evidence.verified
      ? `The work in your folder passes its checks. Make the one change that most improves it as an answer to the task below. If none is worth making, change nothing.`
      : `The work in your folder fails its checks. Find the cause of one failure, and make the one change that mends it.`,
    `The checks will then be run afresh, and your change is reverted unless they pass, or fail less with nothing newly broken. Never weaken a test or a check. Say in your summary, in one line, what you changed.`,
    theTask(state),
    material("What fails", evidence.problems),
    material("Earlier tries. Don't repeat one that was reverted", history),
    ending(state),
  );

/** It is the same in every round. All that changes is in the file. */
export const ralphPrompt = (state: Planned, progress: string) =>
  blocks(
    `The work in your folder does not yet pass its checks, and others have tried before you. First read the progress file named below, whose end has the latest failure and what has been tried. Then take the work as far as you can. What you leave stays for the next engineer.`,
    `Never weaken a test or a check. Say in your summary what you changed and what you learnt. You may end it with FLOW_COMPLETE if you believe that it is done, but only the checks decide.`,
    material("The progress file", progress),
    theTask(state),
    ending(state),
  );
