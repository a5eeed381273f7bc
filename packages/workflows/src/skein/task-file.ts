import { z } from "zod";
import { languageSchema } from "../text/index.js";

/* The shape of `.skein/task/<id>/task.json`. Times are seconds since 1970, and estimates are an agent's minutes. */

export const TASKS = ".skein/task";
export const ARCHIVE = `${TASKS}/archive`;
export const BOARD = ".skein/task.html";

const CODE = /^([a-z]{1,2}|task|tsk|sub|subtask|step|item|job|issue|ticket|story)(-?\d+)+[a-z]?$/;

/** Any id that can name a task's folder, which is all that is asked of a task that exists. */
export const taskIdSchema = z
  .string("Give a task's id")
  .trim()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u, "An id is a kebab-case slug, such as order-export")
  .refine((id) => id.toLowerCase() !== "archive", "That name is taken by the archive");

export const newIdSchema = z
  .string()
  .trim()
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, "An id is a kebab-case slug, such as order-export")
  .max(60)
  .refine((id) => id !== "archive", "That name is taken by the archive")
  .refine(
    (id) => id.length > 1 && !CODE.test(id),
    "An id says what the task is, as order-export does. It is not a code",
  );

const STATUSES = {
  pending: ["待处理", "todo"],
  running: ["运行中", "进行中", "active", "in-progress", "in_progress", "in progress"],
  checking: ["检查中", "check"],
  done: ["已完成", "completed", "complete", "finished"],
  failed: ["失败"],
};

export type Status = keyof typeof STATUSES;

/** One of the five statuses, or else the word as it was written, which counts as unfinished. */
const status = z
  .string()
  .nullish()
  .transform((given) => {
    const word = given?.trim().toLowerCase() || "pending";
    return (
      Object.entries(STATUSES).find(([name, others]) => name === word || others.includes(word))?.[0] ?? given ?? ""
    );
  });

/** Sets the status of a task or a subtask as it is in the file, in the language that it was written in. */
export function setStatus(raw: Record<string, unknown>, to: Status): void {
  const chinese = to === "running" && !("sid" in raw) ? "进行中" : STATUSES[to][0];
  raw.status = /\p{Script=Han}/u.test(String(raw.status)) ? chinese : to;
}

const name = z.union([z.string(), z.number()], "Give a text").transform(String);
const names = z
  .union([z.array(name), z.string().transform((one) => (one.trim() ? [one] : []))], "Give a list of texts")
  .nullish()
  .transform((given) => given ?? []);
const number = z
  .union(
    [
      z.number().nonnegative(),
      z
        .string()
        .trim()
        .regex(/^\d+(\.\d+)?$/)
        .transform(Number),
    ],
    "Give a number",
  )
  .nullish()
  .transform((given) => given ?? undefined);
// A time is only shown, so one in some other form is no reason to refuse a task.
const time = z.number().optional().catch(undefined);
const words = z
  .string()
  .nullish()
  .transform((given) => given ?? "");

const subtaskSchema = z
  .object({
    ...{ sid: name, name: words, depends_on: names, acceptance: names, 验收: names, commands: names },
    ...{ status, estimate: number, started: time, finished: time },
  })
  .transform(({ 验收, acceptance, ...subtask }) => ({ ...subtask, acceptance: [...acceptance, ...验收] }));

export const taskFileSchema = z.object({
  ...{ id: name, name: words, desc: words, status, deps: names, contracts: names, estimate: number },
  subtasks: z
    .array(subtaskSchema)
    .nullish()
    .transform((given) => given ?? []),
  tier: z.enum(["standard", "heavy"]).optional().catch(undefined),
  /** That of the run that planned it. */
  language: languageSchema.optional().catch(undefined),
  /** The breaking changes that a person consented to. */
  breaking: names.catch([]),
  /** `digest` is the seal of the documents that were grilled and confirmed. */
  grill: z.object({ digest: z.string() }).optional().catch(undefined),
  started: time,
  finished: time,
});

/** A task of the registry, with its statuses in English whatever its file uses. */
export type SkeinTask = z.output<typeof taskFileSchema>;

export const now = () => Math.floor(Date.now() / 1000);

type Timed = { started?: number; finished?: number; subtasks?: Timed[] };

/** The minutes that agents have spent on a task or a subtask, if that is known. */
export function actualMinutes({ started, finished, subtasks = [] }: Timed): number | undefined {
  const parts = subtasks.flatMap((subtask) => actualMinutes(subtask) ?? []);
  if (parts.length > 0) return parts.reduce((sum, minutes) => sum + minutes);
  return started && finished && finished >= started ? (finished - started) / 60 : undefined;
}
