import { foldersAbove } from "@gatewright/core";
import { listTree, type Repository, readTreeFile } from "@gatewright/git-guard";

/** The guidance in a tree that applies to some paths: agent guides in the folders above them, and `.claude/rules/`. */
export async function readConventions(repo: Repository, tree: string, paths: readonly string[]) {
  const folders = new Set(["", ".claude/", ...paths.flatMap(foldersAbove)]);
  const applies = (path: string) =>
    path.startsWith(".claude/rules/") || folders.has(/^(.*\/|)(CLAUDE|AGENTS)\.md$/.exec(path)?.[1] ?? "/");
  const conventions: { path: string; text: string }[] = [];
  for (const path of (await listTree(repo, tree)).files.filter(applies)) {
    const text = await readTreeFile(repo, tree, path);
    // One guide is often a link to the other.
    if (text && !conventions.some((known) => known.text === text)) conventions.push({ path, text });
  }
  return conventions;
}
