import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

// Each line marked "wrong" must be a type error, on that line, and no other line may be.
const sample = `
import { z } from "zod";
import { defineWorkflow, run } from "./index.js";

const declared = defineWorkflow({
  name: "ship", version: 1, start: "design", output: z.object({ tree: z.string() }),
  phases: {
    design: { input: z.object({ task: z.string() }), next: ["design", "build"] },
    build: { input: z.object({ size: z.number() }), next: [] },
  },
});
const ship = declared.implement({
  async design(ctx, { task }) {
    const { option } = await ctx.gate("design", { title: task, options: ["approve", { id: "revise", label: "Revise" }] });
    if (option === "aprove") return ctx.abort(""); // wrong
    if (option === "revise") return ctx.goto("design", { task });
    ctx.goto("biuld", { size: 1 }); // wrong
    ctx.goto("build", { size: "1" }); // wrong
    return ctx.goto("build", { size: 1 });
  },
  async build(ctx, { size }) {
    ctx.goto("design", { task: "" }); // wrong
    ctx.done({ tree: size }); // wrong
    return ctx.done({ tree: size.toFixed() });
  },
});
declared.implement({ design: (ctx) => ctx.abort("") }); // wrong
run(ship, { input: { task: 1 } }); // wrong
run(ship, { input: { task: "" } }).then((outcome) => {
  outcome.result; // wrong
  if (outcome.status === "done") outcome.result.tree.length;
});
`;

test("a wrong target, transition or payload is a type error on its own line, with no annotations", () => {
  const file = resolve(import.meta.dirname, "sample.ts");
  const { options } = ts.convertCompilerOptionsFromJson(
    ts.readConfigFile("tsconfig.base.json", ts.sys.readFile).config.compilerOptions,
    ".",
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? sample : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);

  const errors = program.getSemanticDiagnostics(source).map(({ start }) => source.getLineAndCharacterOfPosition(start));
  const lines = sample.split("\n");
  expect(errors.map(({ line }) => lines[line])).toEqual(lines.filter((line) => line.endsWith("// wrong")));
});
