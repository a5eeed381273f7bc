import { blocks, inLanguage, material } from "../text/index.js";
import type { Phase } from "./plan-schema.js";
import type { Planned, Unplanned } from "./state.js";

/* The prompts of stages 1 to 3.6. */

export const theTask = ({ requirements: { request, summary, decisions } }: Unplanned) =>
  blocks(
    material("The task", summary || request),
    summary !== request && summary && material("As it was first put", request),
    material("What the person has decided", decisions),
  );

const known = (state: Unplanned) => blocks(theTask(state), material("Findings so far", state.findings.join("\n\n")));

export const ending = ({ settings }: Unplanned) => inLanguage(settings.language);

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
    `If there are three or more unknowns, or a decision has a clarity under 7, the person will be asked your "questions". Make each specific to this code, with 3 or 4 concrete options, and recommend one. Ask five at most, and otherwise none.`,
    theTask(state),
    ending(state),
  );

export const thinkPrompt = (state: Unplanned, skills: string[]) =>
  blocks(
    `Think the task below through before anyone plans it. Read the repository in your folder, and change nothing.`,
    `Break it into "parts" and say which depend on which. Name the "risks", the likeliest first. List the "resources" that it needs: libraries, services, data and existing code. Then choose a "strategy", and say what you turned down and why.`,
    state.options.discuss &&
      `For "panel", name the three roles whose disagreement would most improve this particular design.`,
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
    (state.options.tdd || state.options.codePlan) &&
      `Implementers will work test first, so put each phase's test files among its files.`,
    state.options.tdd &&
      `Give every coding phase its "tests". Their command will be run twice: with only those files changed, when it must fail, and with the whole phase done, when it must pass. So keep a behaviour's tests and its code in one phase. Where no test could fail that way, as in a refactor or where tests share a file with the code, say why under "untested" instead.`,
    material(`The named agents. Give each phase the "specialist" that suits it best, if one does`, specialists),
    material("Skills that implementers will follow", state.skills),
  );

/** What the planner is told when the person has edited `task_plan.md`, which code can't read back. */
export const editedByHand = ({ before, after }: { before: string; after: string }) =>
  blocks(
    `The person has edited the plan's document by hand. Carry every difference between these two versions into the design, in their own words where you can.`,
    material("The document as it was written", before),
    material("The document as they left it", after),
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
