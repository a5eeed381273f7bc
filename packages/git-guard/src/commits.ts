import { type Change, GatewrightError } from "@gatewright/core";
import type { Repository } from "./repository.js";
import { resolveCommit } from "./snapshot.js";
import { changesBetween } from "./trees.js";

/** A commit's message, and what it changed against its first parent. Throws `invalid-input` if `ref` names none. */
export async function readCommit(
  repo: Repository,
  ref: string,
): Promise<{ commit: string; message: string; changes: Change[] }> {
  const found = await resolveCommit(repo, ref);
  if (!found) throw new GatewrightError("invalid-input", `${JSON.stringify(ref)} names no commit.`);
  // The raw object still names its parent at the edge of a shallow clone, where `commit^` would say it has none.
  const raw = await repo.git(["cat-file", "commit", found.commit]);
  const parentId = /^tree \w+\nparent (\w+)/.exec(raw)?.[1];
  const parent = parentId === undefined ? { tree: repo.emptyTree } : await resolveCommit(repo, parentId);
  if (!parent) {
    const message = `The parent of ${found.commit} is not in this shallow clone. Run \`git fetch --deepen=1\`.`;
    throw new GatewrightError("unsupported-repository", message);
  }
  const changes = await changesBetween(repo, { from: parent.tree, to: found.tree });
  return { commit: found.commit, message: raw.slice(raw.indexOf("\n\n") + 2), changes };
}

/** Adds trailer lines to a message, in the same paragraph as the trailers that it ends with, so git finds them all. */
export function withTrailer(message: string, trailer = ""): string {
  const text = message.trim();
  const endsInTrailers = /\n\n[\w-]+: .*(\n[\w-]+: .*)*$/.test(text);
  return `${trailer === "" ? text : `${text}${endsInTrailers ? "\n" : "\n\n"}${trailer.trim()}`}\n`;
}
