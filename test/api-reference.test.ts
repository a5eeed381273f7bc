import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { entryPoints } from "../entry-points.js";

const INTRODUCTION = `# API

Every value that can be imported, with the opening of its doc comment. Your editor has the rest, and the types.
The page is made from the source: \`npx vitest run test/api-reference --update\` makes it again.`;

test("docs/api.md lists every export, and each has a doc comment", async () => {
  const entries = entryPoints.filter(({ specifier }) => specifier.startsWith("gatewright"));
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
  const program = ts.createProgram(
    entries.map(({ source }) => resolve(source)),
    options,
  );
  const checker = program.getTypeChecker();

  const undocumented = [];
  const sections = entries.map(({ specifier, source }) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(resolve(source))));
    const [values, types] = [[], []];
    for (const alias of exported.sort((a, b) => a.name.localeCompare(b.name, "en"))) {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
      if (!(symbol.flags & ts.SymbolFlags.Value)) types.push(`\`${alias.name}\``);
      else if (comment === "") undocumented.push(alias.name);
      else values.push(`- \`${alias.name}\`: ${comment.split(/(?<=\.) (?=[A-Z`])/)[0]}`);
    }
    return [`## ${specifier}`, values.join("\n"), ...(types.length > 0 ? [`Types: ${types.join(", ")}.`] : [])];
  });
  expect(undocumented).toEqual([]);
  await expect(`${[INTRODUCTION, ...sections.flat()].join("\n\n")}\n`).toMatchFileSnapshot("../docs/api.md");
});
