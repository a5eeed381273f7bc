import { GatewrightError } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { editJsonFile, readJsonFile, sealOf } from "../blocks/index.js";

const FOLDER = ".lazygophers/tasks";

/** A task's id names its folder, so it can hold neither a separator nor a dot. */
export const alignIdSchema = z
  .string()
  .trim()
  .normalize()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}$/u, "Give letters, digits, hyphens and underscores, in any script");

const index = { path: `${FOLDER}/index.json`, schema: z.record(z.string(), z.unknown(), "It must map ids to tasks") };

export const takenIds = async (repo: Repository) => Object.keys((await readJsonFile(repo, index)) ?? {});

/** Adds a task to the index, under a numbered id if another run took this one meanwhile. Twice is harmless. */
export function register(
  repo: Repository,
  wanted: string,
  { description, longest }: { description: string; longest: number },
): Promise<string> {
  return editJsonFile(repo, index, (tasks) => {
    const others = Object.entries(tasks).filter(([, task]) => Object(task).run !== repo.owner);
    const taken = new Set(others.map(([id]) => id.toLowerCase()));
    let id = wanted;
    for (let number = 2; taken.has(id.toLowerCase()); number++) {
      id = [...wanted].slice(0, longest - String(number).length).join("") + number;
    }
    const now = Math.floor(Date.now() / 1000);
    tasks[id] = { id, status: "align", description, run: repo.owner, created_at: now, updated_at: now };
    return id;
  });
}

const contextSchema = z.looseObject({ task_related: z.unknown().optional(), code_style: z.unknown().optional() });

/** The two parts of `context.json`. People give them many shapes, so each is any JSON. */
export type Context = z.infer<typeof contextSchema>;

const contextFile = (id: string) => ({ path: `${FOLDER}/${id}/context.json`, schema: contextSchema });

export async function readContext(repo: Repository, id: string): Promise<Context> {
  const { task_related, code_style } = (await readJsonFile(repo, contextFile(id))) ?? {};
  return { task_related, code_style };
}

export function isFilled(part: unknown): boolean {
  if (typeof part === "string") return part.trim() !== "";
  return typeof part === "object" ? Object.values(part ?? {}).some(isFilled) : part !== undefined;
}

/** Fills the parts that are empty, and lays those named in `renew` over what is there. Everything else stays. */
export function writeContext(repo: Repository, id: string, found: Record<string, object>, renew: string[]) {
  return editJsonFile(repo, contextFile(id), (context) => {
    for (const [name, part] of Object.entries(found)) {
      const old = context[name];
      if (isFilled(old) && !renew.includes(name)) continue;
      const notes = isFilled(old) ? { notes: old } : {};
      context[name] = { ...(typeof old === "object" && !Array.isArray(old) ? old : notes), ...part };
    }
  });
}

const texts = z.array(z.string());

/** What the card shows, and a person confirms. */
export const alignmentSchema = z.object({
  task_id: z.string(),
  task_goal: z.string(),
  task_type: z.string().nullable(),
  acceptance_criteria: z.array(z.object({ name: z.string(), description: z.string() })),
  boundary: z.object({ in_scope: texts, out_of_scope: texts }),
  behavior_spec: z.object({ always_do: texts, ask_first: texts, never_do: texts }),
  code_style_follow: z.unknown(),
});

/** A task's goal, criteria, boundary, behaviour and style. */
export type Alignment = z.infer<typeof alignmentSchema>;

export const alignmentPath = (id: string) => `${FOLDER}/${id}/align.json`;

export const confirmedFile = (alignment: Alignment) =>
  `${JSON.stringify({ ...alignment, user_confirmed: true, digest: sealOf(alignment) }, null, 2)}\n`;

/** Reads a task's `align.json`. Throws unless it is exactly what a person confirmed. */
export async function readAlignment(repo: Repository, given: string): Promise<Alignment> {
  const id = alignIdSchema.safeParse(given).data;
  const path = id && alignmentPath(id);
  const file = path && (await readJsonFile(repo, { path, schema: z.looseObject({}) }));
  const again = `Confirm one with: gatewright run align "TASK" --id ${id ?? "ID"}`;
  if (!file) throw new GatewrightError("unknown-task", `Task ${JSON.stringify(given)} has no alignment. ${again}`);
  const { user_confirmed, digest, ...content } = file;
  const alignment = alignmentSchema.safeParse(content).data;
  if (alignment && alignment.task_id === id && user_confirmed === true && digest === sealOf(content)) return alignment;
  throw new GatewrightError("task-not-ready", `${path} is not confirmed, or was edited afterwards. ${again}`);
}
