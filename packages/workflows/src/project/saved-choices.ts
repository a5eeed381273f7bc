import { type Repository, resolveCommit } from "@gatewright/git-guard";
import { z } from "zod";
import { languageSchema, systemLanguage } from "../text/language.js";
import { readJsonFile } from "./hand-files.js";

/** slim-task writes it, and every workflow reads it. */
export const SETTINGS_FILE = ".claude/slim-task.json";

const schema = z.looseObject({ language: languageSchema.optional(), baseRef: z.string().nullish() });

/** The choices saved by earlier runs, with any fields of the user's own. */
export async function readSaved(repo: Repository): Promise<z.infer<typeof schema>> {
  return (await readJsonFile(repo, { path: SETTINGS_FILE, schema, code: "invalid-config" })) ?? {};
}

/** The language asked for, or else the one saved in the repository, or else the system's. */
export async function chooseLanguage(repo: Repository, asked?: string): Promise<string> {
  return asked ?? (await readSaved(repo)).language ?? systemLanguage(repo.env);
}

/** The first of these, or of the usual names for a trunk, that exists. */
export async function likelyBase(repo: Repository, preferred?: string | null): Promise<string | null> {
  for (const name of [preferred, "main", "master", "develop", "trunk"]) {
    if (name && (await resolveCommit(repo, name))) return name;
  }
  return null;
}
