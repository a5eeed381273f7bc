import { type Change, GatewrightError } from "@gatewright/core";
import { unifiedDiff } from "./diff.js";
import type { Repository } from "./repository.js";
import { requireCommit, resolveCommit } from "./snapshot.js";
import { changesBetween } from "./trees.js";

/** A commit's message, and what it changed against its first parent. Throws `invalid-branch` if `ref` names none. */
export async function readCommit(
  repo: Repository,
  ref: string,
): Promise<{ commit: string; message: string; changes: Change[] }> {
  const found = await requireCommit(repo, ref);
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

/** All that a branch has changed since it left its base, as one unified diff with no messages or authors. */
export async function branchDiff(
  repo: Repository,
  { branch, base }: { branch: string; base: string },
): Promise<string> {
  const [tip, other] = await Promise.all([requireCommit(repo, branch), requireCommit(repo, base)]);
  const fork = await repo.git(["merge-base", tip.commit, other.commit], { accept: [0, 1] });
  return unifiedDiff(repo, { from: (await requireCommit(repo, fork || other.commit)).tree, to: tip.tree });
}

/** Adds trailer lines to a message, in the same paragraph as the trailers that it ends with, so git finds them all. */
export function withTrailer(message: string, trailer = ""): string {
  const text = message.trim();
  const endsInTrailers = /\n\n[\w-]+: .*(\n[\w-]+: .*)*$/.test(text);
  return `${trailer === "" ? text : `${text}${endsInTrailers ? "\n" : "\n\n"}${trailer.trim()}`}\n`;
}
