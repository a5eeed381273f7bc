import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { entryPoints } from "./entry-points.js";

// The root package bundles all the others, so that one install brings everything and a single copy of core.
const entry = Object.fromEntries(
  entryPoints
    .filter(({ specifier }) => specifier.startsWith("gatewright"))
    .map(({ specifier, source }) => [specifier.slice("gatewright/".length) || "core", source]),
);

export default defineConfig([
  { entry, outDir: "dist/lib", format: "esm", clean: true, noExternal: [/^@gatewright\//] },
  {
    // The command starts once for every card, and loading zod's hundred files was half of that. So it carries its own.
    entry: { bin: "packages/cli/src/bin.ts" },
    outDir: "dist/cli",
    format: "esm",
    clean: true,
    noExternal: [/^@gatewright\//, "zod"],
    footer: { js: `/*! This file may hold parts of zod.\n${readFileSync("node_modules/zod/LICENSE", "utf8")}*/` },
  },
]);
