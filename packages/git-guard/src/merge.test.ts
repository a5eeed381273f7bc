import fc from "fast-check";
import { expect, test } from "vitest";
import { lines, project } from "../../../test/project.js";
import { openRepository } from "./index.js";
import { mergeTrees } from "./merge.js";
import { editTree } from "./raw-changes.js";
import { writeBlob } from "./trees.js";

const contents = [lines(), lines({ 2: "top" }), lines({ 2: "other top" }), lines({ 19: "bottom" })];
const file = fc.record({ path: fc.constantFrom("a", "a/b", "c", "d/e", "d"), content: fc.constantFrom(...contents) });
const files = fc.array(file, { maxLength: 3 });

test("whatever merges cleanly gives the tree that git's own merge gives", async () => {
  const p = project(null);
  const repo = await openRepository(p);
  const blobs = new Map(await Promise.all(contents.map(async (content) => [content, await writeBlob(repo, content)])));
  const edit = (tree, given) =>
    editTree(
      repo,
      tree,
      given.map(({ path, content }) => ({ name: path, after: { mode: "100644", id: blobs.get(content) } })),
    );
  let compared = 0;
  const check = async (start, mine, yours) => {
    const base = await edit(repo.emptyTree, start);
    const [ours, theirs] = await Promise.all([mine, yours].map((edits) => edit(base, edits)));
    const merged = await mergeTrees(repo, { base, ours, theirs });
    if (merged.conflicts.length > 0) return;
    const script = `b=$(git commit-tree -m b ${base}); o=$(git commit-tree -p $b -m o ${ours})
      git merge-tree --write-tree $o $(git commit-tree -p $b -m t ${theirs}) | head -1`;
    expect(merged.tree).toBe(p.sh(script).trim());
    compared++;
  };
  await fc.assert(fc.asyncProperty(files, files, files, check), { seed: 3, numRuns: 30 });
  expect(compared).toBeGreaterThan(10);
});
