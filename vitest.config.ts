import { resolve } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";
import { entryPoints } from "./entry-points.js";

// These need a browser or a server, so they run only in the mode "services", which `npm run test:services` sets.
const serviceTests = "test/services/**/*.service.test.ts";

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: entryPoints.map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: resolve(source),
    })),
  },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
    ...(mode === "services" ? { include: [serviceTests] } : { exclude: [...configDefaults.exclude, serviceTests] }),
  },
}));
