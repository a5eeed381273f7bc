import { expect, test } from "vitest";
import { draw, planDiagram, toMermaid, workflowDiagram } from "../index.js";

const tasks = [
  { id: "schema", objective: "Add the table\n\nWith an index.", done: true },
  { id: "api", dependsOn: ["schema"], estimateMinutes: 20 },
  { id: "docs", dependsOn: ["schema"] },
];

test("a plan's chart marks the critical path and what is done", () => {
  expect(toMermaid(planDiagram(tasks)).split("\n")).toEqual([
    "flowchart TD",
    '  schema["schema: Add the table"]:::status-done',
    "  api",
    "  docs",
    "  schema ==> api",
    "  schema --> docs",
    "  classDef emphasis stroke-width:3px",
    "  class schema,api emphasis",
  ]);
});

test("a workflow draws from its start, loops included", async () => {
  const phases = { build: { next: ["design"] }, design: { next: ["design", "build"] } };
  const diagram = workflowDiagram({ start: "design", phases });
  expect(diagram.nodes.map(({ id }) => id)).toEqual(["design", "build"]);
  expect(diagram.edges.map(({ from, to }) => `${from} ${to}`)).toEqual([
    "design design",
    "design build",
    "build design",
  ]);
  expect(await draw(diagram, "ascii")).toMatch(/│ design .*│ build /s);
});

test("an SVG has a class for each status, and colours for dark", async () => {
  const svg = await draw(planDiagram(tasks, { status: (id) => (id === "api" ? "failed" : undefined) }), "svg");
  expect(svg).toMatch(/^<svg [^>]*class="gatewright-diagram /);
  expect(svg).toMatch(/class="[^"]*status-failed[^"]*" data-id="api"/);
  expect(svg).toContain("prefers-color-scheme:dark");
});

test.each([3, 400])("markup and control characters stay text among %i nodes", async (count) => {
  const label = '<img src="x"> `b` $$c$$ \u001b[2J';
  const nodes = Array.from({ length: count }, (_, place) => ({ id: `"><a ${place}`, label, status: '"><a>' }));
  const svg = await draw({ nodes, edges: [] }, "svg");
  const tags = [...svg.matchAll(/<(\w+)/g)].map(([, tag]) => tag);
  expect(tags.filter((tag) => !["svg", "style", "g", "rect", "text", "tspan"].includes(tag))).toEqual([]);
  const text = await draw({ nodes, edges: [] }, "ascii");
  for (const part of ["<img", "`b`", "$$c$$"]) expect(text).toContain(part);
  expect(svg + text).not.toContain("\u001b");
});

test("what is too big or too wide for a picture is listed", async () => {
  const chain = Array.from({ length: 2000 }, (_, n) => ({ id: `t${n}`, dependsOn: n ? [`t${n - 1}`] : [] }));
  expect((await draw(planDiagram(chain), "ascii")).split("\n").at(-1)).toBe("* t1999 ← t1998");
  expect(await draw(planDiagram(chain), "svg")).toContain("and 1000 more");
  const wordy = tasks.map((task) => ({ ...task, objective: "Internationalisation" }));
  expect(await draw(planDiagram(wordy), "ascii", { columns: 24 })).toMatch(
    /│ docs │.*docs: Internationalisation ← schema/s,
  );
  expect(await draw(planDiagram(tasks), "ascii", { columns: 5 })).toContain("  docs ← schema");
});

test("an edge to nowhere is refused", () => {
  expect(() => toMermaid({ nodes: [{ id: "a" }], edges: [{ from: "a", to: "b" }] })).toThrow(/"b"/);
});
