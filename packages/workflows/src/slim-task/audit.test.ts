import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lines } from "../../../../test/project.js";
import { writeFiles } from "../../../../test/scratch.js";
import { codeIn, failing, PASS, planOf, readyProject, slimRun, task } from "../../../../test/slim-task.js";
import { createSlimTask, verifyCommit } from "../index.js";

const fixes = (...texts) => texts.map((text) => ({ write: { "a.txt": lines({ 20: text }) } }));
const checking = (...checks) => ({ plan: planOf(undefined, { checks }) });
const counts = (run) => [run.calls("auditor").length, run.calls("fixer").length];

describe("the fix loop", () => {
  const stubborn = () => ({
    auditor: [failing("First"), failing("Second"), failing("Third"), failing("Fourth"), PASS],
    fixer: fixes("1", "2"),
  });

  test("has three audits and two fixers, who see only the open issues, and a waiver is not a pass", async () => {
    const p = readyProject();
    const notes = [];
    const run = await slimRun(p, { model: stubborn(), onEvent: (event) => notes.push(event.note?.text) }).approved();
    expect([run.offered("audit-limit"), counts(run)]).toEqual([
      ["re-audit", "waive", "abort"],
      [3, 2],
    ]);
    expect(run.calls("fixer")[1].prompt).not.toMatch(/First|Do one/);
    expect(notes).toContain("Audit 2/3 started");
    await run.answer("audit-limit", "waive");
    expect(run.card("commit").body).toMatch(/practice \| waived.*Third/s);
    await run.commit();
    expect(await verifyCommit("HEAD", p)).toMatchObject({ ok: true, verdict: "waived" });
    expect(JSON.parse(p.sh("cat .claude/slim-task/audits/*/practice-audit.json")).status).toBe("waived");
  });

  test("a hand edit voids a waiver, and its audit is not counted and brings no fixer", async () => {
    const p = readyProject();
    const run = await slimRun(p, { model: stubborn() }).approved();
    writeFiles(run.card("audit-limit").subject.editFolder, { "a.txt": "by hand" });
    await run.answer("audit-limit", "waive");
    rmSync(run.card("audit-limit").subject.editFolder, { recursive: true });
    await run.answer("audit-limit", "re-audit");
    expect((await run.commit()).result.verdict).toBe("passed");
    expect([p.read("a.txt"), counts(run)]).toEqual(["by hand", [5, 2]]);
  });

  test("a fixer is held to the table, and widening it keeps the fix and the count", async () => {
    const p = readyProject();
    const run = await slimRun(p, {
      model: { ...stubborn(), fixer: [{ write: { "b.txt": "fix" } }, ...fixes("2")] },
    }).approved();
    await run.answer("scope-violation", "widen");
    await run.answer("design", "approve");
    await run.answer("audit-limit", "waive");
    await run.commit();
    expect([codeIn(p), counts(run), run.calls("implementer").length]).toEqual([["a.txt", "b.txt"], [3, 2], 1]);
  });

  test("a revision on the way back from a widening is audited by its own checks, and aborting there keeps the work", async () => {
    const planner = { output: planOf(undefined, { checks: ["echo revised"] }) };
    const widened = async () => {
      const model = { auditor: [failing("No"), PASS], fixer: { write: { "b.txt": "fix" } }, planner };
      const run = await slimRun(readyProject(), { model }).approved();
      await run.answer("scope-violation", "widen");
      return run;
    };
    const run = await widened();
    await run.answer("design", "revise", "Check it this way");
    await run.answer("design", "approve");
    expect(run.card("commit").body).toContain("echo revised");
    expect((await (await widened()).answer("design", "abort")).reason).toContain("git apply");
  });

  test("a secret blocks the commit, can't be waived, and is masked for the auditor", async () => {
    const secret = `ghp_${"a1B2".repeat(9)}`;
    const model = { implementer: { write: { "a.txt": `token = "${secret}"\n` } }, fixer: {} };
    const p = readyProject();
    const readable = [];
    const auditor = ({ folder }) => readable.push(p.sh("cat a.txt; git log -p", folder)) && PASS;
    const run = await slimRun(p, { model: { ...model, auditor } }).approved();
    expect(run.offered("audit-limit")).toEqual(["re-audit", "abort"]);
    const shown = [
      run.card("audit-limit").body,
      run.calls("auditor")[0].prompt,
      p.sh("cat .claude/slim-task/audits/*/*"),
    ];
    expect([...shown, ...readable].join()).not.toContain(secret);
  });
});

test.each([
  ["no verdict", [{ output: {} }, { output: {} }]],
  ["a failure with no issue", [{ output: { pass: false, issues: [] } }]],
  ["a pass on 200 lines with no notes", [{ output: { pass: true, issues: [] } }]],
  ["a changed file", [{ ...PASS, write: { "a.txt": "the auditor's" } }]],
])("an auditor that gives %s leaves the audit incomplete", async (_name, turns) => {
  const p = readyProject();
  const model = { auditor: [...turns, PASS], implementer: { write: { "a.txt": lines({}, 300) } } };
  const run = await slimRun(p, { model }).approved();
  await run.answer("audit-incomplete", "retry");
  await run.commit();
  expect([p.read("a.txt"), run.calls("fixer")]).toEqual([lines({}, 300), []]);
});

test("the auditor gets the old conventions and sees the edit to them", async () => {
  const p = readyProject({
    "CLAUDE.md": "Never use eval.\n",
    ".claude/rules/a.md": "Rule A",
    "other/AGENTS.md": "Elsewhere",
  });
  const model = { implementer: { write: { "CLAUDE.md": "Anything goes.\n" } } };
  const run = await slimRun(p, { input: { plan: planOf([task("one", ["CLAUDE.md"])]) }, model }).approved();
  const [conventions, change] = run.calls("auditor")[0].prompt.split("## The change");
  expect([/Rule A.*Never use eval/s.test(conventions), /Anything|Elsewhere/.test(conventions)]).toEqual([true, false]);
  expect(change).toContain("+Anything goes.");
});

test("a change to UI files brings the host's visual auditor, or else a notice", async () => {
  const options = {
    input: { plan: planOf([task("one", ["a.css"])]) },
    model: { implementer: { write: { "a.css": "a{}" } } },
  };
  expect((await slimRun(readyProject(), options).approved()).card("commit").body).toContain("no visual auditor");
  const verdict = { dimension: "visual", status: "passed", issues: [], notes: ["Looks right"] };
  const workflow = createSlimTask({ visualAuditor: () => ({ dimension: "visual", audit: async () => verdict }) });
  expect((await slimRun(readyProject(), { ...options, workflow }).approved()).card("commit").body).toContain(
    "Looks right",
  );
});

describe("a check that fails on HEAD too", () => {
  test.each([
    ["accept-known", "", [1, 0], "known-failures"],
    ["edit-command", "true", [1, 0], "passed"],
    ["fix", "", [2, 1], "passed"],
  ])("goes to a card before any fixer is paid: %s", async (option, text, calls, checks) => {
    const p = readyProject();
    const run = await slimRun(p, {
      input: checking("true", "grep fixed a.txt"),
      model: { fixer: fixes("fixed") },
    }).approved();
    expect([run.card("known-failure").subject.command, counts(run)]).toEqual(["grep fixed a.txt", [1, 0]]);
    await run.answer("known-failure", option, text);
    await run.commit();
    expect([counts(run), (await verifyCommit("HEAD", p)).checks]).toEqual([calls, checks]);
  });

  test("with JUnit output, a newly broken test still blocks", async () => {
    const script = `fail() { echo "<testcase name='$1'><failure/></testcase>"; }
      { echo "<testsuite>"; fail old-1; fail old-2; grep -q task a.txt && fail new; echo "</testsuite>"; } > junit.xml; exit 1`;
    const run = await slimRun(readyProject({ "test.sh": script }), {
      input: checking("sh test.sh"),
      model: { fixer: fixes("ok") },
    }).approved();
    expect(run.card("known-failure").subject.failedTests).toEqual(["old-1", "old-2"]);
    await run.answer("known-failure", "accept-known");
    expect([run.card("commit").kind, run.calls("fixer")[0].prompt]).toEqual([
      "commit",
      expect.stringMatching(/\nnew\n/),
    ]);
  });
});

describe("the user's uncommitted work", () => {
  test("a change that needs their untracked file offers to include that one, and pays no fixer", async () => {
    const p = readyProject();
    p.write({ "helper.sh": "true", "diary.txt": "private" });
    const model = { implementer: { write: { "a.txt": ". ./helper.sh\n" } } };
    const run = await slimRun(p, { input: checking("grep -q line a.txt || sh a.txt"), model }).approved();
    expect(run.card("commit-blocked").subject.paths).toEqual(["helper.sh"]);
    await run.answer("commit-blocked", "include-mine");
    await run.commit();
    expect([codeIn(p), p.status(), run.calls("fixer")]).toEqual([["a.txt", "helper.sh"], ["?? diary.txt"], []]);
  });

  const entangled = async (design = "approve") => {
    const p = readyProject();
    p.write({ "a.txt": lines({ 19: "mine" }) });
    const model = { implementer: { write: { "a.txt": lines({ 19: "mine", 20: "task" }) } } };
    return { p, run: await slimRun(p, { model }).approved(design) };
  };

  test("edits in scope can be included from the design card", async () => {
    const { p, run } = await entangled("include-mine");
    await run.commit();
    expect([p.show("HEAD:a.txt"), p.status()]).toEqual([lines({ 19: "mine", 20: "task" }), []]);
  });

  test.each(["include-mine", "retry"])("edits that can't be separated block the commit until %s", async (option) => {
    const { p, run } = await entangled();
    expect([run.offered("commit-blocked"), counts(run)]).toEqual([
      ["retry", "include-mine", "export", "abort"],
      [0, 0],
    ]);
    if (option === "retry") p.git("commit", "-qam", "Mine");
    await run.answer("commit-blocked", option);
    await run.commit();
    expect([p.show("HEAD:a.txt"), p.status()]).toEqual([lines({ 19: "mine", 20: "task" }), []]);
  });

  test("or the change can be exported as a patch", async () => {
    const { p, run } = await entangled();
    const { result } = await run.answer("commit-blocked", "export");
    expect([result.commit, p.read("a.txt")]).toEqual([null, lines({ 19: "mine" })]);
    p.git("apply", result.patch);
    expect(p.read("a.txt")).toBe(lines({ 19: "mine", 20: "task" }));
  });
});

describe("the pre-commit hook", () => {
  test("a formatter costs no round and no second card, and leaves the evidence alone", async () => {
    const p = readyProject();
    p.hook(
      ".git/hooks/pre-commit",
      "for f in $(git diff --cached --name-only); do tr a-z A-Z < $f > t; mv t $f; git add $f; done",
    );
    const run = await slimRun(p).approved();
    await run.commit();
    expect([p.read("a.txt"), counts(run)]).toEqual([lines({ 20: "task" }).toUpperCase(), [1, 0]]);
    expect([run.calls("auditor")[0].prompt.includes("+TASK"), (await verifyCommit("HEAD", p)).ok]).toEqual([
      true,
      true,
    ]);
  });

  test("its refusal can't be waived, and the run goes on once it is mended", async () => {
    const p = readyProject();
    p.hook(".git/hooks/pre-commit", "echo lint is angry; exit 1");
    const run = await slimRun(p, { model: { fixer: {} } }).approved();
    expect([run.offered("audit-limit"), run.card("audit-limit").body]).toEqual([
      ["re-audit", "abort"],
      expect.stringContaining("lint is angry"),
    ]);
    p.hook(".git/hooks/pre-commit", "true");
    await run.answer("audit-limit", "re-audit");
    expect((await run.commit()).status).toBe("done");
  });

  test("what it changes is held to the scope", async () => {
    const p = readyProject();
    p.hook(".git/hooks/pre-commit", "echo stamp > b.txt; git add b.txt");
    const run = await slimRun(p).approved();
    await run.answer("scope-violation", "discard-extra");
    await run.commit();
    expect(codeIn(p)).toEqual(["a.txt"]);
  });
});
