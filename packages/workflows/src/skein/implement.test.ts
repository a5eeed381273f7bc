import { parsePlanText } from "@gatewright/dag";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellProblems } from "./cells.js";
import { renderImplement } from "./implement.js";

const render = (tasks, old = "# Title", previous = []) => renderImplement({ tasks, previous, language: "en" }, old);
const read = (document) => parsePlanText(document, { fileName: "implement.md" });
const task = (id, more = {}) => ({ id, objective: `Do ${id}.`, dependsOn: [], files: [`${id}.ts`], ...more });

const PIECES = [
  ..."|`\\*_~<>[]()#&;；,，:-/@!$%'\"｜\n\t\r \u00a0\u200b\u2028\u001b",
  ...["; ", "``", "`a; b`", "` a `", "\\|", "<br>", "<!--", "-->", "&amp;", "&#59;", "**", "~~", "- [x] ", "```"],
  ...["none", "N/A", "无", "订单", "😀", "T001", "T2", "end", "sid", "Total", "to", "a", "1", "__init__"],
  ...["https://x.test/a_b_", "www.x.test", "me@x.test", "[a](b)"],
];
const words = fc
  .oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }), fc.string({ unit: "grapheme" }))
  .map((text) => text.trim())
  .filter(Boolean);
const path = fc
  .string({ unit: fc.constantFrom(..."ab|`[](),; _~<&#订-"), maxLength: 6 })
  .map((name) => `src/${name}.ts`);
const fields = fc.record({
  id: words,
  objective: words,
  files: fc.uniqueArray(path, { minLength: 1, maxLength: 3 }),
  acceptance: fc.option(fc.array(words, { minLength: 1, maxLength: 3 }), { nil: undefined }),
  estimateMinutes: fc.option(fc.constantFrom(0, 0.25, 5, 1000), { nil: undefined }),
  edges: fc.nat(),
});
const plans = fc.uniqueArray(fields, { minLength: 1, maxLength: 4, selector: ({ id }) => id }).map((tasks) =>
  tasks.map(({ edges, ...each }, place) => ({
    ...each,
    dependsOn: tasks.slice(0, place).flatMap(({ id }, before) => ((edges >> before) & 1 ? id : [])),
  })),
);

test("whatever a planner says is read back exactly, and writing it again changes nothing", async () => {
  const property = fc.asyncProperty(plans, async (tasks) => {
    const document = await render(tasks);
    const { plan, sources } = await read(document);
    expect(sources).toEqual(["table", "chart"]);
    expect(plan.tasks).toEqual(tasks);
    expect(await render(tasks, document, tasks)).toBe(document);
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test("everyday text stays easy to edit", async () => {
  const tasks = [task("rows", { objective: "Add `toCsv(rows)` to order_export.", acceptance: ["a; b", "订单 | 行"] })];
  expect(await render(tasks)).toContain(
    "| `rows` | Add `toCsv(rows)` to order_export. |  | `rows.ts` | a\\; b<br>订单 \\| 行 |  |",
  );
});

test("a person's sections, tables, diagrams, columns, items and ticks outlive a new plan", async () => {
  const before = [task("rows", { acceptance: ["Kept", "Dropped"] }), task("gone")];
  const theirs = [
    "- [ ] Tell the team",
    "| Dependency | Version |\n| --- | --- |\n| csv | 2 |",
    "```mermaid\nsequenceDiagram\n  A->>B: hi\n```",
    "See [the wiki][w].\n\n[w]: https://x.test\n\n\tindented\tcode",
  ];
  const old = (await render(before, `# Title\n\n${theirs.join("\n\n")}\n\nEnd of notes.`))
    .replace("| estimate |\n|", "| estimate | owner |\n| --- |")
    .replace("Kept<br>Dropped |  |", "Kept<br>Dropped |  | a \\| b |")
    .replace("- [ ] (`rows`) Kept", "- [x] (`rows`) Kept\n  - seen on Monday\n- [ ] (`rows`) My own check");
  const after = [task("rows", { acceptance: ["Kept"] }), task("file", { dependsOn: ["rows"] })];
  const document = await render(after, `${old}\n\n## Later\n\nMine.`, before);

  for (const part of [...theirs, "| Kept |  | a \\| b |", "## Later\n\nMine."]) expect(document).toContain(part);
  expect(document).toContain(
    "- [x] (`rows`) Kept\n  - seen on Monday\n- [ ] (`file`) Do file.\n- [ ] (`rows`) My own check\n",
  );
  expect(document).not.toMatch(/Dropped|gone/);
  expect((await read(document)).plan.tasks).toEqual(after);
});

test("a table that was split by hand becomes one again", async () => {
  const table = (row) => `| id | 依赖 | owner |\n| - | - | - |\n| ${row} |`;
  const tasks = [task("a"), task("b", { dependsOn: ["a"] })];
  const document = await render(tasks, `${table("a | | web")}\n\n## Two\n\n${table("**b** | a | api")}`);
  expect(document).toMatch(/`a`.* web \|\n\| `b`.* api \|/);
  expect((await read(document)).plan.tasks).toEqual(tasks);
});

test("what a table can't hold is refused", () => {
  expect(cellProblems(task("a"))).toEqual([]);
  expect(cellProblems(task("a", { objective: "|".repeat(10_001), files: ["src/*.ts", "a\nb"] }))).toHaveLength(3);
});
