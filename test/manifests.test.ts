import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryPoints } from "../entry-points.js";

const read = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const root = read(".");
const packages = readdirSync("packages").map((name) => ({ folder: `packages/${name}`, ...read(`packages/${name}`) }));

test("the root package, which installs as one, depends on exactly what the packages do", () => {
  const all = packages.flatMap(({ dependencies }) => Object.entries(dependencies).map((pair) => pair.join("@")));
  expect(
    Object.entries(root.dependencies)
      .map((pair) => pair.join("@"))
      .sort(),
  ).toEqual([...new Set(all)].sort());
});

test("every entry point is exported, by its own package and by the root, and is built", () => {
  const exported = [root, ...packages].flatMap(({ name, exports = {} }) =>
    Object.keys(exports).map((path) => name + path.slice(1)),
  );
  expect(exported.sort()).toEqual([...entryPoints.map(({ specifier }) => specifier), "gatewright/package.json"].sort());
  expect([...Object.values(root.exports), root.bin.gatewright].filter((file) => !existsSync(file))).toEqual([]);
});

test.each(packages)("$name imports only what it declares", ({ folder, dependencies, peerDependencies }) => {
  const sources = readdirSync(`${folder}/src`, { recursive: true }).filter((file) => /^[^.]+\.ts$/.test(file));
  const text = sources.map((file) => readFileSync(`${folder}/src/${file}`, "utf8")).join("\n");
  const imported = [
    ...text.matchAll(/(?:^(?:import(?! type)|export|\}).* from |import\()"((?:@[\w-]+\/)?\w[\w-]*)[/"]/gm),
  ].map(([, name]) => name);
  expect([...new Set(imported)].filter((name) => !(name in { ...dependencies, ...peerDependencies }))).toEqual([]);
});

test.each(["task-review", "align", "flow", "skein"])("%s is built from public exports alone", (name) => {
  const folder = `packages/workflows/src/${name}`;
  const sources = readdirSync(folder).map((file) =>
    /^[^.]+\.ts$/.test(file) ? readFileSync(`${folder}/${file}`, "utf8") : "",
  );
  const outside = new Set(sources.join("\n").match(/(?<= from ")\.\.\/[^"]+/g));
  expect([...outside].sort()).toEqual(["../blocks/index.js", "../text/index.js"]);
});
