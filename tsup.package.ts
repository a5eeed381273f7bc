import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Builds the package in the current folder. Its manifest names the entries: dist/x.js comes from src/x.ts.
const { exports, bin } = JSON.parse(readFileSync("package.json", "utf8"));
const names = Object.values<string>(exports ?? bin).map((file) => file.replace(/^.*?dist\/|\.js$/g, ""));

export default defineConfig({
  entry: Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
  format: "esm",
  clean: true,
});
