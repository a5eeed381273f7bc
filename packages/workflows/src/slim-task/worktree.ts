import { join } from "node:path";
import { fence, type Steps } from "@gatewright/core";
import { addWorktree, removeWorktree } from "@gatewright/git-guard";
import { gitStep } from "../blocks/workspace.js";
import { offer } from "../cards/options.js";
import { messagesFor } from "../text/language.js";
import { blocks, code } from "../text/markdown.js";

/** Release tooling rewrites these on the base branch, so a worktree's commit never holds them. */
export const RELEASE_FILES = [
  "release-please-config.json",
  ".release-please-manifest.json",
  ".claude-plugin/marketplace.json",
];

/** Checks the new branch out in its worktree, and asks whether to keep that. Resolves to its path if it stays. */
export async function offerWorktree(
  steps: Steps,
  { worktree, branch, language }: { worktree: string; branch: string; language: string },
): Promise<string | undefined> {
  const say = messagesFor(language);
  const path = await gitStep(steps, "add", async (repo) => {
    const path = join(repo.root ?? "", worktree);
    return addWorktree(repo, { path, branch }).then(() => path);
  });
  const { option } = await steps.gate("worktree", {
    title: say.worktree.title,
    body: blocks(say.worktree.body(code(path), code(branch)), fence(`git merge ${branch}`, "sh")),
    subject: { path, branch },
    options: offer(say, { keep: true, remove: true }),
  });
  if (option === "keep") return path;
  const refusal = await gitStep(steps, "remove", (repo) => removeWorktree(repo, path));
  if (refusal) steps.note("kept", { kind: "warning", text: say.worktree.kept(refusal) });
  return refusal && path;
}
