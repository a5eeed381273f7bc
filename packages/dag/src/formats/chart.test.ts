import fc from "fast-check";
import { expect, test } from "vitest";
import { planDiagram, toMermaid } from "../index.js";
import { fenced, read } from "./formats.test-support.js";

test("nodes are tasks, labels are objectives, and arrows of any line are orders", async () => {
  const { graph, tasks } = await read('graph LR; a["a: Say #quot;hi#quot;<br>twice"]:::done --> b & c -.-> d; a ~~~ e');
  expect(graph).toEqual({ a: "", b: "a", c: "a", d: "b c", e: "" });
  expect(tasks[0]).toEqual({ id: "a", objective: 'Say "hi" twice', dependsOn: [], done: true });
});

test("an arrow to or from a subgraph counts for its members, at any depth", async () => {
  const chart =
    "flowchart TD\nsubgraph one\na\nsubgraph inner\nb\nend\nend\nsubgraph two\nc\nd\nend\none --> two --> e";
  expect((await read(chart)).graph).toEqual({ a: "", b: "", c: "a b", d: "a b", e: "c d" });
});

test.each(["one ", "one\t", "one\u3000", '"one" ', "one[Title] ", "one ;", "one %% the first"])(
  "subgraph %j keeps its name",
  async (head) => {
    const chart = fenced(`subgraph ${head}`, "a ", "b", "end ", "one --> c ");
    expect((await read(chart)).graph).toEqual({ a: "", b: "", c: "a b" });
  },
);

test.each([["flowchart TD", "a --> b"], fenced("a --> b")])("no-break spaces are spaces: %s", async (...lines) => {
  expect((await read(lines.map((line) => line.replaceAll(" ", "\u00a0")))).graph).toEqual({ a: "", b: "a" });
});

test("the first flowchart is read unless another is chosen, and examples and comments hold none", async () => {
  const example = ["```markdown", ...fenced("x"), "```", "<!--", ...fenced("y"), "-->", "```mermaid", "pie", "```"];
  const text = [...example, ...fenced("a --> b"), ...fenced("c")];
  expect(await read(text)).toMatchObject({ sources: ["chart"], notices: expect.stringMatching(/other.*2 at line 21/) });
  expect((await read(text)).graph).toEqual({ a: "", b: "a" });
  expect((await read(text, { chart: 2 })).graph).toEqual({ c: "" });
  await expect(read(text, { chart: 3 })).rejects.toThrow(/no flowchart 3/);
});

test("an arrow whose label reads the other way is pointed out", async () => {
  expect((await read(fenced("b -->|depends on| a"))).notices).toMatch(/line 3.*"b" comes before "a"/);
});

test.each([
  ["b[Run [P] it]", /line 5.*Mermaid can't read "b\[Run/],
  ["b --- c", /line 5.*which comes first/],
  ["b <--> c", /line 5.*which comes first/],
  ["b --> a", /line 4.*a → b → a/],
])("%s is refused with its line", async (line, message) => {
  await expect(read(["# Plan", ...fenced("a --> b", line)])).rejects.toThrow(message);
});

test("groups that come to too many dependencies are refused", async () => {
  const group = (name) => [`subgraph ${name}`, ...Array.from({ length: 1001 }, (_, n) => name + n), "end"];
  await expect(read(fenced(...group("p"), ...group("q"), "p --> q"))).rejects.toMatchObject({ code: "too-large" });
});

test("a chart of far too many nodes is refused", async () => {
  const nodes = Array.from({ length: 120_000 }, (_, n) => `t${n}`).join("\n");
  await expect(read(fenced(nodes))).rejects.toThrow(/limit of 100,000 tasks/);
});

test("a drawn plan reads back as the same graph, whatever its ids and labels", async () => {
  const words =
    "end graph click class style default call href subgraph direction TB mermaid o x v a 1 _1 标签 __proto__ constructor";
  const part = fc.oneof(
    fc.constantFrom(...words.split(" ")),
    fc.constantFrom(...'-._ \n"%{}`#;|<>&\\:'),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const text = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(""));
  const ids = fc.uniqueArray(text.map((id) => id.trim()).filter(Boolean), { minLength: 1, maxLength: 6 });
  const check = async (names, objective, links) => {
    const tasks = names.map((id, n) => ({
      id,
      objective,
      dependsOn: names.slice(0, n).filter((_, m) => (links >> (n * 4 + m)) & 1),
    }));
    const back = await read(["```mermaid", toMermaid(planDiagram(tasks)), "```"]);
    const shape = ({ id, dependsOn }) => [id, dependsOn];
    expect(back.tasks.map(shape)).toEqual(tasks.map(shape));
  };
  await fc.assert(fc.asyncProperty(ids, fc.option(text, { nil: undefined, freq: 2 }), fc.nat(), check), {
    seed: 1,
    numRuns: 300,
  });
});
