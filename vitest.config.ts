import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { entryPoints } from "./entry-points.js";

export default defineConfig({
  resolve: {
    alias: entryPoints.map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: resolve(source),
    })),
  },
  test: { testTimeout: 60_000, maxWorkers: "100%" },
});
