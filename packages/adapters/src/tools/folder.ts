import { lstat, realpath } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { ifExists, inScope, type Scope } from "@gatewright/core";

/** Where a path really leads. Tools act on `file`, so what was checked is what is touched. */
export interface Place {
  file: string;
  /** From the folder's root, as a scope lists it. It is empty for the root. */
  path: string;
}

export type Folder = Awaited<ReturnType<typeof openFolder>>;

/** The one door between the model's paths and the file system. Its refusals are worded for the model. */
export async function openFolder(folder: string, scope: Scope) {
  const root = await realpath(folder);
  const allowed = inScope(scope);

  /** With `link: "itself"`, a link at the end of the path is not followed. */
  async function locate(typed: string, link: "target" | "itself" = "target"): Promise<Place> {
    const given = resolve(root, typed);
    const file = link === "target" ? await realPlace(given) : join(await realPlace(dirname(given)), basename(given));
    const parts = relative(root, file).split(sep);
    if (parts[0] === "..") throw new Error(`Refused: ${typed} leads outside the folder.`);
    if (parts.some((part) => part.toLowerCase() === ".git")) throw new Error(`Refused: ${typed} is part of .git.`);
    return { file, path: parts.join("/") };
  }

  return {
    root,
    locate,
    async locateWritable(typed: string, link?: "target" | "itself"): Promise<Place> {
      const place = await locate(typed, link);
      if (allowed(place.path)) return place;
      const name = place.path === typed ? typed : `${typed}, which is ${place.path || "the root"},`;
      throw new Error(`Refused: ${name} is outside the paths that you may change. Nothing was changed.`);
    },
  };
}

/** Like `realpath`, for a path whose last parts may not exist yet. */
async function realPlace(path: string): Promise<string> {
  const real = await ifExists(realpath(path));
  if (real !== undefined) return real;
  // Writing through a dangling link would create its target, wherever that is.
  if (await ifExists(lstat(path))) throw new Error(`Refused: ${basename(path)} is a link that leads nowhere.`);
  return join(await realPlace(dirname(path)), basename(path));
}
