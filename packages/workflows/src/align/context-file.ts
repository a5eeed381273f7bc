import type { Steps } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { z } from "zod";
import { editJsonFile, gitStep, readJsonFile } from "../blocks/index.js";
import { FOLDER } from "./task-index.js";

const contextSchema = z.looseObject(
  { task_related: z.unknown().optional(), code_style: z.unknown().optional() },
  "It must be an object, with task_related and code_style",
);

/** The two parts of `context.json`. People give them many shapes, so each is any JSON. */
export type Context = z.infer<typeof contextSchema>;

const contextFile = (id: string) => ({ path: `${FOLDER}/${id}/context.json`, schema: contextSchema });

export async function readContext(repo: Repository, id: string): Promise<Context> {
  const { task_related, code_style } = (await readJsonFile(repo, contextFile(id))) ?? {};
  return { task_related, code_style };
}

export const contextOf = (steps: Steps, id: string) => gitStep(steps, "context", (repo) => readContext(repo, id));

export const isComplete = ({ task_related, code_style }: Context) => isFilled(task_related) && isFilled(code_style);

function isFilled(part: unknown): boolean {
  if (part === undefined || part === null) return false;
  if (typeof part === "object") return Object.values(part).some(isFilled);
  return String(part).trim() !== "";
}

/** Fills the parts that are empty, and lays those named in `renew` over what is there. Everything else stays. */
export function writeContext(repo: Repository, id: string, found: Record<string, object>, renew: string[]) {
  return editJsonFile(repo, contextFile(id), (context) => {
    for (const [name, part] of Object.entries(found)) {
      if (!isFilled(context[name]) || renew.includes(name)) context[name] = { ...asFields(context[name]), ...part };
    }
  });
}

/** A part that someone wrote as text or as a list is kept under `notes`. */
function asFields(part: unknown): object {
  if (typeof part === "object" && part !== null && !Array.isArray(part)) return part;
  return isFilled(part) ? { notes: part } : {};
}
