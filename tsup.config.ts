import { defineConfig } from "tsup";
import { entryPoints } from "./entry-points.js";

// The root package bundles all the others, so that one install brings everything and a single copy of core.
const entry = Object.fromEntries(
  entryPoints
    .filter(({ specifier }) => specifier.startsWith("gatewright"))
    .map(({ specifier, source }) => [specifier.slice("gatewright/".length) || "core", source]),
);

export default defineConfig({
  entry: { ...entry, bin: "packages/cli/src/bin.ts" },
  format: "esm",
  splitting: true,
  dts: { entry },
  clean: true,
  noExternal: [/^@gatewright\//],
});
