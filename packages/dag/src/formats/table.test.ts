import { expect, test } from "vitest";
import { fenced, read } from "./formats.test-support.js";

const head = ["| ID | Task | Depends on |", "|---|---|---|"];
const rows = ["| T1 | Schema | - |", "| T2 | API | T1 |", "| T3 | Docs | T1, T2 |"];
const graph = { T1: "", T2: "T1", T3: "T1 T2" };

test.each([
  "| sid | name | depends_on | files | acceptance | estimate | status |",
  "| 编号 | 名称 | 依赖 | 文件 | 验收 | 预估（分钟） | 状态 |",
])("every column of %s is read", async (headings) => {
  const { tasks } = await read([
    headings,
    "| --- | --- | --- | --- | --- | --- | --- |",
    "| `a, b` | Use \\*x\\* \\| `y` | - | `src/a b.ts`, `docs/*.md` | One\\; two; three<br>四；五 | 1.5h | 已完成 |",
    "| __proto__ | - | `a, b` | - | - | 20 | not done |",
  ]);
  expect(tasks).toEqual([
    {
      id: "a, b",
      objective: "Use *x* | `y`",
      files: ["src/a b.ts", "docs/"],
      dependsOn: [],
      acceptance: ["One; two", "three", "四", "五"],
      estimateMinutes: 90,
      done: true,
    },
    { id: "__proto__", dependsOn: ["a, b"], estimateMinutes: 20 },
  ]);
});

test.each([
  ["with a title, from Windows", `\ufeff${["Our plan", ...head, ...rows].join("\r\n")}`],
  ["with other letter case", ["| **id** | TASK | DEPENDENCIES |", head[1], ...rows]],
  ["with no outer pipes", [...head, ...rows].map((row) => row.slice(1, -1))],
  ["with no outer pipes and a gap", [...head, rows[0], "", rows[1], rows[2]].map((row) => row.slice(1, -1))],
  ["pasted from a chat", ["```markdown", ...head, ...rows, "```"]],
  ["pasted from a terminal", [...head, ...rows].map((row) => `\u001b[32m${row}\u001b[0m`)],
  ["with no rule", [head[0], ...rows]],
  ["before prose with pipes", [...head, ...rows, "", "Use a | b, or c | d."]],
  ["in a quotation", [...head, ...rows].map((row) => `> ${row}`)],
  [
    "broken by blank lines and a remark",
    [...head, rows[0], "", "<!-- | T9 | x | - | -->", rows[1], "| | | |", rows[2]],
  ],
  ["with captions and a total", [...head, "| **Phase 1** | | |", ...rows, "| **Total** | 3 | |"]],
  ["as a table for each phase", [...head, rows[0], "", "## Later", ...head, rows[1], rows[2]]],
  [
    "with ids inside its titles",
    ["| Task | Deps |", "|-|-|", "| T1: Schema | |", "| T2 API | T1 |", "| T3. Docs | T1 T2 |"],
  ],
])("a table reads the same %s", async (_how, text) => {
  expect((await read(text)).graph).toEqual(graph);
});

test.each([
  "T1-T2",
  "`T1`–`T2`",
  "t1 and t2",
  "T1、T2",
  "T1<br>T2",
  "[T1, T2]",
  "Schema; API",
  "`T1` (for types), `T2`",
  "T1 (for types), **T2**",
])("%s names two dependencies", async (cell) =>
  expect((await read([...head, rows[0], rows[1], `| T3 | Docs | ${cell} |`])).graph).toEqual(graph),
);

test.each([
  ["| T3 | Docs | T9 |", /line 5.*unknown id "T9"/],
  ["| T3 | Docs | all of the above |", /line 5.*"all of the above"/],
  ["| T3 | Docs | T1 (or T2) |", /line 5.*"T1 \(or T2\)"/],
  ["| T3 | Docs | (all) |", /line 5.*"\(all\)"/],
  ["| T3 | a | b | T1 |", /line 5.*4 cells under 3/],
  ["| | Docs | T1 |", /line 5.*no id/],
  ["| T2 | Again | |", /line 5.*Duplicate id "T2"/],
  ["```\n| T3 | Docs | T1 |", /line 5.*never closed/],
])("%s is refused with its line", async (row, message) => {
  await expect(read([...head, rows[0], rows[1], row])).rejects.toThrow(message);
});

test("an id that could mean no task means its task", async () => {
  expect((await read([...head, "| none | A | n/a |", "| b | B | none |"])).graph).toEqual({ none: "", b: "none" });
});

test("a table with no dependencies is refused alone, and describes the nodes of a chart", async () => {
  const table = ["| ID | Task | Status |", "|-|-|-|", "| a | Schema | ✅ |", "| b | API | |"];
  await expect(read(table)).rejects.toThrow(/line 1.*no column of dependencies/);
  expect((await read([...table, ...fenced("a --> b")])).tasks).toEqual([
    { id: "a", objective: "Schema", dependsOn: [], done: true },
    { id: "b", objective: "API", dependsOn: ["a"] },
  ]);
});

test("a chart may name tasks by label, and leave out what follows from the rest", async () => {
  const found = await read([...head, ...rows, ...fenced("A[T1 Schema] --> t_2 --> C[Docs]")]);
  expect(found).toMatchObject({
    graph,
    sources: ["table", "chart"],
    notices: expect.stringMatching(/"T3" waits for "T1"/),
  });
});

test("a chart that disagrees is refused, saying how, unless one of the two is chosen", async () => {
  const text = [...head, ...rows, ...fenced("T1 --> T3 --> T2 --> T4")];
  await expect(read(text)).rejects.toThrow(
    /line 5: In the table "T3" waits for "T2".*line 8: In the chart "T2" waits for "T3".*The chart has "T4"/s,
  );
  expect(await read(text, { chart: 0 })).toMatchObject({ graph, sources: ["table"] });
  expect((await read(text, { chart: 1 })).graph).toEqual({ T1: "", T3: "T1", T2: "T3", T4: "T2" });
});

test("more than 100,000 rows are refused", async () => {
  await expect(read([...head, "| a | b | c |\n".repeat(100_001)])).rejects.toMatchObject({ code: "too-large" });
});

const doneUnder = async (heading, status) =>
  (await read([`| ID | Deps | ${heading} |`, "|-|-|-|", `| a | | ${status} |`])).tasks[0].done ?? false;

test.each([
  ...["80% complete", "0% done", "2/5 done", "50% 完成", "[ ] Done", "☐ Done", "❌ Done", "Done?", "Done (partially)"],
  ...["✅ Ready", "yes"],
])("the status %s leaves a task to be run", async (status) => expect(await doneUnder("Status", status)).toBe(false));

test.each([
  ...["100% complete", "5/5 done", "✅ Merged in #12", "Done 2026/01/02", "Done (12/14 min)", "[x]", "[x] Done", "✔️"],
  ...["❌ Cancelled"],
])("the status %s is done", async (status) => expect(await doneUnder("Status", status)).toBe(true));

test("a column that asks whether a task is done takes yes and no", async () => {
  expect([await doneUnder("Done?", "Yes"), await doneUnder("Done?", "No")]).toEqual([true, false]);
});

test("a range goes by number, wherever the rows stand", async () => {
  const mixed = ["T1", "T10", "T3", "T2"].map((id) => `| ${id} | x | |`);
  expect((await read([...head, ...mixed, "| U1 | x | T1-T3 |", "| U2 | x | T2-U1 |"])).graph).toMatchObject({
    U1: "T1 T2 T3",
    U2: "T2 U1",
  });
});

test("every column that gives an order is read, and what names no task there is pointed out", async () => {
  const table = ["| ID | Depends on | Blocked by | Blocks |", "|-|-|-|-|", "| a | | | all later |", "| b | | a | |"];
  expect(await read(table)).toMatchObject({ graph: { b: "a" }, notices: expect.stringMatching(/line 3: "all later"/) });
});

test("a table that may be about something else is pointed out", async () => {
  const libraries = ["", "| Name | Requires |", "|-|-|", "| zod | - |"];
  expect((await read([...head, ...rows, ...libraries])).notices).toMatch(/line 7.*other headings/);
});
