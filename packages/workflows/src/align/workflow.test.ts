import { answer } from "@gatewright/core";
import { openRepository } from "@gatewright/git-guard";
import { describe, expect, test } from "vitest";
import { alignModel, criteria, draft, FOUND, INDEX, STYLE, taskFile } from "../../../../test/align.js";
import { drive } from "../../../../test/drive.js";
import { project } from "../../../../test/project.js";
import { planOf, readyProject, slimRun } from "../../../../test/slim-task.js";
import { readAlignment } from "./align-file.js";
import { register } from "./task-index.js";
import { align } from "./workflow.js";

const [CONTEXT, ALIGN] = [taskFile("context.json"), taskFile("align.json")];
const KNOWN = { task_related: { files: ["a.txt"] }, code_style: { naming: "snake_case" } };

const json = (p, path) => JSON.parse(p.read(path));
const alignRun = (p, input = {}, model = {}) =>
  drive(align, p, { input: { task: "Add printing to a.txt", ...input }, model: { ...alignModel, ...model } }).start();

function withContext(context = KNOWN, p = project()) {
  p.write({ [CONTEXT]: JSON.stringify(context) });
  return p;
}

test("names and registers a task, derives its context, and writes align.json only once a person confirms", async () => {
  const p = project();
  p.write({ "b.txt": "mine\n", [INDEX]: '{\n\t"old": { "status": "done", "x": 1.0 }\n}\n' });
  const r = await alignRun(p, {}, { aligner: draft({ ask_first: null, never_do: undefined }) });
  expect(p.read(INDEX)).toContain('"x": 1.0');
  expect([json(p, INDEX).print.status, json(p, CONTEXT).code_style, p.read(ALIGN)]).toEqual([
    "align",
    STYLE,
    undefined,
  ]);
  const card = r.card("alignment");
  expect(card.body).toMatch(/printed.*new-feature.*functionality.*Printing.*Tax.*Use cents.*Skip lint.*camelCase/s);
  const policy = { run: r.id, card: card.id, option: "confirm", by: { kind: "policy" } };
  await expect(answer(r.store, policy)).rejects.toThrow(/person/);

  const { result } = await r.answer("alignment", "confirm");
  expect(result).toMatchObject({ need_explore: false, task_id: "print", path: ALIGN });
  expect(json(p, ALIGN)).toEqual({ ...result.alignment, user_confirmed: true, digest: expect.any(String) });
  expect(result.alignment).toMatchObject({
    boundary: { in_scope: ["Printing"], out_of_scope: ["Tax"] },
    behavior_spec: { ask_first: [], never_do: ["Tax", "Commit secrets or credentials", "Skip lint"] },
    code_style_follow: STYLE,
  });
  expect(r.agent.calls.map(({ role }) => role)).toEqual(["namer", "explorer", "aligner"]);
  expect([p.read("b.txt"), p.git("for-each-ref", "refs/gatewright")]).toEqual(["mine\n", ""]);
});

test("in Chinese, the id and the card are Chinese", async () => {
  const namer = ["print", "打印小票打印小票打印小票"].map((id) => ({ output: { id } }));
  const r = await alignRun(project(), { language: "zh-CN" }, { namer: [...namer, { output: { id: "打印 小票" } }] });
  await r.answer("agent-failed", "retry");
  expect(r.card("alignment")).toMatchObject({
    title: "任务 打印-小票 是这个意思吗？",
    body: expect.stringContaining("跳过 lint"),
  });
});

test("a new task never takes the id of one in the index, or of one that only has a folder", async () => {
  const p = withContext();
  p.write({ [INDEX]: '{ "Print2": {} }' });
  const repo = await openRepository(p);
  const add = (key) => register(repo, { wanted: "print", description: "", key });
  expect([await add("first"), await add("first"), await add("second")]).toEqual(["print3", "print3", "print4"]);
});

describe("the context", () => {
  test("is needed when the prompt names no file to edit", async () => {
    const p = withContext({ task_related: { files: [] }, code_style: STYLE });
    const r = await alignRun(p, { id: "print", task: "Add printing" });
    expect([r.view.result, r.agent.calls, p.read(INDEX)]).toEqual([
      { need_explore: true, task_id: "print" },
      [],
      undefined,
    ]);
  });

  test("keeps its style and unknown fields when it is completed", async () => {
    const p = withContext({ owner: "me", code_style: "Tabs" });
    const r = await alignRun(p, { id: "print" });
    expect(json(p, CONTEXT)).toMatchObject({ owner: "me", code_style: "Tabs", task_related: { files: ["a.txt"] } });
    expect(r.card("alignment").subject.code_style_follow).toBe("Tabs");
  });

  test("voids a confirmation if it is edited while the card is open", async () => {
    const p = withContext();
    const r = await alignRun(p, { id: "print" });
    withContext({ ...KNOWN, code_style: { naming: "kebab-case" } }, p);
    await r.answer("alignment", "confirm");
    expect([p.read(ALIGN), r.card("alignment").body]).toEqual([undefined, expect.stringContaining("kebab-case")]);
  });

  test.each([
    [CONTEXT, '{\n"code_style": oops }', { id: "print" }, /context\.json is not JSON, at line 2/],
    [CONTEXT, "[]", { id: "print" }, /must be an object/],
    [INDEX, "[]", {}, /must map ids to tasks/],
  ])("a damaged %s is reported before any agent is paid, and left as it is", async (path, content, input, message) => {
    const p = project();
    p.write({ [path]: content });
    await expect(alignRun(p, input)).rejects.toThrow(message);
    expect(p.read(path)).toBe(content);
  });
});

test.each([
  [{ acceptance_criteria: criteria("functionality", "no_regression") }, ">=3"],
  [{ acceptance_criteria: criteria("functionality", "no_regression", "style_compliant", "a", "b", "c") }, "<=5"],
  [{ acceptance_criteria: criteria("a", "b", "c") }, "Include functionality"],
  [{ task_goal: "Print it. Then ship it." }, "one sentence"],
  [{ in_scope: ["TBD"] }, "placeholder"],
])("faulty draft %# is sent back", async (fault, problem) => {
  const r = await alignRun(withContext(), { id: "print" }, { aligner: draft(fault) });
  expect(r.card("agent-failed").body).toContain(problem);
});

describe("adjusting", () => {
  test("ends with the feedback, which the caller can hand back", async () => {
    const p = withContext();
    const r = await alignRun(p, { id: "print" });
    expect(r.offered("alignment")).toEqual(["confirm", "adjust", "abort"]);
    const { result } = await r.through("alignment adjust", "alignment-adjust goal Too wide");
    expect([result, p.read(ALIGN)]).toEqual([
      { need_explore: true, task_id: "print", feedback: { part: "goal", text: "Too wide" } },
      undefined,
    ]);
    const again = await alignRun(p, { id: "print", adjustment: result.feedback });
    expect(again.calls("aligner")[0].prompt).toContain("Too wide");
    expect((await again.through("alignment adjust", "alignment-adjust abort")).status).toBe("aborted");
  });

  test("with explore, looks again five times at most, and only a faulted style is unlocked", async () => {
    const p = withContext();
    const r = await alignRun(p, { id: "print", explore: true }, { explorer: FOUND });
    await r.through("alignment adjust", "alignment-adjust boundary No tax");
    expect([r.calls("explorer")[0].prompt, json(p, CONTEXT).code_style]).toEqual([
      expect.stringContaining("No tax"),
      KNOWN.code_style,
    ]);
    await r.through("alignment adjust", "alignment-adjust style");
    expect(r.card("alignment").subject.code_style_follow).toEqual(STYLE);
    while (r.view.status === "waiting") await r.through("alignment adjust", "alignment-adjust criteria");
    expect([r.view.result.need_explore, r.calls("explorer").length]).toEqual([true, 5]);
  });
});

describe("a confirmed alignment", () => {
  async function confirmed() {
    const p = withContext(KNOWN, readyProject());
    await (await alignRun(p, { id: "print" })).answer("alignment", "confirm");
    return p;
  }

  test("never skips the card, and is where aligning after a failure starts from", async () => {
    const p = await confirmed();
    const before = p.read(ALIGN);
    const r = await alignRun(p, { id: "print", failure: "It printed twice" });
    expect(r.calls("aligner")[0].prompt).toMatch(/It printed twice.*Orders can be printed/s);
    expect([(await r.answer("alignment", "abort")).status, p.read(ALIGN)]).toEqual(["aborted", before]);
  });

  test("counts when it is only reformatted, and not when it is edited or moved", async () => {
    const p = await confirmed();
    const [repo, file] = [await openRepository(p), json(p, ALIGN)];
    const read = (content, id = "print") => {
      p.write({ [taskFile("align.json", id)]: JSON.stringify(content) });
      return readAlignment(repo, id);
    };
    expect((await read(Object.fromEntries(Object.entries(file).reverse()))).task_goal).toBe(file.task_goal);
    await expect(read(file, "other")).rejects.toMatchObject({ code: "task-not-ready" });
    await expect(readAlignment(repo, "../tasks/print")).rejects.toMatchObject({ code: "unknown-task" });
    for (const edit of [{ task_goal: "More" }, { user_confirmed: false }, { extra: 1 }, { digest: undefined }]) {
      await expect(read({ ...file, ...edit })).rejects.toMatchObject({ code: "task-not-ready" });
    }
    await expect(slimRun(p, { input: { align: "print" } }).start()).rejects.toThrow(/edited afterwards/);
  });

  test("stands in for slim-task's questions, and reaches the implementer and the audit", async () => {
    const planner = { output: planOf(undefined, { acceptance: ["The planner's own"] }) };
    const model = { explorer: { output: { findings: "None" } }, planner };
    const r = await slimRun(await confirmed(), { input: { plan: undefined, align: "print" }, model }).approved();
    expect([r.card("commit").kind, r.calls("clarifier")]).toEqual(["commit", []]);
    for (const role of ["implementer", "auditor"]) {
      for (const part of ["Never: Tax", "snake_case", "no_regression holds"])
        expect(r.calls(role)[0].prompt, role).toContain(part);
    }
  });
});
