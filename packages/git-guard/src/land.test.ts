import { describe, expect, test } from "vitest";
import { lines, project } from "../../../test/project.js";
import {
  addFiles,
  appendIgnores,
  land,
  moveCandidate,
  openRepository,
  outgoing,
  planLanding,
  push,
  readHead,
  separate,
  snapshot,
  switchToNewBranch,
} from "./index.js";

async function candidateFor(p, files, options = {}) {
  const repo = await openRepository(p);
  const base = await snapshot(repo);
  const written = Object.entries(files).map(([path, content]) => ({ path, content }));
  return { repo, ...(await separate(repo, { base, tree: await addFiles(repo, base.tree, written), ...options })) };
}

async function commit({ repo, candidate }, options = { message: "feat: work" }) {
  const planned = await planLanding(repo, { candidate, ...options });
  return planned.ok ? land(repo, planned.landing) : planned;
}

test.each([
  ["before anything", () => ""],
  ["after the branch moved", ({ commit }) => `git update-ref HEAD ${commit}`],
  ["half-way through the files", ({ commit }) => `git update-ref HEAD ${commit}; echo new > new.txt`],
])("a landing that was cut off %s is finished once, with the user's later edits kept", async (_name, crash) => {
  const p = project();
  const { repo, candidate } = await candidateFor(p, { "a.txt": lines({ 20: "task" }), "new.txt": "new\n" });
  const { landing } = await planLanding(repo, { candidate, message: "feat: work" });
  p.sh(crash(landing));
  p.write({ "a.txt": lines({ 2: "later" }) });
  for (const _again of [1, 2]) expect(await land(repo, landing)).toEqual({ ok: true, unsynced: [] });
  expect([p.git("rev-list", "--count", "HEAD"), p.status()]).toEqual(["2", [" M a.txt"]]);
  expect(p.read("a.txt")).toBe(lines({ 2: "later", 20: "task" }));
});

test("a cut-off landing overwrites nothing that the user has made since, and says what it left", async () => {
  const p = project();
  const { repo, candidate } = await candidateFor(p, { "a.txt": "task", "new.txt": "task" });
  const { landing } = await planLanding(repo, { candidate, message: "feat: work" });
  p.git("update-ref", "HEAD", landing.commit);
  p.write({ "a.txt": "mine", "new.txt": "mine, ignored", ".git/info/exclude": "new.txt" });
  expect(await land(repo, landing)).toEqual({ ok: true, unsynced: ["a.txt", "new.txt"] });
  expect([p.read("a.txt"), p.read("new.txt")]).toEqual(["mine", "mine, ignored"]);
});

test("a commit that undid a cut-off landing is reported", async () => {
  const p = project();
  const { repo, candidate } = await candidateFor(p, { "a.txt": "task" });
  const { landing } = await planLanding(repo, { candidate, message: "feat: work" });
  p.git("update-ref", "HEAD", landing.commit);
  p.commit({ "b.txt": "mine" });
  expect(await land(repo, landing)).toEqual({ ok: true, unsynced: ["a.txt"] });
});

test("including a file loses nothing that was staged in it", async () => {
  const p = project();
  p.write({ "a.txt": lines({ 2: "included" }), "b.txt": lines({ 2: "included" }) });
  const work = await candidateFor(p, { "c.txt": "task" }, { include: ["a.txt", "b.txt"] });
  p.write({ "a.txt": lines({ 2: "included", 10: "staged" }), "b.txt": lines({ 2: "staged" }) });
  p.git("add", "a.txt", "b.txt");
  p.write({ "a.txt": lines({ 2: "included" }), "b.txt": lines({ 2: "included" }) });
  await commit(work);
  expect(p.show(":a.txt")).toBe(lines({ 2: "included", 10: "staged" }));
  expect(p.sh("cat .git/gatewright/backups/*/b.txt.staged")).toBe(lines({ 2: "staged" }));
});

test("edits on the same lines land only when the user includes them", async () => {
  const p = project();
  p.write({ "a.txt": lines({ 2: "staged" }), "notes.txt": "mine", "b.txt": "private" });
  p.sh("git add a.txt; git add -N notes.txt");
  const work = { "a.txt": lines({ 2: "staged, then the task" }), "notes.txt": "mine, then the task" };
  expect(await candidateFor(p, work)).toMatchObject({ ok: false, conflicts: ["a.txt", "notes.txt"] });

  await commit(await candidateFor(p, work, { include: Object.keys(work) }));
  expect([p.show("HEAD:a.txt"), p.read("notes.txt"), p.status()]).toEqual([...Object.values(work), [" M b.txt"]]);
});

test("agreed ignore lines are committed without the user's own, staged or not", async () => {
  const p = project({ ".gitignore": "old\n" });
  p.sh("echo mine >> .gitignore; git add .gitignore");
  await appendIgnores(await openRepository(p), ["agreed"]);
  await commit(await candidateFor(p, { "new.txt": "x" }, { ignore: ["agreed"] }));
  expect(p.show("HEAD:.gitignore")).toBe("old\nagreed\n");
  expect([p.read(".gitignore"), p.status()]).toEqual(["old\nmine\nagreed\n", ["M  .gitignore"]]);
});

test("a candidate moves onto a new HEAD without undoing it", async () => {
  const p = project();
  const { repo, candidate } = await candidateFor(p, { "a.txt": lines({ 20: "task" }) });
  p.commit({ "a.txt": lines({ 2: "by hand" }) });
  await commit({ repo, ...(await moveCandidate(repo, candidate, await readHead(repo))) });
  expect([p.show("HEAD:a.txt"), p.status()]).toEqual([lines({ 2: "by hand", 20: "task" }), []]);
});

test("with no message the change is only applied, and on a new branch the checkout is left alone", async () => {
  const p = project();
  const work = await candidateFor(p, { "a.txt": "task" });
  const before = p.state();
  await commit(work, { message: "feat: work", newBranch: "feat/new" });
  expect([p.show("feat/new:a.txt"), { ...p.state(), refs: before.refs }]).toEqual(["task", before]);
  await commit(work, {});
  expect([p.status(), p.git("rev-list", "--count", "HEAD")]).toEqual([[" M a.txt"], "1"]);
});

test("a new branch touches no file or index entry and runs no hook, and main is never renamed", async () => {
  const p = project(undefined, { branch: "main" });
  p.sh("echo x > a.txt; git add a.txt; git branch taken");
  p.hook(".git/hooks/post-checkout", "echo ran > hook.log");
  const repo = await openRepository(p);
  for (const name of ["taken/x", "-f", "two words", "master"]) {
    await expect(switchToNewBranch(repo, name)).rejects.toMatchObject({ code: "invalid-branch" });
  }
  await expect(switchToNewBranch(repo, "feat/x", { rename: true })).rejects.toMatchObject({ code: "protected-branch" });
  await switchToNewBranch(repo, "feat/x");
  expect([p.git("branch", "--show-current"), p.status()]).toEqual(["feat/x", ["M  a.txt"]]);
});

describe("push", () => {
  async function withRemote() {
    const p = project();
    p.sh("git init -q --bare ../remote; git remote add origin ../remote; git push -qu origin HEAD:main");
    p.sh("git config push.default upstream; git config push.followTags true");
    p.commit({ "a.txt": "1" }, "Earlier");
    p.commit({ "a.txt": "2" }, "Ours");
    p.git("tag", "-am", "v1", "v1");
    return { p, repo: await openRepository(p), commit: p.git("rev-parse", "HEAD") };
  }

  test("shows every outgoing commit, and sends that one to the branch's own name with no tags", async () => {
    const { p, repo, commit } = await withRemote();
    const { remote, commits } = await outgoing(repo, "feat/work", commit);
    expect([remote, commits.map(({ subject }) => subject)]).toEqual(["origin", ["Ours", "Earlier"]]);
    p.commit({ "a.txt": "3" }, "Never shown");
    const config = p.read(".git/config");
    expect(await push(repo, { remote, commit, branch: "feat/work" })).toEqual({ ok: true });
    const theirs = p.sh("git for-each-ref --format='%(refname) %(subject)'", `${p.scratch}/remote`);
    expect([theirs, p.read(".git/config")]).toEqual(["refs/heads/feat/work Ours\nrefs/heads/main Start\n", config]);
  });

  test("refuses main, and reports a hook that says no without a word", async () => {
    const { p, repo, commit } = await withRemote();
    const to = (branch) => push(repo, { remote: "origin", commit, branch });
    await expect(to("main")).rejects.toMatchObject({ code: "protected-branch" });
    p.hook(".git/hooks/pre-push", "exit 1");
    expect(await to("feat/work")).toMatchObject({ ok: false });
  });
});
