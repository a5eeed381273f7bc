import { openRepository } from "@gatewright/git-guard";
import { expect, test } from "vitest";
import { failing, PASS } from "../../../../test/drive.js";
import { lines } from "../../../../test/project.js";
import {
  brief,
  edit,
  FOLDER,
  facts,
  findings,
  ID,
  planned,
  skeinProject,
  skeinRun,
  subtask,
  taskJson,
} from "../../../../test/skein.js";
import { createTask, finishTask, skein } from "../index.js";

const question = { text: "Which format?", options: ["CSV", "JSON"] };

test("a request is researched, talked through, grilled and written down, and nothing is built", async () => {
  const p = skeinProject();
  const topic = { research: ["Where do orders live?"] };
  const contracts = ["Totals stay", "Ids stay", "Nothing changes"];
  const run = await skeinRun(skein, p, {
    model: {
      triager: facts({ ...topic, spot: null, continues: null }),
      brainstormer: [brief({ question, contracts: null }), brief({ ...topic, contracts, non_goals: [""] })],
      planner: planned([subtask("rows", { acceptance: ["a; b"], commands: ["make rows"], estimateMinutes: 3 })]),
      griller: findings({ failure: "The disk may be full" }),
    },
  });
  await run.through("question option-1", "weakness accept", "contract lock");
  expect(taskJson(p).contracts).toEqual(["Totals stay"]);
  await run.through("contract reword Ids never change", "contract skip-contract");
  expect(run.card("prd").body).toMatch(/Orders can be exported.*```mermaid.*make rows.*Ids never.*disk may be full/s);
  expect(taskJson(p).grill).toBeUndefined();

  const { result } = await run.answer("prd", "confirm");
  expect(result).toEqual({ tier: "standard", id: ID, next: `gatewright task start ${ID}` });
  expect(taskJson(p)).toMatchObject({
    status: "pending",
    contracts: ["Totals stay", "Ids never change"],
    subtasks: [{ sid: "rows", depends_on: [], acceptance: ["a; b"], status: "pending", estimate: 3 }],
  });
  expect(p.status().map((line) => line.replace(/research\/.*/, "research/"))).toEqual([
    "?? .skein/task.html",
    ...["implement.md", "prd.md", "research/", "task.json"].map((name) => `?? ${FOLDER}/${name}`),
  ]);
  const roles = run.agent.calls.map(({ role }) => role).join(" ");
  expect(roles).toBe("triager researcher brainstormer brainstormer planner griller");
  for (const { prompt } of run.agent.calls.slice(2)) expect(prompt).toContain("Orders live in a.txt.");
});

test("fixing, dropping and reworking redraft, keep a person's sections, and ask nothing twice", async () => {
  const p = skeinProject();
  const first = findings({ need: "Nobody asked", failure: "Slow", excess: "Too much" });
  const run = await skeinRun(skein, p, {
    input: { task: "Export the orders", continue: true },
    model: {
      brainstormer: brief({ contracts: ["Totals stay"] }),
      planner: planned(undefined, { complex: true, approach: "Stream the rows" }),
      griller: [first, findings({ failure: "Slow" }), findings()],
    },
  });
  edit(p, `${FOLDER}/prd.md`, (text) => `${text}\n## My notes\n\nKeep me.\n`);
  await run.through("weakness fix Ask finance", "weakness accept", "weakness drop", "contract skip-contract");
  const { result } = await run.through("prd rework Say more", "prd confirm");
  expect(run.calls("brainstormer")[2].prompt).toMatch(/Nobody asked → Ask finance.*Too much → Drop.*Say more/s);
  expect(p.read(result.paths.prd)).toContain("## My notes\n\nKeep me.");
  expect(p.read(result.paths.design)).toContain("Stream the rows");
  expect(result.next).toBeUndefined();
});

test("an edit under an open card voids the answer, and a damaged graph is put to the person", async () => {
  const p = skeinProject();
  const run = await skeinRun(skein, p);
  edit(p, `${FOLDER}/implement.md`, (text) => text.replace("| `rows` | `file.txt`", "| | `file.txt`"));
  await run.answer("prd", "confirm");
  expect(run.card("documents-invalid").body).toContain("disagree");
  expect(taskJson(p).grill).toBeUndefined();
  edit(p, `${FOLDER}/implement.md`, (text) => text.replace(/rows ==> file/, ""));
  await run.through("documents-invalid recheck", "prd confirm");
  expect([run.view.status, run.calls("griller").length, run.calls("planner").length]).toEqual(["done", 2, 1]);
  expect(taskJson(p).subtasks[1].depends_on).toEqual([]);
});

test("there are eight questions and five grills at most, and the drafts are then taken up again by id", async () => {
  const p = skeinProject();
  const model = { brainstormer: brief({ question }), griller: findings({ need: "Still weak" }) };
  const run = await skeinRun(skein, p, { model });
  await run.through(...Array(8).fill("question option-1"), ...Array(5).fill("weakness fix"));
  expect(run.view).toMatchObject({ status: "aborted", reason: expect.stringContaining(`skein --id ${ID}`) });

  const again = await skeinRun(skein, p, { input: { id: ID } });
  await again.answer("prd", "confirm");
  expect(again.agent.calls.map(({ role }) => role)).toEqual(["griller"]);
});

test("several tasks are heavy: they are registered in order, and each axis has a griller", async () => {
  const p = skeinProject();
  const tasks = [
    { id: "order-import", deps: [ID], name: null, estimate: 0 },
    { id: ID, deps: null },
  ];
  const sloppy = facts({ tasks: [{ id: "t01" }] });
  const run = await skeinRun(skein, p, { model: { triager: [sloppy, facts({ tasks }), facts({ tasks })] } });
  expect(p.status()).toEqual([]);
  const { result } = await run.through("split rework Export first", "split approve", "prd confirm");
  expect(run.calls("triager").map(({ prompt }) => /not a code|Export first/.exec(prompt)?.[0])).toEqual([
    undefined,
    "not a code",
    "Export first",
  ]);
  expect(result).toMatchObject({ tier: "heavy", id: ID, others: ["order-import"] });
  expect([taskJson(p, "order-import").deps, run.calls("griller").length]).toEqual([[ID], 7]);
  expect(p.read(`${FOLDER}/design.md`)).toBeDefined();
});

test("a breaking refactor is written down only with consent, and is heavy even if triage missed it", async () => {
  const p = skeinProject();
  const run = await skeinRun(skein, p, { model: { planner: planned(undefined, { breakingChanges: ["v1 goes"] }) } });
  await run.answer("breaking-change", "compatible");
  expect(run.calls("planner")[1].prompt).toContain("keep existing callers working");
  expect(p.read(`${FOLDER}/prd.md`)).toBeUndefined();
  await run.through("breaking-change consent", "prd rework Shorter", "prd confirm");
  expect(run.calls("planner")[2].prompt).toContain("Leave no shim");
  expect(taskJson(p)).toMatchObject({ tier: "heavy", breaking: ["v1 goes"] });
});

test.each([
  [true, undefined, ID],
  [false, "option-1", ID],
  [false, "new-task", "order-totals"],
])("more of an active task? sure: %s, answer: %s", async (sure, option, id) => {
  const p = skeinProject();
  for (const each of ["another-task", ID]) await createTask(await openRepository(p), { id: each });
  const triager = facts({ continues: { id: ID, sure }, tasks: [{ id: sure ? ID : "order-totals" }] });
  const run = await skeinRun(skein, p, { model: { triager } });
  if (option) await run.answer("which-task", option);
  expect(run.card("prd").subject.id).toBe(id);
});

test("in Chinese, a person's own plan needs no planner", async () => {
  const p = skeinProject();
  const plan = { goal: "导出订单", checks: ["test -f 行.txt"], tasks: [subtask("行")] };
  const run = await skeinRun(skein, p, { input: { plan, language: "zh-CN" } });
  expect(run.card("prd")).toMatchObject({ title: "PRD 写的是你的意思吗？", subject: { checks: plan.checks } });
  expect(run.calls("planner")).toEqual([]);
  expect(run.calls("griller")[0].prompt).toContain('"zh-CN"');
  expect(p.read(`${FOLDER}/prd.md`) + p.read(".skein/task.html")).toMatch(/## 非目标.*任务看板/s);
  expect((await run.answer("prd", "abort")).status).toBe("aborted");
});

const oneSpot = facts({ spot: { path: "a.txt", lines: 1 } });

test("a direct fix makes no task, and leaves the user's edit uncommitted", async () => {
  const p = skeinProject();
  p.write({ "a.txt": lines({ 2: "mine" }) });
  const implementer = { write: { "a.txt": lines({ 2: "mine", 20: "fixed" }) } };
  const run = await skeinRun(skein, p, { model: { triager: oneSpot, implementer } });
  await run.answer("design", "approve");
  expect((await run.commit()).result).toMatchObject({ tier: "direct-fix", commit: p.git("rev-parse", "HEAD") });
  expect([p.show("HEAD:a.txt"), p.status()]).toEqual([lines({ 20: "fixed" }), [" M a.txt"]]);
});

test("a fixer can't take a direct fix past its limit unnoticed, and the user's included lines don't count", async () => {
  const p = skeinProject();
  p.write({ "a.txt": lines({}, 60) });
  const fixed = (count) => ({ write: { "a.txt": lines({ 20: "fixed" }, count) } });
  const model = {
    triager: oneSpot,
    implementer: fixed(60),
    auditor: [failing("It needs more"), PASS, PASS],
    fixer: [fixed(80), fixed(79)],
  };
  const run = await skeinRun(skein, p, { model });
  await run.answer("design", "include-mine");
  expect(run.calls("fixer").map(({ prompt }) => /now changes (\d+) lines/.exec(prompt)?.[1])).toEqual([
    undefined,
    "21",
  ]);
  expect(run.card("commit").body).toContain("size | passed");
});

test("the id of an archived task is refused before any agent is paid", async () => {
  const p = skeinProject();
  const repo = await openRepository(p);
  await createTask(repo, { id: ID });
  await finishTask(repo, ID, { force: true });
  await expect(skeinRun(skein, p, { input: { task: "More", id: ID } })).rejects.toThrow("Choose another id");
});

test.each([[["design make-task"]], [["design approve", "too-large make-task"]]])(
  "a direct fix can become a task: %j",
  async (answers) => {
    const p = skeinProject();
    const implementer = { write: { "a.txt": lines({}, 41) } };
    const run = await skeinRun(skein, p, { model: { triager: oneSpot, implementer } });
    expect((await run.through(...answers, "prd confirm")).result).toMatchObject({ tier: "standard", id: ID });
    expect(p.read("a.txt")).toBe(lines());
  },
);
