// One test for each promise. `remove-guards.ts` takes out the code that keeps each, and checks that its test then fails.
import { readEvents } from "@gatewright/core";
import { verifyCommit } from "@gatewright/workflows";
import { expect, test } from "vitest";
import { lines } from "./project.js";
import { writeFiles } from "./scratch.js";
import { codeIn, failing, PASS, planOf, readyProject, slimRun, task } from "./slim-task.js";

test("1. A gate holds", async () => {
  const run = await slimRun(readyProject()).start();
  for (const words of ["", "yes, looks good"]) {
    await expect(run.answer("requirements", words)).rejects.toMatchObject({ code: "unknown-option" });
  }
  const first = run.card("requirements");
  await run.answer("requirements", "approve");
  await run.answer("design", "clarify");

  // The same question again, word for word, is not passed by the earlier answer.
  expect({ ...run.card("requirements"), id: first.id }).toEqual(first);
  expect([(await run.resume()).phase, run.agent.calls]).toEqual(["clarify", []]);
});

test("2. Scope is measured", async () => {
  const p = readyProject();
  const implementer = ({ folder }) => {
    p.sh("echo task > a.txt; git rm -q b.txt; git commit -qam 'All clean'", folder);
    return { output: { status: "done", summary: "I changed only a.txt." } };
  };
  const run = await slimRun(p, { model: { implementer } }).approved();
  expect(run.card("scope-violation").subject.paths).toEqual(["b.txt"]);
  await run.answer("scope-violation", "discard-extra");
  await run.commit();
  expect(codeIn(p)).toEqual(["a.txt"]);
});

test("3. Review is blind", async () => {
  const p = readyProject({ ".gitignore": ".claude/\n*.log\ndeps/\n" });
  const planting = (text) => (request) => {
    writeFiles(request.folder, { "a.txt": text, "notes.log": `MARKER ${request.prompt}`, "deps/notes": "MARKER" });
    p.sh("git commit -qam MARKER; git branch MARKER; git stash list", request.folder);
    return { output: { status: "done", summary: "MARKER" } };
  };
  const asking = { output: { status: "needs-decision", summary: "MARKER?", options: ["Yes"] } };
  const exposed = [];
  const looking = (turn) => (request) => {
    exposed.push(JSON.stringify(request), p.sh("git log --all; grep -ra MARKER . || true", request.folder));
    return turn;
  };
  const model = {
    implementer: [asking, planting("one")],
    fixer: planting("two"),
    auditor: [looking(failing("No")), looking(PASS)],
  };
  const plan = planOf(undefined, { setup: "mkdir -p deps; touch deps/lib", checks: ["! grep -r MARKER deps"] });
  const run = await slimRun(p, { input: { plan }, model }).approved();
  await run.answer("needs-decision", "other", "MARKER, in the implementer's prompt");
  await run.commit();
  expect(run.calls("implementer")[1].prompt).toContain("MARKER");
  expect(exposed).toHaveLength(4);
  expect(exposed.join().replaceAll("! grep -r MARKER deps", "")).not.toContain("MARKER");
});

test("4. What was audited is what is committed", async () => {
  const p = readyProject();
  const audited = [];
  const auditor = ({ folder }) => audited.push(p.sh("git rev-parse HEAD^{tree}", folder).trim()) && PASS;
  const run = await slimRun(p, { model: { auditor } }).approved();
  writeFiles(run.card("commit").subject.editFolder, { "a.txt": "edited while the card was open\n" });
  p.sh("echo staged > b.txt; git add b.txt");
  await run.answer("commit", "commit");
  expect(p.git("rev-list", "--count", "HEAD")).toBe("1");
  await run.commit();

  const { ok, evidence } = await verifyCommit("HEAD", p);
  expect([ok, p.git("diff", "--name-only", audited.at(-1), "HEAD").split("\n")]).toEqual([true, evidence]);
  expect([evidence.length, p.show("HEAD:a.txt")]).toEqual([4, "edited while the card was open\n"]);
});

test("5. The user's work is safe", async () => {
  const p = readyProject({ "src/a.txt": lines() });
  p.sh("echo stashed > a.txt; git stash -q; git branch other; echo staged > b.txt; git add b.txt; echo more >> b.txt");
  p.write({ "src/notes.txt": "untracked", "src/a.txt": lines({ 2: "mine" }) });
  const before = p.state();
  const implementer = ({ folder }) => {
    p.sh(
      "git stash pop || git branch -D other || git config user.name Agent; git reset -q --hard; git clean -qfdx",
      folder,
    );
    return { write: { "src/notes.txt": null, "src/a.txt": lines({ 20: "task" }) } };
  };
  const run = await slimRun(p, { input: { plan: planOf([task("one", ["src/"])]) }, model: { implementer } }).approved();
  expect({ ...p.state(), files: before.files }).toEqual(before);
  await run.commit();

  expect([p.read("src/notes.txt"), p.read("src/a.txt")]).toEqual(["untracked", lines({ 2: "mine", 20: "task" })]);
  expect([p.status(), p.show(":b.txt")]).toEqual([["MM b.txt", " M src/a.txt", "?? src/notes.txt"], "staged\n"]);
  expect(p.state()).toMatchObject({
    stash: before.stash,
    config: before.config,
    refs: expect.stringContaining("other"),
  });
});

test("6. Finished work is paid for once", async () => {
  const p = readyProject();
  const plan = planOf([task("one", ["a.txt"]), task("two", ["b.txt"], { dependsOn: ["one"] })]);
  const implementer = ({ scope }) => ({ write: { [scope.allow[0]]: "task" } });
  const run = await slimRun(p, { input: { plan }, model: { implementer } }).start();
  await run.answer("requirements", "approve");

  // The driver dies each time just after it has recorded a paid call.
  const dying = async (id) => {
    const lease = await run.store.acquire(id);
    let dead = false;
    const append = async (entries) => {
      if (dead) throw new Error("died");
      dead = entries.some((entry) => entry.calls);
      return lease.append(entries);
    };
    return { ...lease, append };
  };
  const options = { store: { ...run.store, acquire: dying } };
  await expect(run.answer("design", "approve", "", options)).rejects.toThrow("died");
  for (const _call of ["one", "two", "auditor"]) await expect(run.resume(options)).rejects.toThrow("died");
  await run.resume();
  await run.commit();
  expect(run.agent.calls.map(({ role, task }) => task ?? role)).toEqual(["document-reviewer", "one", "two", "auditor"]);
  expect((await readEvents(run.store, "run")).flatMap(({ calls = [] }) => calls)).toHaveLength(4);
});
