import { blocks, inLanguage, material } from "../text/index.js";
import type { Alignment } from "./align-file.js";
import type { Context } from "./context-file.js";
import type { TaskType } from "./wording.js";

const NO_REGRESSION = "The named existing tests and checks still pass";
const STYLE = "The change passes the linter and keeps to the code style";

/** The criteria that each type of task must have, with what each is to pin down. */
export const TEMPLATES: Record<TaskType, Record<string, string>> = {
  "security-fix": {
    vulnerability_closed: "A named attack, which works today, fails",
    no_new_exposure: "The same weakness is not reachable by another path, and nothing secret is logged",
    no_regression: NO_REGRESSION,
  },
  "bug-fix": {
    bug_resolved: "The steps that show the bug today give the stated right result",
    regression_test: "A test fails without the fix and passes with it",
    no_regression: NO_REGRESSION,
  },
  "add-tests": {
    coverage: "The named behaviours, edge cases and failures each have a test",
    tests_pass: "The new tests pass on every run, and fail when the behaviour is broken",
    style_compliant: STYLE,
  },
  refactor: {
    behavior_preserved: "Public behaviour is the same, shown by unchanged tests",
    structure_improved: "The stated gain, such as a duplicate removed, can be seen or counted",
    style_compliant: STYLE,
  },
  "new-feature": {
    functionality: "For stated inputs, the feature gives stated results",
    no_regression: NO_REGRESSION,
    style_compliant: STYLE,
  },
};

export function namerPrompt(given: { task: string; taken: string[]; longest: number; language: string }): string {
  return blocks(
    `Give the task below a name that its owner would recognise in a list a month from now. It also names a folder, so use at most ${given.longest} characters: letters, digits and hyphens, in the language "${given.language}". Say what the task is about, with no dates, numbers or codes. You need not read the repository.`,
    material("The task", given.task),
    material("Names that are taken", given.taken.slice(-200)),
  );
}

export function contextPrompt(given: {
  task: string;
  files: string[];
  known: Context;
  feedback?: unknown;
  language: string;
}) {
  return blocks(
    `A colleague is about to agree with the person who asked for the task below on exactly what it means. Find out what they need to know from the repository in your folder, and change nothing.`,
    given.files.length > 0
      ? `The task names its files, so keep it short: read those, and sample the style from them and one or two neighbours.`
      : `Find the modules and files that the task will touch, and the patterns that they follow. Then sample the style from several of those files.`,
    `Describe the style as it is, not as it should be, and concretely enough to follow: it will be binding for the change.`,
    material("The task", given.task),
    material("The files that it names", given.files),
    material("What is known so far", given.known),
    material("What the person found wrong with the last attempt. Look into this above all", given.feedback),
    inLanguage(given.language),
  );
}

export function alignerPrompt(given: {
  task: string;
  context: Context;
  type: TaskType | null;
  failure?: string;
  previous?: Alignment;
  feedback?: unknown;
  language: string;
}): string {
  return blocks(
    `Turn the task below into an agreement that its owner can confirm at a glance, and that a stranger could later hold the finished work to. Your folder holds the repository. Read what you need, and change nothing.`,
    `- "task_goal" is one sentence: the outcome, not the steps.
- "acceptance_criteria" has 3 to 5 entries, each with a snake_case name. Each description is specific (it names the behaviour), measurable (it has a result or a number), achievable in this repository, relevant to the goal, time-bound (it says at what point it must hold, such as before the commit) and verifiable (it says which command or action shows it). "Works correctly" is none of those.
- "in_scope" is what will be done. "out_of_scope" is what a keen engineer might be tempted to do as well, and must not.
- "always_do" needs no asking, "ask_first" needs the owner's word, and "never_do" is forbidden. What is out of scope, committing secrets and skipping lint are added to "never_do" for you.`,
    material("The task", given.task),
    material("Its context, and the code style that is locked for it", given.context),
    given.type &&
      material(
        `Criteria that a ${given.type} task must have. Use these names, and make each concrete`,
        TEMPLATES[given.type],
      ),
    material("Why an earlier attempt at the work failed. The agreement must rule that out", given.failure),
    material("The last version of the agreement", given.previous),
    material("What the person found wrong with it. Keep the rest", given.feedback),
    inLanguage(given.language),
  );
}
