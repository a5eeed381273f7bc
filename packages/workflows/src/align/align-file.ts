import { GatewrightError } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { readJsonFile, sealOf } from "../blocks/index.js";
import { alignIdSchema, FOLDER } from "./task-index.js";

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
  const again = `Confirm one with: gatewright run align "TASK" --id ${id ?? "ID"}`;
  const file = id && (await readJsonFile(repo, { path: alignmentPath(id), schema: z.looseObject({}) }));
  if (!file) throw new GatewrightError("unknown-task", `Task ${JSON.stringify(given)} has no alignment. ${again}`);
  const { user_confirmed, digest, ...content } = file;
  const alignment = alignmentSchema.safeParse(content).data;
  if (alignment?.task_id === id && user_confirmed === true && digest === sealOf(content)) return alignment;
  const message = `${alignmentPath(id)} is not confirmed, or was edited afterwards. ${again}`;
  throw new GatewrightError("task-not-ready", message);
}

/** The alignment that a task already has, if it still counts as confirmed. A damaged one is about to be replaced. */
export async function earlierAlignment(repo: Repository, id: string): Promise<Alignment | undefined> {
  try {
    return await readAlignment(repo, id);
  } catch (error) {
    if (GatewrightError.is(error)) return undefined;
    throw error;
  }
}
