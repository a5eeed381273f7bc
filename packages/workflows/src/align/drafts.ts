import { maskInStep } from "@gatewright/audit";
import { isSimplifiedChinese, type Steps } from "@gatewright/core";
import { snapshotSchema } from "@gatewright/git-guard";
import { z } from "zod";
import { type Aborted, consult, gitStep } from "../blocks/index.js";
import { findPlaceholders } from "../text/index.js";
import {
  type Alignment,
  alignIdSchema,
  alignmentSchema,
  type Context,
  register,
  takenIds,
  writeContext,
} from "./files.js";
import { alignerPrompt, contextPrompt, namerPrompt, TEMPLATES } from "./prompts.js";
import { taskTypeOf } from "./wording.js";
import { wordsFor } from "./words.js";

/* The three things that align asks an agent for: a name, the context and the alignment itself. */

const LONGEST_ID = 10;

export const feedbackSchema = z.object({ part: z.enum(["goal", "criteria", "boundary", "style"]), text: z.string() });

export const stateSchema = z.object({
  id: z.string(),
  task: z.string(),
  language: z.string(),
  base: snapshotSchema,
  failure: z.string().optional(),
  /** How often the run may still explore by itself. */
  explorations: z.number(),
  previous: alignmentSchema.optional(),
  feedback: feedbackSchema.optional(),
});

export type State = z.infer<typeof stateSchema>;

export async function nameTask(steps: Steps, state: Omit<State, "id">): Promise<string | Aborted> {
  const { task, language } = state;
  const taken = await gitStep(steps, "taken", takenIds);
  const id = alignIdSchema
    .refine((name) => [...name].length <= LONGEST_ID, `Use at most ${LONGEST_ID} characters`)
    .refine((name) => !isSimplifiedChinese(language) || /\p{Script=Han}/u.test(name), "Name it in Chinese");
  const prompt = namerPrompt({ task, taken, longest: LONGEST_ID, language });
  // The pattern's Unicode classes are beyond what some model APIs take in a schema.
  const output = z.object({ id: z.string().pipe(id) });
  const named = await consult(steps.scope("name"), state, { role: "namer", tier: "fast", prompt, output });
  if (named.status !== "done") return named;
  const description = await maskInStep(steps, "description", task);
  return gitStep(steps, "register", (repo) => register(repo, named.output.id, { description, longest: LONGEST_ID }));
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
  const call = { role: "explorer", prompt: contextPrompt({ ...state, known, files }), output: foundSchema };
  const found = await consult(steps.scope("explorer"), state, {
    ...call,
    tier: files.length > 0 ? "fast" : "standard",
  });
  if (found.status !== "done") return found;
  const { task_related, code_style } = await maskInStep(steps, "masked", found.output);
  const parts = {
    task_related: { ...task_related, files: [...new Set([...files, ...task_related.files])] },
    code_style,
  };
  const renew = feedback ? ["task_related", ...(feedback.part === "style" ? ["code_style"] : [])] : [];
  return gitStep(steps, "written", (repo) => writeContext(repo, id, parts, renew).then(() => undefined));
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
    task_goal: filled.refine((goal) => !/\n|[.!?]\s+\p{Lu}|[。！？]./u.test(goal), "Give one sentence"),
    acceptance_criteria: criteria,
    in_scope: z.array(filled).min(1),
    out_of_scope: z.array(filled),
    always_do: z.array(filled),
    ask_first: z.array(filled),
    never_do: z.array(filled),
  });
}

export async function draftAlignment(steps: Steps, state: State, context: Context): Promise<Alignment | Aborted> {
  const type = taskTypeOf(state.task);
  const prompt = alignerPrompt({ ...state, context, type });
  const output = draftSchema(type ? Object.keys(TEMPLATES[type]) : []);
  const drafted = await consult(steps.scope("aligner"), state, { role: "aligner", tier: "strong", prompt, output });
  if (drafted.status !== "done") return drafted;
  const { task_goal, acceptance_criteria, in_scope, out_of_scope, always_do, ask_first } = drafted.output;
  const never_do = [
    ...new Set([...out_of_scope, ...drafted.output.never_do, ...wordsFor(state.language).align.neverDo]),
  ];
  return maskInStep(steps, "masked", {
    task_id: state.id,
    task_goal,
    task_type: type,
    acceptance_criteria,
    boundary: { in_scope, out_of_scope },
    behavior_spec: { always_do, ask_first, never_do },
    code_style_follow: context.code_style,
  });
}
