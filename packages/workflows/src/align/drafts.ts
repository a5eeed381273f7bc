import { maskInStep } from "@gatewright/audit";
import { isSimplifiedChinese, type Steps } from "@gatewright/core";
import { z } from "zod";
import { type Aborted, consult, gitStep } from "../blocks/index.js";
import { findPlaceholders } from "../text/index.js";
import type { Alignment } from "./align-file.js";
import { type Context, writeContext } from "./context-file.js";
import { alignerPrompt, contextPrompt, namerPrompt, TEMPLATES } from "./prompts.js";
import type { State } from "./state.js";
import { alignIdSchema, LONGEST_ID, register, takenIds } from "./task-index.js";
import { isOneSentence, taskTypeOf } from "./wording.js";
import { wordsFor } from "./words.js";

/* The three things that align asks an agent for: a name, the context and the alignment itself. */

type Drafted<Result> = Promise<({ status: "done" } & Result) | Aborted>;

/** Has the task named, and registers it. */
export async function nameTask(steps: Steps, state: Omit<State, "id">): Drafted<{ id: string }> {
  const { task, language } = state;
  const taken = await gitStep(steps, "taken", takenIds);
  const id = alignIdSchema
    .refine((name) => [...name].length <= LONGEST_ID, `Use at most ${LONGEST_ID} characters`)
    .refine((name) => !isSimplifiedChinese(language) || /\p{Script=Han}/u.test(name), "Name it in Chinese");
  const prompt = namerPrompt({ task, taken, longest: LONGEST_ID, language });
  // The pipe keeps the pattern out of the JSON Schema, since some model APIs take no Unicode classes there.
  const output = z.object({
    id: z
      .string()
      .trim()
      .overwrite((name) => name.replace(/\s+/g, "-"))
      .pipe(id),
  });
  const named = await consult(steps.scope("name"), state, { role: "namer", tier: "fast", prompt, output });
  if (named.status !== "done") return named;
  const description = await maskInStep(steps, "description", task);
  const registered = await gitStep(steps, "register", (repo, { idempotencyKey }) =>
    register(repo, { wanted: named.output.id, description, key: idempotencyKey }),
  );
  return { status: "done", id: registered };
}

const described = (what: string) => z.string().trim().min(1).describe(what);

const foundSchema = z.object({
  task_related: z.object({
    modules: z.array(z.string()).default([]),
    files: z.array(z.string()).min(1).describe("The files that the task will change or add"),
    patterns: z.array(z.string()).default([]).describe("How the code around it does such things"),
  }),
  code_style: z.object({
    naming: described("How variables, functions, types and files are named"),
    indentation: described("Indentation, quotes and line length"),
    imports: described("How imports are written and ordered"),
    error_handling: described("How errors are raised and handled"),
  }),
});

/** Has the context looked up, and writes it. The style that is there stays locked unless the person faulted it. */
export async function findContext(
  steps: Steps,
  state: State,
  { known, files = [] }: { known: Context; files?: string[] },
): Promise<Aborted | undefined> {
  const { id, feedback } = state;
  const found = await consult(steps.scope("explorer"), state, {
    role: "explorer",
    tier: files.length > 0 ? "fast" : "standard",
    prompt: contextPrompt({ ...state, known, files }),
    output: foundSchema,
  });
  if (found.status !== "done") return found;
  const { task_related, code_style } = await maskInStep(steps, "masked", found.output);
  const parts = {
    task_related: { ...task_related, files: [...new Set([...files, ...task_related.files])] },
    code_style,
  };
  const renew = feedback ? ["task_related"] : [];
  if (feedback?.part === "style") renew.push("code_style");
  await gitStep(steps, "written", (repo) => writeContext(repo, id, parts, renew));
  return undefined;
}

const filled = z
  .string()
  .trim()
  .min(1)
  .refine((value) => findPlaceholders(value).length === 0, "Replace the placeholder with content");

function draftSchema(required: string[]) {
  const criteria = z
    .array(z.object({ name: z.string().regex(/^[a-z][a-z0-9_]*$/), description: filled }))
    .min(3)
    .max(5)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, "Give each its own name")
    .refine(
      (all) => required.every((wanted) => all.some(({ name }) => name === wanted)),
      `Include ${required.join(", ")}`,
    );
  return z.object({
    task_goal: filled.refine(isOneSentence, "Give one sentence"),
    acceptance_criteria: criteria,
    in_scope: z.array(filled).min(1),
    out_of_scope: z.array(filled).default([]),
    always_do: z.array(filled).default([]),
    ask_first: z.array(filled).default([]),
    never_do: z.array(filled).default([]),
  });
}

export async function draftAlignment(steps: Steps, state: State, context: Context): Drafted<{ alignment: Alignment }> {
  const type = taskTypeOf(state.task);
  const prompt = alignerPrompt({ ...state, context, type });
  const output = draftSchema(type ? Object.keys(TEMPLATES[type]) : []);
  const drafted = await consult(steps.scope("aligner"), state, { role: "aligner", tier: "strong", prompt, output });
  if (drafted.status !== "done") return drafted;
  const { task_goal, acceptance_criteria, in_scope, out_of_scope, always_do, ask_first } = drafted.output;
  const never_do = [
    ...new Set([...out_of_scope, ...drafted.output.never_do, ...wordsFor(state.language).align.neverDo]),
  ];
  const alignment = await maskInStep(steps, "masked", {
    task_id: state.id,
    task_goal,
    task_type: type,
    acceptance_criteria,
    boundary: { in_scope, out_of_scope },
    behavior_spec: { always_do, ask_first, never_do },
    code_style_follow: context.code_style,
  });
  return { status: "done", alignment };
}
