// Writes the type declarations of the package in the current folder, once tsup has built its code. One compiler program
// serves every entry point and checks nothing, since `tsc -p .` does that: tsup's own declarations take four times as long.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";

const {
  name,
  exports = {},
  peerDependenciesMeta: optionalPeers = {},
} = JSON.parse(readFileSync("package.json", "utf8"));
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const options: ts.CompilerOptions = {
  ...ts.parseJsonConfigFileContent(config, ts.sys, resolve(".")).options,
  noEmit: false,
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
};

// The root package, which holds all the others, finds its sources through `paths`.
const entries = Object.entries<string>(exports)
  .filter(([, built]) => built.endsWith(".js"))
  .map(([path, built]) => ({
    declaration: resolve(built.replace(/\.js$/, ".d.ts")),
    source: resolve(options.paths?.[name + path.slice(1)]?.[0] ?? built.replace(/dist(.*)\.js$/, "src$1.ts")),
  }));

/** A set visits what is added to it on the way, so exactly the files that public types lead to are declared. */
const sources = new Set(entries.map(({ source }) => source));
const program = ts.createProgram([...sources], options);
rmSync("dist/types", { recursive: true, force: true });
for (const source of sources) write(declarationOf(source), allowMissingPeers(relink(declare(source), source)));
for (const { declaration, source } of entries) write(declaration, `export * from "${link(declaration, source)}";\n`);

function declare(source: string): string {
  let text = "";
  const { diagnostics } = program.emit(program.getSourceFile(source), (_, emitted) => {
    text = emitted;
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  return text;
}

/** Points each import of one of this package's sources at its declaration. */
function relink(text: string, source: string): string {
  return ts.preProcessFile(text).importedFiles.reduceRight((linked, { fileName, pos }) => {
    const target = ts.resolveModuleName(fileName, source, options, ts.sys).resolvedModule;
    if (target?.extension !== ts.Extension.Ts) return linked;
    sources.add(target.resolvedFileName);
    const path = link(declarationOf(source), target.resolvedFileName);
    return linked.slice(0, pos) + linked.slice(pos).replace(fileName, path);
  }, text);
}

/** A host that has an optional peer gets its exact types, and one that lacks it still compiles. */
function allowMissingPeers(text: string): string {
  return text.replace(/^import .* from "(.+)";$/gm, (line, from) =>
    from in optionalPeers ? `// @ts-ignore: an optional peer\n${line}` : line,
  );
}

function declarationOf(source: string): string {
  const path = relative(".", source).replace(/^packages\/|src\//g, "");
  return resolve("dist/types", path.replace(/\.ts$/, ".d.ts"));
}

function link(from: string, source: string): string {
  const path = relative(dirname(from), declarationOf(source)).replace(/\.d\.ts$/, ".js");
  return path.startsWith(".") ? path : `./${path}`;
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
