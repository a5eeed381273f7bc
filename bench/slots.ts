import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { checkScope, openRepository, openSlot, snapshot } from "gatewright/git-guard";
import { median, type Row, repositoryIn, scratch, time } from "./timing.js";

/** What isolating one task and collecting its change costs, beside the usual way with a linked worktree. */
export async function benchSlots(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const files of [200, 20_000]) {
    using place = scratch();
    const { sh, ...project } = repositoryIn(place.folder, files);
    const repo = await openRepository(project);
    const { tree, head } = await snapshot(repo);
    let edits = 0;

    const inSlot = async () => {
      await using slot = await openSlot(repo, { tree, use: "write", parent: head.commit });
      appendFileSync(join(slot.folder, "folder-0/file-0.txt"), `Edit ${++edits}\n`);
      const { changes } = await checkScope(repo, { from: tree, to: await slot.snapshot() }, { allow: ["folder-0/"] });
      if (changes.length !== 1) throw new Error("The edit was not collected.");
    };
    const inWorktree = () =>
      sh(`git worktree add -qb task ../task; (cd ../task; echo Edit >> folder-0/file-0.txt; git add -A; git commit -qm Task)
        git merge -q task; git worktree remove ../task; git branch -qd task`);

    const ms = await median(9, () => time(inSlot));
    const beside = { what: "git worktree add, commit, merge, remove", ms: await median(5, () => time(inWorktree)) };
    rows.push({ work: `One task in a warm slot, ${files.toLocaleString("en")} files`, ms, beside });
  }
  return rows;
}
