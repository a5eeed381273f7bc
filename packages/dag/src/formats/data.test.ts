import { expect, test } from "vitest";
import { withoutDone } from "../index.js";
import { read } from "./formats.test-support.js";

const json = (value, options?) => read(JSON.stringify(value, null, 2), options);
const tasks = [
  { id: 1, title: "Schema", status: "cancelled", dependencies: [] },
  {
    id: "2",
    title: "API",
    description: "Serve it",
    testStrategy: "Call it",
    dependencies: ["1"],
    subtasks: [{ id: 1, title: "Route", status: "done" }],
  },
  { id: 3, title: "Docs", status: "review", dependencies: [1, "2.1"] },
];

test.each([
  { tasks, metadata: {} },
  { master: { tasks } },
  { master: { tasks: [] }, only: { tasks } },
  { tags: { master: { tasks } } },
])("Task Master's layout %# is read", async (file) => {
  const { plan, sources } = await json(file);
  expect(sources).toEqual(["task-master"]);
  expect(plan.tasks).toEqual([
    { id: "1", objective: "Schema", dependsOn: [], done: true },
    { id: "2", objective: "API\n\nServe it\n\n- [x] Route", acceptance: ["Call it"], dependsOn: ["1"] },
    { id: "3", objective: "Docs", dependsOn: ["1", "2"] },
  ]);
});

test("a tag is chosen, and never guessed", async () => {
  const next = { tasks: [{ id: 9 }] };
  expect((await json({ next, master: { tasks } })).notices).toMatch(/"next" are not read/);
  expect((await json({ next, master: { tasks } }, { tag: "next" })).graph).toEqual({ 9: "" });
  await expect(json({ next, other: next })).rejects.toThrow(/"next", "other" with --tag/);
  await expect(json({ next }, { tag: "constructor" })).rejects.toThrow(/no tag "constructor"/);
  await expect(json(next, { tag: "next" })).rejects.toThrow(/has no tags/);
});

test("keys are read in any letter case", async () => {
  const { plan } = await json({
    Tasks: [{ ID: "a", Title: "Parse", Status: "Done", AcceptanceCriteria: "It parses" }],
  });
  expect(plan.tasks).toEqual([{ id: "a", objective: "Parse", dependsOn: [], acceptance: ["It parses"], done: true }]);
});

test("a fault in a task comes with its line", async () => {
  await expect(json({ master: { tasks: [{ id: 1 }, { id: 2, dependencies: [7] }] } })).rejects.toThrow(/line 7.*"7"/);
});

test("skein's task is a goal with subtasks", async () => {
  const subtasks = [
    { sid: "s1", name: "建表", depends_on: [], 验收: ["有索引"], 验收done: [1], status: "已完成", estimate: 25 },
    { sid: "s2", name: "接口", depends_on: ["s1"], acceptance: [], status: "失败", estimate: null },
  ];
  const { plan, sources } = await json({ id: "stock", name: "库存", deps: ["other"], contracts: ["不为负"], subtasks });
  expect(sources).toEqual(["skein"]);
  expect(plan).toEqual({
    goal: "库存",
    acceptance: ["不为负"],
    tasks: [
      { id: "s1", objective: "建表", dependsOn: [], acceptance: ["有索引"], estimateMinutes: 25, done: true },
      { id: "s2", objective: "接口", dependsOn: ["s1"], acceptance: [] },
    ],
  });
});

test("YAML keeps ids as they are typed", async () => {
  const found = await read([
    "# Plan",
    "tasks:",
    "- id: 1.1",
    "- id: 1.10",
    "- id: no",
    "  needs:\u00a0[1.10]",
    "- id: 007",
  ]);
  expect(found.sources).toEqual(["yaml"]);
  expect(found.graph).toEqual({ 1.1: "", "1.10": "", no: "1.10", "007": "" });
});

test.each([
  ["\t- id: b", /line 3.*[Tt]ab/],
  ["  id: b", /line 3.*unique/],
  ["- id: b\n  dependsOn: [c]", /line 3.*unknown id "c"/],
  ["---\ntasks: []", /line 3.*second document/],
  ["- *nothing", /alias/],
])("YAML with %j is refused", async (line, message) => {
  await expect(read(["tasks:", "- id: a", line])).rejects.toThrow(message);
});

test("dropping done tasks keeps the order between the rest", async () => {
  const chain = [
    { id: "d", deps: ["c", "a"] },
    { id: "c", deps: ["b"], done: true },
    { id: "b", deps: ["a"], done: true },
    { id: "a" },
    { id: "e", deps: ["c"] },
  ];
  const { plan } = await json({ goal: "Kept", tasks: chain });
  expect(withoutDone(plan)).toEqual({
    goal: "Kept",
    tasks: [
      { id: "d", dependsOn: ["a"] },
      { id: "a", dependsOn: [] },
      { id: "e", dependsOn: ["a"] },
    ],
  });
});

test("a plan that is wrapped in a key keeps its checks and guards", async () => {
  const plan = { untouchable: ["vendor/"], tasks: [{ id: "a", dependsOn: [] }] };
  expect((await json({ checks: ["make"], plan })).plan).toEqual({ checks: ["make"], ...plan });
});

test("in JSON too, 1.10 is not 1.1", async () => {
  const { graph } = await read(
    '{"tasks": [{"id": 1.1}, {"id": 1.10}, {"id": 2.0, "deps": [1.10], "estimateMinutes": 1.50}]}',
  );
  expect(graph).toEqual({ 1.1: "", "1.10": "", 2: "1.10" });
});

test("a key that lists other tasks is read if it is clear, and otherwise pointed out", async () => {
  const found = await json({
    tasks: [
      { id: "a", completed: true },
      { id: "b", waits_for: ["a"] },
      { id: "c", parents: ["b"] },
    ],
  });
  expect(found).toMatchObject({
    graph: { b: "a", c: "" },
    notices: expect.stringMatching(/^"parents" lists other tasks/),
  });
  expect(found.tasks[0].done).toBe(true);
});
