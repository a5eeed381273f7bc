import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describeError, fence, ifExists, type Steps } from "@gatewright/core";
import { planProblems } from "@gatewright/dag";
import { ownerFolder, type Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { confirm, drawTasks, editsInScope, finishedTasks, gitStep, takeBase } from "../blocks/index.js";
import { blocks, code, describeDesign, describeEdits, offer, section, table } from "../text/index.js";
import { describePhases } from "./describe.js";
import { problemsIn, qualities, WEIGHTS } from "./plan.js";
import { diagramOf, planFiles, writePlanFiles } from "./plan-files.js";
import { flowPlanSchema, type Planned, type toApprove } from "./state.js";
import { wordsFor } from "./words.js";

type ToApprove = z.infer<typeof toApprove>;

/** What the plan's card came to: the plan is `approved`, is to be drafted or scored `again`, or was `misedited`. */
type Ruling = { status: "approved" | "again" | "misedited"; state: ToApprove } | "abort";

const fileIn = (repo: Repository) => join(ownerFolder(repo), "plan.yaml");

/** Stage 3's card, with a file beside it that the person may edit. Any edit voids the answer. */
export async function approvePlan(steps: Steps, { problem, ...given }: ToApprove): Promise<Ruling> {
  const { settings, options, design, score } = given;
  const say = wordsFor(settings.language);
  const { plan: words } = say.flow;
  const state = options.strict || problem ? given : await writePlanFiles(steps.scope("at-once"), given);
  const file = await gitStep(steps, "file", async (repo) => {
    await mkdir(dirname(fileIn(repo)), { recursive: true, mode: 0o700 });
    if (!problem)
      await writeFile(fileIn(repo), (await import("yaml")).stringify(design.plan, { aliasDuplicateObjects: false }));
    return fileIn(repo);
  });
  const mine = await editsInScope(steps, state);
  const reasons = options.planReview ? [] : reasonsForReview(state);
  const marks = qualities.map((name) => [words.marks[name], `${WEIGHTS[name]}%`, String(score?.marks[name])]);
  const usable = problem === undefined;
  const card = {
    kind: "plan",
    title: usable ? words.title(score?.total ?? 0) : words.invalid,
    body: blocks(
      problem ? fence(problem) : describeDesign(say, design),
      usable && ((await diagramOf(steps, state)) || (await drawTasks(steps, design.plan))),
      usable && section(words.phases, describePhases(say, design.plan)),
      usable && section(words.score, table(["", "", "/10"], marks)),
      usable && describeEdits(say, mine),
      reasons.length > 0 && words.suggested(reasons.map((reason) => words.suggestions[reason]).join(", ")),
      words.editHere(code(file)),
    ),
    subject: { ...design, ...mine, score, file, problem, reviewSuggested: reasons },
    options: offer(say, {
      approve: usable,
      "include-mine": usable && mine.uncommitted.length > 0,
      review: usable && reasons.length > 0,
      edit: true,
      revise: "required",
      abort: true,
    }),
  };
  const unedited = { plan: design.plan };
  const read = (at: Steps) => gitStep(at, "plan", async (repo) => (await readEdits(fileIn(repo))) ?? unedited);
  const answer = await confirm(steps, {
    content: (problem ? await read(steps.scope("shown")) : unedited) as Edits,
    card,
    read,
  });
  if (answer.status === "changed") return withEdits(state, answer.content);

  const { option, text } = answer;
  if (option === "abort") return option;
  if (option === "revise") return { status: "again", state: { ...state, change: text } };
  if (option === "edit") return withEdits(state, await read(steps.scope("edited")));
  const include = option === "include-mine" ? mine.uncommitted : [];
  // The card may have been open for hours. But finished phases, and a consent to include edits, hold for one base only.
  const fixed = include.length > 0 || (await finishedTasks(steps, "finished", design.plan)).length > 0;
  const base = fixed ? state.base : await takeBase(steps, "base", settings);
  const approved = {
    ...state,
    base,
    include,
    options: { ...options, planReview: options.planReview || option === "review" },
  };
  return { status: "approved", state: await writePlanFiles(steps.scope("approved"), approved) };
}

type Edits = { plan: unknown } | { problem: string };

async function readEdits(file: string): Promise<Edits | undefined> {
  const bytes = await ifExists(readFile(file));
  try {
    const plan: unknown =
      bytes && (await import("yaml")).parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return bytes && { plan: JSON.parse(JSON.stringify(plan)) };
  } catch (error) {
    return { problem: describeError(error).message };
  }
}

function withEdits(state: Planned, edits: Edits): Ruling {
  const misedited = (problem: string) => ({ status: "misedited" as const, state: { ...state, problem } });
  if ("problem" in edits) return misedited(edits.problem);
  const { data: plan, error } = flowPlanSchema.safeParse(edits.plan);
  if (!plan) return misedited(z.prettifyError(error));
  const untouchable = Object.values(planFiles(state.options));
  const problems = [...planProblems({ ...plan, untouchable }), ...problemsIn(plan, state)];
  if (problems.length > 0) return misedited(problems.join("\n"));
  // The table is made again from the plan, so that a file which the person took out does not stay in scope.
  const paths = new Set(plan.tasks.flatMap(({ files = [] }) => files));
  const impact = state.design.impact.filter(({ path, action }) => action !== "untouchable" && paths.has(path));
  return { status: "again", state: { ...state, design: { ...state.design, plan, impact, ordered: [] } } };
}

function reasonsForReview({ options, design: { plan } }: Planned) {
  const reasons = {
    modules: new Set(plan.modules).size >= 3,
    technology: plan.technologyChoice,
    risk: plan.sensitive,
    phases: plan.tasks.length >= 5,
    deep: options.suggestReview,
  };
  return (Object.keys(reasons) as (keyof typeof reasons)[]).filter((name) => reasons[name]);
}
