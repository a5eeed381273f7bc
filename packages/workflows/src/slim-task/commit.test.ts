import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lines } from "../../../../test/project.js";
import { writeFiles } from "../../../../test/scratch.js";
import { codeIn, planOf, readyProject, slimRun, task } from "../../../../test/slim-task.js";
import { verifyCommit } from "../index.js";

async function atCommitCard(options = {}, p = readyProject()) {
  return { p, run: await slimRun(p, options).approved() };
}

test("a new message needs no audit, and can't bring a receipt of its own", async () => {
  const { p, run } = await atCommitCard();
  await run.answer("commit", "edit-message", "fix: my words\n\nGatewright-Receipt: v1 passed 00");
  expect(run.card("commit").subject.message).toBe("fix: my words");
  await run.commit();
  expect([p.git("log", "-1", "--format=%s"), run.calls("auditor").length]).toEqual(["fix: my words", 1]);
  expect((await verifyCommit("HEAD", p)).ok).toBe(true);
});

test("a hand edit outside the scope goes to a card, never to a fixer", async () => {
  const { p, run } = await atCommitCard();
  writeFiles(run.card("commit").subject.editFolder, { "a.txt": "by hand", "b.txt": "strayed" });
  await run.answer("commit", "re-audit");
  await run.answer("scope-violation", "discard-extra");
  await run.commit();
  expect([codeIn(p), p.read("a.txt"), run.calls("fixer")]).toEqual([["a.txt"], "by hand", []]);
});

test("aborting over a hand edit keeps that edit too", async () => {
  const { p, run } = await atCommitCard();
  writeFiles(run.card("commit").subject.editFolder, { "a.txt": "by hand  \n", "b.txt": "strayed" });
  await run.answer("commit", "re-audit");
  p.git("config", "apply.whitespace", "fix");
  p.sh((await run.answer("scope-violation", "abort")).reason.match(/git diff-tree .*/)[0]);
  expect([p.read("a.txt"), p.read("b.txt")]).toEqual(["by hand  \n", "strayed"]);
});

describe("what the card covered has changed", () => {
  test("on another branch, the approval is void and a new card names that branch", async () => {
    const { p, run } = await atCommitCard();
    p.git("switch", "-qc", "feat/other");
    await run.answer("commit", "commit");
    expect([run.card("commit").subject.branch, p.git("rev-list", "--all", "--count")]).toEqual(["feat/other", "1"]);
  });

  test("on main, the branch is checked again", async () => {
    const { p, run } = await atCommitCard();
    p.git("switch", "-qc", "main");
    await run.answer("commit", "commit");
    await run.answer("branch", "create");
    expect((await run.commit()).result.branch).toBe("feat/improve-things");
    expect(p.git("rev-list", "--count", "main")).toBe("1");
  });

  test.each([
    ["other files", { "b.txt": "theirs" }, 1],
    ["the same file", { "a.txt": lines({ 1: "theirs" }) }, 2],
  ])("a new HEAD that changed %s is kept, and a changed diff is audited again", async (_name, files, audits) => {
    const { p, run } = await atCommitCard();
    p.commit(files);
    await run.answer("commit", "commit");
    expect(run.card("commit").subject.head).toBe(p.git("rev-parse", "HEAD"));
    await run.commit();
    expect([p.git("show", "--format=", "--numstat", "--", "a.txt", "b.txt"), p.status()]).toEqual(["1\t1\ta.txt", []]);
    expect(run.calls("auditor")).toHaveLength(audits);
  });

  test("a new HEAD that breaks a check voids the audit, though the diff is the same", async () => {
    const { p, run } = await atCommitCard({
      input: { plan: planOf(undefined, { checks: ["! grep task a.txt || grep line b.txt"] }) },
    });
    p.commit({ "b.txt": "theirs" });
    await run.answer("commit", "commit");
    expect(run.card("audit-limit").body).toContain("grep line b.txt");
  });

  test("a rebase blocks the commit, and an export has the hand edits made meanwhile", async () => {
    const { p, run } = await atCommitCard();
    const { editFolder } = run.card("commit").subject;
    p.sh("git switch -q --detach; mkdir .git/rebase-merge");
    await run.answer("commit", "commit");
    expect(run.card("commit-blocked").body).toContain("rebase");
    writeFiles(editFolder, { "a.txt": "by hand\n" });
    p.git("apply", (await run.answer("commit-blocked", "export")).result.patch);
    expect(p.read("a.txt")).toBe("by hand\n");
  });

  test("an edit of the user's on the same line blocks the commit, and loses nothing", async () => {
    const { p, run } = await atCommitCard();
    p.write({ "a.txt": lines({ 20: "mine" }) });
    await run.answer("commit", "commit");
    expect([run.card("commit-blocked").subject.paths, p.read("a.txt")]).toEqual([["a.txt"], lines({ 20: "mine" })]);
    p.git("checkout", "a.txt");
    await run.answer("commit-blocked", "retry");
    expect((await run.commit()).status).toBe("done");
  });
});

test("a base that is gone is asked for again, and saved", async () => {
  const p = readyProject();
  p.sh("git branch release; git branch next");
  const run = await slimRun(p, { input: { base: "release" } }).start();
  await run.answer("requirements", "approve");
  p.git("branch", "-D", "release");
  await run.answer("design", "approve");
  await run.answer("base", "other", "next");
  await run.commit();
  expect(JSON.parse(p.read(".claude/slim-task.json")).baseRef).toBe("next");
});

test("what an agent did in the checkout, or to uncommitted content, is listed and never committed", async () => {
  const p = readyProject({ "src/a.txt": lines() });
  p.write({ "src/notes.txt": "mine", "src/a.txt": lines({ 2: "mine" }) });
  const implementer = () =>
    p.write({ "b.txt": "escaped" }) ?? { write: { "src/notes.txt": null, "src/a.txt": lines(), "src/new.txt": "new" } };
  const { run } = await atCommitCard({ input: { plan: planOf([task("one", ["src/"])]) }, model: { implementer } }, p);
  expect(run.card("commit").subject).toMatchObject({
    changedMeanwhile: ["b.txt"],
    notApplied: ["src/a.txt", "src/notes.txt"],
  });
  await run.commit();
  expect([codeIn(p), p.status()]).toEqual([["src/new.txt"], [" M b.txt", " M src/a.txt", "?? src/notes.txt"]]);
});

test("a message hook that refuses is shown, and another message gets through", async () => {
  const { p, run } = await atCommitCard();
  p.hook(".git/hooks/commit-msg", 'grep -q ABC-1 "$1" || { echo Name a ticket; exit 1; }');
  await run.answer("commit", "commit");
  expect(run.card("commit-blocked").body).toContain("Name a ticket");
  await run.answer("commit-blocked", "retry");
  await run.answer("commit", "edit-message", "feat: ABC-1");
  expect((await run.commit()).status).toBe("done");
});

test("apply leaves the change uncommitted, and declining says how to get it", async () => {
  const { p, run } = await atCommitCard();
  expect((await run.answer("commit", "apply")).result).toEqual({ commit: null, verdict: "passed", applied: true });
  expect([p.git("rev-list", "--count", "HEAD"), p.status()[0]]).toEqual(["1", " M a.txt"]);

  const other = await atCommitCard();
  const { reason } = await other.run.answer("commit", "abort");
  expect(other.p.status()).toEqual([]);
  other.p.sh(reason.match(/git diff-tree .*/)[0]);
  expect(other.p.read("a.txt")).toBe(lines({ 20: "task" }));
});

test("evidence never takes the place of a link, and the card says what was left out", async () => {
  const p = readyProject({ "website/index.md": "" });
  p.sh("ln -s website docs; git add docs; git commit -qm link");
  const { run } = await atCommitCard({}, p);
  expect(run.card("commit").subject.leftOut).toEqual([expect.stringMatching(/^docs\/tasks\//)]);
  await run.commit();
  expect([codeIn(p), p.sh("readlink docs")]).toEqual([["a.txt"], "website\n"]);
});

test("two runs share a repository, and the second keeps the first one's change and evidence", async () => {
  const p = readyProject();
  const other = {
    id: "other",
    input: { plan: planOf([task("two", ["b.txt"])]) },
    model: { implementer: { write: { "b.txt": "two" } } },
  };
  const runs = await Promise.all([slimRun(p).approved(), slimRun(p, other).approved()]);
  await runs[0].commit();
  await runs[1].answer("commit", "commit");
  await runs[1].commit();
  expect([codeIn(p, "HEAD~"), p.committed(), p.read("a.txt")]).toEqual([["a.txt"], ["b.txt"], lines({ 20: "task" })]);
});

test("the same task a second time leaves the first one's evidence alone", async () => {
  const { p, run } = await atCommitCard();
  await run.commit();
  await (await atCommitCard({ model: { implementer: { write: { "a.txt": "again" } } } }, p)).run.commit();
  expect(p.git("show", "--format=", "--name-only", "--diff-filter=M")).toBe("a.txt");
});

test("verify passes after a clean rebase over other files, and fails for an amended or unaudited commit", async () => {
  const { p, run } = await atCommitCard();
  await run.commit();
  p.sh("git switch -qc feat/base HEAD~; echo x > b.txt; git commit -qam Other; git rebase -q feat/base feat/work");
  expect(await verifyCommit("HEAD", p)).toMatchObject({ ok: true, verdict: "passed", checks: "none" });
  expect(await verifyCommit("HEAD~", p)).toMatchObject({ ok: false, reason: "no-receipt" });
  p.sh("echo more >> a.txt; git commit -qa --amend --no-edit");
  expect(await verifyCommit("HEAD", p)).toMatchObject({ ok: false, reason: "mismatch" });
});

describe("the push card", () => {
  async function atPushCard(base) {
    const p = readyProject();
    p.sh(
      `git branch ${base}; git init -q --bare ../remote; git remote add origin ../remote; git push -q origin ${base}`,
    );
    p.commit({ "b.txt": "earlier" }, "An earlier commit");
    const { run } = await atCommitCard(
      { input: { base }, env: { ...p.env, PATH: `${p.scratch}/bin:${p.env.PATH}` } },
      p,
    );
    await run.answer("commit", "commit");
    const remote = () => p.sh("git for-each-ref --format='%(refname:short) %(subject)'", join(p.scratch, "remote"));
    return { p, run, remote };
  }

  test("is separate, shows every outgoing commit, and never offers main", async () => {
    const { run, remote } = await atPushCard("main");
    expect([run.offered("push"), remote()]).toEqual([["push-pr", "push", "keep-local"], "main Start\n"]);
    expect(run.card("push").body).toContain("An earlier commit");
    expect((await run.answer("push", "push")).result.pushed).toBe("origin/feat/work");
    expect(remote()).toBe("feat/work feat: improve things\nmain Start\n");
  });

  test("can push to a base that is not protected", async () => {
    const { run, remote } = await atPushCard("develop");
    await run.answer("push", "push-base");
    expect(remote()).toBe("develop feat: improve things\n");
  });

  test("comes back with the reason if the pull request fails", async () => {
    const { p, run } = await atPushCard("main");
    p.hook("../bin/gh", "echo not signed in; exit 1");
    await run.answer("push", "push-pr");
    expect(run.card("push").body).toContain("not signed in");
    p.hook("../bin/gh", 'echo "https://example.com/$3/$4"');
    expect((await run.answer("push", "push-pr")).result.pullRequest).toBe(
      "https://example.com/--head=feat/work/--base=main",
    );
  });
});
