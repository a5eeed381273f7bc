import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { checkScope, openRepository, openSlot, snapshot } from "gatewright/git-guard";
import { compare, type Row, repositoryIn, scratch, time } from "./timing.js";

/** What isolating one task and collecting its change costs, beside the usual way with a linked worktree. */
export async function benchSlots(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const files of [200, 20_000]) {
    using place = scratch();
    const { sh, ...project } = repositoryIn(place.folder, files);
    const repo = await openRepository(project);
    const start = await snapshot(repo);
    let { tree } = start;
    let edits = 0;

    const inSlot = async () => {
      await using slot = await openSlot(repo, { tree, use: "write", parent: start.head.commit });
      appendFileSync(join(slot.folder, "folder-0/file-0.txt"), `Edit ${++edits}\n`);
      const to = await slot.snapshot();
      const { changes } = await checkScope(repo, { from: tree, to }, { allow: ["folder-0/"] });
      if (changes.length !== 1) throw new Error("The edit was not collected.");
      // The next task starts from this one's result, as it does after the other side's merge.
      tree = to;
    };
    const inWorktree = () =>
      sh(`git worktree add -qb task ../task; (cd ../task; echo Edit >> folder-0/file-0.txt; git add -A; git commit -qm Task)
        git merge -q task; git worktree remove ../task; git branch -qd task`);

    rows.push({
      work: `One task in a warm slot, ${files.toLocaleString("en")} files`,
      ...(await compare(5, {
        ours: () => time(inSlot),
        what: "git worktree add, commit, merge, remove",
        theirs: () => time(inWorktree),
      })),
      atMost: files === 20_000 ? 1 / 3 : undefined,
    });
  }
  return rows;
}
