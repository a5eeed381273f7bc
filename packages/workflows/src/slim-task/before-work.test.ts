import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scriptedAsk } from "@gatewright/adapters/scripted";
import { describe, expect, test } from "vitest";
import { lines, project } from "../../../../test/project.js";
import { codeIn, failing, PASS, planOf, readyProject, slimRun, task } from "../../../../test/slim-task.js";

const understood = { summary: "Improve a.txt", acceptance: ["It is better"] };
const asking = { output: { ...understood, question: { text: "Which way?", options: ["Left", "Right"] } } };
const explorer = { output: { findings: "a.txt is plain text" } };

describe("phase 0", () => {
  test("on a repository that is set up, a clean run has four cards and three calls", async () => {
    const p = readyProject();
    const run = await slimRun(p).approved();
    const { result } = await run.commit();
    expect(run.agent.calls.map(({ role }) => role)).toEqual(["document-reviewer", "implementer", "auditor"]);
    expect(result).toEqual({ commit: p.git("rev-parse", "HEAD"), branch: "feat/work", verdict: "passed" });
    expect(p.committed().map((path) => path.replace(/\d{4}-\d\d-\d\d/, "DATE"))).toEqual([
      ...["engineering", "practice", "scope"].map(
        (name) => `.claude/slim-task/audits/improve-things/${name}-audit.json`,
      ),
      "a.txt",
      "docs/tasks/DATE/improve-things.en.md",
    ]);
    expect([p.status(), p.git("log", "-1", "--format=%s")]).toEqual([[], "feat: improve things"]);
    expect(p.git("for-each-ref", "refs/gatewright")).toBe("");
    expect(JSON.parse(p.show("HEAD:.claude/slim-task/audits/improve-things/engineering-audit.json")).status).toBe(
      "no-checks",
    );
  });

  test("on main with nothing ignored, it asks first, and commits the agreed lines without the user's", async () => {
    const p = project({ "a.txt": lines(), ".gitignore": "old\n" }, { branch: "main" });
    p.write({ ".gitignore": "old\nprivate\n" });
    const before = p.state();
    const run = await slimRun(p).start();
    expect(p.state()).toEqual(before);
    await run.answer("gitignore", "append");
    expect(run.offered("branch")).toEqual(["create", "abort"]);
    await run.answer("branch", "create", "Not A Branch");
    expect(run.card("branch").body).toContain("not a valid branch name");
    await run.answer("branch", "create", "fix/mine");
    await run.answer("requirements", "approve");
    await run.answer("design", "approve");
    await run.commit();

    expect(p.show("fix/mine:.gitignore")).toBe("old\n.claude/slim-task.json\n.claude/slim-task/\n");
    expect([p.status(), p.git("log", "-1", "--format=%s")]).toEqual([[" M .gitignore"], "fix: improve things"]);
    expect(JSON.parse(p.read(".claude/slim-task.json"))).toEqual({ language: "en", baseRef: "main" });
  });

  test("after a no to ignoring, it goes on, and its settings are still never committed", async () => {
    const p = project(undefined, { branch: "wip" });
    const run = await slimRun(p).start();
    await run.answer("gitignore", "skip");
    await run.answer("branch", "rename");
    await run.answer("requirements", "approve");
    await run.answer("design", "approve");
    await run.commit();
    expect([p.git("branch"), p.status()]).toEqual(["* feat/improve-things", ["?? .claude/slim-task.json"]]);
  });

  test("the language is the flag, then the saved choice, then the locale, and other saved fields stay", async () => {
    const p = readyProject();
    const title = async (input, env = {}) =>
      (await slimRun(p, { input, env: { ...p.env, ...env } }).start()).card("requirements").title;
    expect(await title({}, { LANG: "zh_CN.UTF-8" })).toBe("这是你想要的吗？");
    expect(await title({}, { LANG: "en_GB.UTF-8" })).toBe("这是你想要的吗？");
    p.write({ ".claude/slim-task.json": '\ufeff{"language": "zh-CN",\r\n"mine": 1}' });
    expect(await title({ language: "fr" })).toBe("Is this what you want?");
    expect(JSON.parse(p.read(".claude/slim-task.json"))).toMatchObject({ language: "fr", mine: 1 });
  });

  test("the config sets the checks, allows main and turns evidence off, and a plan outranks it", async () => {
    const config = { checks: ["false"], setup: "true", branch: { allow: ["main"] }, evidence: false };
    const p = readyProject({ "gatewright.config.json": JSON.stringify(config) }, { branch: "main" });
    p.sh("git init -q --bare ../remote; git remote add origin ../remote");
    const run = await slimRun(p, { input: { plan: planOf(undefined, { checks: ["true"] }) } }).start();
    await run.answer("requirements", "approve");
    expect(run.card("design").subject.plan).toMatchObject({ setup: "true", checks: ["true"] });
    await run.answer("design", "approve");
    await run.answer("commit", "commit");
    expect([p.committed(), run.offered("push")]).toEqual([["a.txt"], ["keep-local"]]);
  });

  test.each([
    ["operation-in-progress", (p) => p.sh("git rev-parse HEAD > .git/MERGE_HEAD")],
    ["invalid-config", (p) => p.write({ "gatewright.config.json": '{"check": ["npm test"]}' })],
    ["invalid-config", (p) => p.write({ ".claude/slim-task.json": "{" })],
    ["invalid-config", (p) => p.write({ "gatewright.config.json": Buffer.from('{"setup": "café"}', "latin1") })],
    ["unsupported-repository", (p) => p.git("config", "user.name", "")],
    ["invalid-plan", (p) => p.sh(`git rm -q a.txt; git submodule -q add ${project().cwd} a.txt; git commit -qm sub`)],
  ])("%s refuses the run before anything is stored or changed", async (code, spoil) => {
    const p = readyProject();
    spoil(p);
    const before = p.state();
    const run = slimRun(p);
    await expect(run.start()).rejects.toMatchObject({ code });
    expect([await run.store.list(), p.state()]).toEqual([[], before]);
  });
});

describe("phases 1 and 2", () => {
  const fromWords = (p, model) =>
    slimRun(p, {
      input: { plan: undefined, task: "Improve a" },
      model: { explorer, planner: { output: planOf() }, ...model },
    });

  test("questions stop after five, and every answer reaches the planner", async () => {
    const run = await fromWords(readyProject(), { clarifier: asking }).start();
    await run.answer("question", "other", "Straight on");
    for (const _question of [2, 3, 4, 5]) await run.answer("question", "option-2");
    expect(run.card("requirements").subject.decisions.map(({ answer }) => answer)).toEqual([
      "Straight on",
      ...Array(4).fill("Right"),
    ]);
    await run.answer("requirements", "approve");
    expect(run.calls("planner")[0].prompt).toMatch(/Straight on.*a\.txt is plain text/s);
  });

  test("'clear enough' ends the questions, and each way back is taken", async () => {
    const run = await fromWords(readyProject(), {
      clarifier: [asking, { output: { ...understood, explore: ["x", "y"] } }, { output: understood }],
      planner: [{ output: planOf() }, { output: planOf([task("two", ["b.txt"])], { checks: ["make test"] }) }],
    }).start();
    await run.answer("question", "enough");
    await run.answer("requirements", "clarify", "Also b.txt");
    await run.answer("requirements", "approve");
    expect([run.calls("clarifier")[1].prompt.includes("Also b.txt"), run.calls("explorer").length]).toEqual([true, 2]);
    await run.answer("design", "revise", "Use b, and make test");
    expect(run.card("design").subject).toMatchObject({ layers: [["two"]], plan: { checks: ["make test"] } });
    await run.answer("design", "clarify");
    expect(run.view.phase).toBe("clarify");
    expect(await run.answer("requirements", "abort")).toMatchObject({ status: "aborted" });
  });

  test("what the person adds to a plan's requirements reaches its implementers", async () => {
    const run = await slimRun(readyProject(), { model: { clarifier: { output: understood } } }).start();
    await run.answer("requirements", "clarify", "Use tabs");
    await run.answer("requirements", "approve");
    await run.answer("design", "approve");
    expect(run.calls("implementer")[0].prompt).toContain("Use tabs");
  });

  test("a planner's bad plan gets one repair, and then a card", async () => {
    const cyclic = { output: planOf([task("a", ["a.txt"], { dependsOn: ["a"] })]) };
    const model = { clarifier: { output: understood }, planner: [cyclic, cyclic, { output: planOf() }] };
    const run = await fromWords(readyProject(), model).start();
    await run.answer("requirements", "approve");
    await run.answer("agent-failed", "retry");
    expect([run.card("design").subject.mode, run.calls("explorer").length]).toEqual(["single", 1]);
  });

  test("the planner fills only the gaps in a person's plan", async () => {
    const plan = { tasks: [{ id: "one", objective: "Mine" }, task("two", ["b.txt"])] };
    const planner = { output: planOf([task("one", ["a.txt"]), task("two", ["other.txt"]), task("extra", ["x"])]) };
    const run = await slimRun(readyProject(), { input: { plan }, model: { planner } }).start();
    await run.answer("requirements", "approve");
    expect(run.card("design").subject.plan.tasks).toMatchObject([
      { objective: "Mine", files: ["a.txt"] },
      { files: ["b.txt"] },
    ]);
    expect(run.agent.calls.map(({ role }) => role)).toEqual(["planner"]);
  });

  test("the design is fitted to the repository: commands, folders, lock files and overlaps", async () => {
    const manifest = JSON.stringify({ scripts: { test: "vitest", lint: "biome check" } });
    const p = readyProject({
      "package.json": manifest,
      "pnpm-lock.yaml": "",
      "web/package.json": "{}",
      "api/package.json": "{}",
    });
    const plan = planOf([task("web", ["web"]), task("api", ["api/package.json"], { commands: ["pnpm add zod"] })]);
    const run = await slimRun(p, { input: { plan } }).start();
    await run.answer("requirements", "approve");
    const { subject, body } = run.card("design");
    expect(subject.plan).toMatchObject({
      setup: "pnpm install --frozen-lockfile",
      checks: ["pnpm run lint", "pnpm test"],
      tasks: [{ files: ["web/", "pnpm-lock.yaml"] }, { dependsOn: ["web"] }],
    });
    expect(body).toContain("`pnpm add zod`");
    expect(body).toContain("`api` waits for `web`, as both may change `pnpm-lock.yaml`");
  });
});

describe("repositories as people keep them", () => {
  test("a first commit, from a subfolder", async () => {
    const p = project(null, { branch: "main" });
    p.write({ "sub/mine.txt": "mine" });
    const ask = scriptedAsk({ gitignore: "append", branch: "create" });
    const input = { plan: planOf(undefined, { checks: ["test -f a.txt"] }) };
    await (await slimRun(p, { input, ask, cwd: join(p.cwd, "sub") }).approved()).commit();
    expect([codeIn(p), p.status()]).toEqual([[".gitignore", "a.txt"], ["?? sub/mine.txt"]]);
  });

  test("a detached HEAD gets a branch first", async () => {
    const p = readyProject();
    p.git("switch", "-q", "--detach");
    const run = await slimRun(p, { ask: scriptedAsk({ branch: "create" }) }).approved();
    expect((await run.commit()).result.branch).toBe("feat/improve-things");
  });

  test("an edit that is hidden from git is named on the design card", async () => {
    const p = readyProject();
    p.sh("git update-index --skip-worktree a.txt; git update-index --assume-unchanged b.txt; echo mine >> a.txt");
    const run = await slimRun(p, { input: { plan: planOf([task("one", ["./"])]) } }).start();
    await run.answer("requirements", "approve");
    expect(run.card("design").subject).toMatchObject({ hidden: ["a.txt"], uncommitted: [] });
  });

  test("a plan that reaches into a nested repository is refused before any agent is paid", async () => {
    const p = readyProject();
    p.git("init", "-q", "inner");
    const run = await slimRun(p, { input: { plan: planOf([task("one", ["inner/x"])]) } }).start();
    expect([(await run.answer("requirements", "approve")).reason, run.agent.calls]).toEqual([
      expect.stringContaining("nested repository"),
      [],
    ]);
  });
});

describe("phase 3", () => {
  const editing =
    (p, change) =>
    ({ folder, scope }) => ({ write: { [scope.allow[0]]: change(p.sh(`cat ${scope.allow[0]}`, folder)) } });

  test("one correction may add to the document, and reaches the implementer", async () => {
    const p = readyProject();
    const fixer = editing(p, (text) => `${text}\nThe last line is meant.\n`);
    const run = await slimRun(p, { model: { "document-reviewer": [failing("Which line?"), PASS], fixer } }).approved();
    await run.commit();
    expect(p.sh("cat docs/tasks/*/*")).toMatch(/Do one.*The last line is meant/s);
    expect(run.calls("implementer")[0].prompt).toContain("The last line is meant");
  });

  test("a correction can't alter what was approved, and what is still wrong goes to a card", async () => {
    const p = readyProject();
    const fixer = editing(p, (text) => text.replaceAll("Do one", "Do something else"));
    const run = await slimRun(p, { model: { "document-reviewer": failing("Vague"), fixer } }).approved();
    expect(run.offered("document-check")).toEqual(["recheck", "rollback", "abort"]);
    expect(p.sh(`cat ${run.card("document-check").subject.file}`)).not.toContain("something else");
    expect([run.calls("fixer").length, run.calls("implementer").length]).toEqual([1, 0]);
    expect((await run.answer("document-check", "rollback")).phase).toBe("design");
  });

  test("code finds a placeholder that the reviewer let through, and a hand edit mends it", async () => {
    const p = readyProject();
    const run = await slimRun(p, { input: { plan: planOf(undefined, { acceptance: ["TBD"] }) } }).approved();
    await run.answer("document-check", "recheck");
    writeFileSync(run.card("document-check").subject.file, "# By hand\r\n");
    await run.answer("document-check", "recheck");
    await run.commit();
    expect(p.sh("cat docs/tasks/*/*")).toBe("# By hand\n");
  });
});

describe("apart from the checkout", () => {
  test("--from lands on a new branch in a bare clone", async () => {
    const p = readyProject();
    p.sh("git clone -q --bare . ../bare.git");
    const { result } = await (
      await slimRun(p, { cwd: join(p.scratch, "bare.git"), input: { from: "feat/work" } }).approved()
    ).commit();
    expect(result.branch).toBe("feat/improve-things");
    expect(p.sh("git -C ../bare.git show feat/improve-things:a.txt")).toBe(lines({ 20: "task" }));
  });

  test("--from finds a branch name that is free when it lands", async () => {
    const p = readyProject({}, { branch: "feat" });
    const run = await slimRun(p, { input: { from: "HEAD" } }).approved();
    p.git("branch", "chore/improve-things");
    await run.answer("commit", "commit");
    await run.answer("commit-blocked", "retry");
    expect((await run.commit()).result.branch).toBe("chore/improve-things-2");
  });

  test("--from touches no HEAD, index or file, even in the middle of a merge", async () => {
    const p = project();
    p.sh("echo mine > a.txt; git add a.txt; git rev-parse HEAD > .git/MERGE_HEAD");
    const before = p.state();
    const run = await slimRun(p, { input: { from: "HEAD" } }).approved();
    expect(run.offered("commit")).not.toContain("apply");
    await run.commit();
    expect([{ ...p.state(), refs: before.refs }, codeIn(p, "feat/improve-things")]).toEqual([before, ["a.txt"]]);
  });

  test.each(["keep", "remove"])("--worktree asks for the base, lands in a worktree, and can %s it", async (option) => {
    const p = readyProject({}, { branch: "main" });
    p.write({ "b.txt": "mine" });
    const run = await slimRun(p, { input: { worktree: true } }).start();
    await run.answer("gitignore", "append");
    await run.answer("base", "other", "nowhere");
    await run.answer("base", "use");
    await run.answer("requirements", "approve");
    expect(run.card("design").subject.plan.untouchable).toContain("release-please-config.json");
    await run.answer("design", "approve");
    await run.commit();

    const { path } = run.card("worktree").subject;
    expect(path).toMatch(/\.claude\/worktrees\/slim-improve-things-\d{14}$/);
    expect(p.sh("git status -sb; tail -1 a.txt", path)).toBe("## feat/improve-things\ntask\n");
    await run.answer("worktree", option);
    expect([existsSync(path), p.status(), p.read("a.txt")]).toEqual([
      option === "keep",
      [" M .gitignore", " M b.txt"],
      lines(),
    ]);
  });
});

test("--interactive adds four cards, whose ways back pay for no task twice", async () => {
  const p = readyProject();
  const model = { planner: { output: planOf() }, fixer: { write: { "a.txt": lines({ 20: "fixed" }) } } };
  const run = await slimRun(p, { input: { interactive: true }, model }).start();
  await run.answer("setup-checkpoint", "change-settings", "lang=zh");
  expect(run.card("setup-checkpoint").subject.language).toBe("zh");
  await run.answer("setup-checkpoint", "continue");
  await run.answer("requirements", "approve");
  await run.answer("design", "approve");
  await run.answer("document-checkpoint", "continue");
  await run.answer("execute-checkpoint", "go-back", "Think again");
  await run.answer("design", "approve");
  await run.answer("document-checkpoint", "edit-document");
  await run.answer("document-checkpoint", "continue");
  await run.answer("execute-checkpoint", "continue");
  await run.answer("audit-checkpoint", "send-fixer", "Say fixed");
  await run.answer("audit-checkpoint", "continue");
  await run.commit();
  expect([p.read("a.txt"), run.calls("implementer").length, run.calls("auditor").length]).toEqual([
    lines({ 20: "fixed" }),
    1,
    2,
  ]);
});
