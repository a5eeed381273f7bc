import type { Evidence, Iteration } from "../blocks/index.js";
import { blocks, material } from "../text/index.js";
import type { Phase } from "./plan-schema.js";
import { ending, theTask } from "./planning-prompts.js";
import type { Planned } from "./state.js";

/* The prompts of stages 4 to 5.7. */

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
    material(
      "Its tests. The command will be run afterwards, and must fail if only these files are changed",
      phase.tests,
    ),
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
      : `The work in your folder fails its checks. Find the cause of one failing command, and make the one change that gets that command to pass.`,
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
