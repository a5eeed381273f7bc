import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { toMermaid, workflowDiagram } from "@gatewright/dag";
import { align, flow, skein, slimTask, taskReview } from "@gatewright/workflows";
import ts from "typescript";
import { expect, test } from "vitest";

const pages = String(execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*.md"]))
  .trim()
  .split("\n")
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

test("every TypeScript sample in the docs compiles", () => {
  const samples = new Map(
    pages.flatMap(({ path, text }) =>
      [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [resolve(`${path}.${index + 1}.ts`), code]),
    ),
  );
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => samples.get(name) ?? ts.sys.readFile(name);
  const program = ts.createProgram([...samples.keys()], options, host);
  const problems = [...samples.keys()].flatMap((name) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(name)),
  );
  expect([samples.size > 10, ts.formatDiagnostics(problems, host)]).toEqual([true, ""]);
});

test("every link to a file leads to one", () => {
  const links = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => resolve(dirname(path), target)),
  );
  expect(links.filter((file) => !existsSync(file))).toEqual([]);
});

test("a package's README links to nothing that its tarball lacks", () => {
  const readmes = pages.filter(({ path }) => /^packages\/[^/]+\/README\.md$/.test(path));
  expect([readmes.length, readmes.filter(({ text }) => text.includes("](../"))]).toEqual([7, []]);
});

test.each([slimTask, taskReview, align, flow, skein])(
  "the page on $name has the diagram of its definition",
  (workflow) => {
    expect(readFileSync(`docs/${workflow.name}.md`, "utf8")).toContain(
      `mermaid\n${toMermaid(workflowDiagram(workflow))}\n`,
    );
  },
);
