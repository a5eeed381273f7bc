import { z } from "zod";
import { languageSchema } from "../text/index.js";

/* The shape of `.skein/task/<id>/task.json`. Times are seconds since 1970, and estimates are an agent's minutes. */

export const TASKS = ".skein/task";
export const ARCHIVE = `${TASKS}/archive`;
export const BOARD = ".skein/task.html";

/** No plan may touch the registry. */
export const UNTOUCHABLE = [".skein/"];

/** The other words for each status. The first is the one that is written to a file in Chinese. */
const STATUSES = {
  pending: ["待处理", "就绪", "todo", "ready"],
  running: ["运行中", "进行中", "active", "in-progress", "in_progress", "in progress"],
  checking: ["检查中", "收尾中", "check", "finishing"],
  done: ["已完成", "completed", "complete", "finished"],
  failed: ["失败"],
};

export type Status = keyof typeof STATUSES;

/** A task or a subtask as it is in the file, with any fields that gatewright does not know. */
export type Raw = Record<string, unknown>;

/** One of the five statuses, or else the word as it was written, which counts as unfinished. */
function statusOf(written: string): string {
  const word = written.normalize("NFKC").trim().toLowerCase() || "pending";
  const known = Object.entries(STATUSES).find(([name, others]) => name === word || others.includes(word));
  return known?.[0] ?? written;
}

/** Sets the status of a task or a subtask, in the language that it was written in. */
export function setStatus(raw: Raw, to: Status): void {
  const chinese = to === "running" && !("sid" in raw) ? "进行中" : STATUSES[to][0];
  raw.status = /\p{Script=Han}/u.test(String(raw.status)) ? chinese : to;
}

/** A field that may also be absent or null. */
const orElse = <Value, Fallback>(schema: z.ZodType<Value>, fallback: () => Fallback) =>
  schema.nullish().transform((given) => given ?? fallback());

const name = z.union([z.string(), z.number()], "Give a text").transform(String);
const oneName = z.string().transform((one) => (one.trim() ? [one] : []));
const nameList = z.union([z.array(name), oneName], "Give a list of texts");
const digits = z
  .string()
  .trim()
  .regex(/^\d+(\.\d+)?$/, "Give a number of minutes, such as 5")
  .transform(Number);

const words = orElse(name, () => "");
const names = orElse(nameList, (): string[] => []);
const status = words.transform(statusOf);
const estimate = orElse(z.union([z.number().nonnegative(), digits], "Give a number of minutes"), () => undefined);
// A time is only shown, so one in some other form is no reason to refuse a task.
const time = z.number().optional().catch(undefined);

const subtaskSchema = z
  .object({
    sid: name,
    name: words,
    depends_on: names,
    acceptance: names,
    验收: names,
    /** What its implementer may run, besides the checks. */
    commands: names,
    status,
    estimate,
    started: time,
    finished: time,
  })
  .transform(({ 验收, acceptance, ...subtask }) => ({ ...subtask, acceptance: [...acceptance, ...验收] }));

export const taskFileSchema = z.object({
  id: name,
  name: words,
  desc: words,
  status,
  deps: names,
  contracts: names,
  estimate,
  subtasks: orElse(z.array(subtaskSchema), () => []),
  tier: z.enum(["standard", "heavy"]).optional().catch(undefined),
  /** That of the run that planned it. */
  language: languageSchema.optional().catch(undefined),
  /** The plan's own `setup` and `checks`. Without them, the project's are used. */
  setup: orElse(z.string(), () => undefined),
  checks: orElse(nameList, () => undefined),
  untouchable: names,
  /** The breaking changes that a person consented to. */
  breaking: names.catch([]),
  /** `digest` is the seal of what was grilled and confirmed, and `accepted` the risks that the person took. */
  grill: z.object({ digest: z.string(), accepted: names }).optional().catch(undefined),
  /** The run of its last start, if that is kept in this repository. */
  run: z
    .string()
    .regex(/^\w[\w-]*$/)
    .optional()
    .catch(undefined),
  started: time,
  finished: time,
});

/**
 * A task of the registry, with its statuses in English whatever its file uses. One that no process is building any more
 * is `waiting` on a card, `interrupted`, or `stopped` for good.
 */
export type SkeinTask = z.output<typeof taskFileSchema>;

export const now = () => Math.floor(Date.now() / 1000);

type Timed = { started?: number; finished?: number; subtasks?: Timed[] };

/** The minutes that agents have spent on a task or a subtask, if that is known. */
export function actualMinutes({ started, finished, subtasks = [] }: Timed): number | undefined {
  const parts = subtasks.flatMap((subtask) => actualMinutes(subtask) ?? []);
  if (parts.length > 0) return parts.reduce((sum, minutes) => sum + minutes);
  return started && finished && finished >= started ? (finished - started) / 60 : undefined;
}
