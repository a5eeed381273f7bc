import { readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { entryPoints } from "./entry-points.js";

// The root package bundles all the others, so that one install brings everything and a single copy of core.
const entry = Object.fromEntries(
  entryPoints
    .filter(({ specifier }) => specifier.startsWith("gatewright"))
    .map(({ specifier, source }) => [specifier.slice("gatewright/".length) || "core", source]),
);

/** zod's messages in fifty languages are half of its bytes, and the command uses those in English. */
const englishOnly: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "english-only",
  setup: (build) =>
    build.onLoad({ filter: /zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

export default defineConfig([
  { entry, outDir: "dist/lib", format: "esm", clean: true, noExternal: [/^@gatewright\//] },
  {
    // The command starts once for every card, and loading zod's hundred files was half of that. So it carries its own.
    entry: { bin: "packages/cli/src/bin.ts" },
    outDir: "dist/cli",
    format: "esm",
    clean: true,
    noExternal: [/^@gatewright\//, "zod"],
    esbuildPlugins: [englishOnly],
    footer: { js: `/*! This file may hold parts of zod.\n${readFileSync("node_modules/zod/LICENSE", "utf8")}*/` },
  },
]);
