import { expect, test } from "vitest";
import { fenced, read } from "./formats.test-support.js";

test("phases run in order, and neighbours marked [P] side by side", async () => {
  const { graph, plan, sources } = await read([
    "# Tasks: Export notes",
    "## Phase 1: Setup",
    "- [X] T001 Make the folders",
    "- [ ] T002 [P] Add the linter",
    "- [ ] **T003** [P] Add the formatter",
    "## Phase 2: Export",
    "- [ ] T004 [P] [US1] Write the model",
    "- [ ] T004a [P] [US1] Write the view (depends on T004)",
    "- [ ] T005 Join them, with no dependency on T001",
    "```",
    "- [ ] T001 An example",
    "```",
  ]);
  expect(graph).toEqual({
    T001: "",
    T002: "T001",
    T003: "T001",
    T004: "T002 T003",
    T004a: "T002 T003 T004",
    T005: "T004 T004a",
  });
  expect(plan.tasks.filter(({ done }) => done)).toEqual([
    { id: "T001", objective: "Make the folders", dependsOn: [], done: true },
  ]);
  expect([plan.goal, sources]).toEqual(["Export notes", ["spec-kit"]]);
});

const clean = [
  "- [ ] T001 [P] Write pkg/__init__.py",
  "- [x] T002 [P] Write app/[id]/my_page.tsx",
  "- [ ] T003 Write `a/b_c.ts`",
].join("\n");

test.each([
  ["a formatter's escapes", clean.replace(/`.*`|[[\]_]/g, (found) => (found.length > 1 ? found : `\\${found}`))],
  ["no-break spaces", clean.replaceAll(" ", "\u00a0")],
])("a list with %s reads as a clean one", async (_, saved) => {
  expect((await read(saved)).tasks).toEqual((await read(clean)).tasks);
});

test("a Windows path keeps its folders, and a decomposed accent its path", async () => {
  const { tasks } = await read("- [ ] T001 Write pkg\\__init__.py, src\\_old\\a.py and docs/cafe\u0301.md");
  expect(tasks[0].files.map((path) => path.normalize())).toEqual(["pkg/__init__.py", "src/_old/a.py", "docs/café.md"]);
});

const three = ["- [ ] T001 [P] One", "- [ ] T002 [P] Two", "- [ ] T003 [P] Three"];

test.each([
  "  - **Dependencies**: T001-T002 complete",
  "  after T001 (the model) and T002",
  "  （依赖 T001、T002）",
  "  (depends on both T001 and T002)",
  "  (waits for T001; dep: #T002)",
  "  - **Depends on**:\n    - T001 (the model)\n    - T002",
  "## Dependencies\n- T003 depends on T001, T002",
  "## Dependencies\n- T003 is blocked by T001\n- T002 must be completed before starting T003",
  "## Dependencies\n- T003 ← T001\n- **T003** → depends on T002",
  "## Dependencies\n| Task | Depends on |\n|-|-|\n| T003 | T001, T002 |",
  "## Dependencies\n- Tests (T001–T002) before the code (T003)",
  "## Dependencies\n- T001 blocks T003. T002 → T003",
])("an order is stated by %j", async (words) => {
  expect((await read([...three, words])).graph).toEqual({ T001: "", T002: "", T003: "T001 T002" });
});

test.each([
  ["Add it in src/a.ts, and test it (test/a.test.ts).", ["src/a.ts", "test/a.test.ts"]],
  ["Edit `app/[id]/page.tsx`, `main.py` and README.md", ["app/[id]/page.tsx", "main.py", "README.md"]],
  ["Tidy docs/ and `src\\ui\\*.css`", ["docs/", "src/ui/"]],
  ["在src/模型.ts中添加字段", ["src/模型.ts"]],
  ["Use Node.js and/or `GET /api/x.json` from https://example.com/a.js or ../b/c.ts", undefined],
  ["Extend `store.ts`", ["lib/store.ts"]],
])("the files of %j", async (words, files) => {
  expect((await read([`- [ ] T001 ${words}`, "- [ ] T002 Write lib/store.ts"])).tasks[0].files).toEqual(files);
});

test("a task may be a heading with fields under it", async () => {
  const { tasks } = await read([
    "### T001: Parse",
    "**File**: `src/parse.ts`",
    "Unlike lib/old.ts.",
    "**Estimated Time**: 10-15 minutes",
    "**Status**: Done",
  ]);
  expect(tasks).toMatchObject([
    { files: ["src/parse.ts"], estimateMinutes: 15, done: true, objective: expect.stringMatching(/^Parse.*Unlike/s) },
  ]);
});

test.each([
  ["- [ ] T004 Four (depends on T009)", /line 4.*unknown id "T009"/],
  ["- [ ] T004 Four (blocks T001)", /line 1.*"T004", which the list puts after it/],
  ["- [ ] T002 Again", /line 4.*Duplicate id/],
])("%s is refused with its line", async (line, message) => {
  await expect(read([...three, line])).rejects.toThrow(message);
});

test.each([
  ["  once T001 is in", /line 4: No order between T003 and T001/],
  ["## Dependencies\n- T002 cannot start until T001 is in", /line 5: No order between T002 and T001/],
  ["  in parallel with T001", /^$/],
  ["## Dependencies\n- Models: T001, T002 and T003", /^$/],
])("words that may state an order are not passed over in silence: %j", async (words, notice) => {
  expect((await read([...three, words])).notices).toMatch(notice);
});

test.each(["**Checkpoint**: it builds", "**Then the code**", "Then the code\n---"])("%j ends a step", async (line) => {
  expect((await read([three[0], "", line, three[1], three[2]])).graph).toEqual({
    T001: "",
    T002: "T001",
    T003: "T001",
  });
});

test("a tick at either end of a heading marks it done, and one in the middle does not", async () => {
  const { tasks } = await read(["### T001: ✅ Parse", "### T002: Print ✅ Done (May)", "### T003: Show a ✅ icon"]);
  expect(tasks.map(({ done }) => done)).toEqual([true, true, undefined]);
});

test("an item with no id is pointed out", async () => {
  expect((await read([...three, "- [ ] Four"])).notices).toMatch(/line 4.*not read as a task/);
});

test("a chart gives the graph, unless it leaves out work that is still to do", async () => {
  const chart = fenced("T002 --> T001 --> T003");
  expect((await read([...chart, ...three])).tasks[0]).toEqual({ id: "T002", objective: "Two", dependsOn: [] });
  expect((await read([...chart, ...three, "- [x] T004 Four"])).notices).toMatch(/list has "T004"/);
  await expect(read([...chart, ...three, "- [ ] T004 Four"])).rejects.toThrow(/line 8: The list has "T004"/);
  expect(await read([...fenced("setup --> polish"), ...three])).toMatchObject({
    sources: ["spec-kit"],
    notices: expect.stringContaining("none"),
  });
});
