import { join } from "node:path";
import { expect, test } from "vitest";
import { node } from "../command-line.js";
import { project } from "../project.js";

test("200 runs at once leave no memory, open file or child process behind", async () => {
  const { stdout, stderr } = await node(project(null), ["--expose-gc", join(import.meta.dirname, "many-runs.mjs")])
    .ended;
  expect(stderr).toBe("");
  const [first, ...later] = JSON.parse(stdout);
  expect([first, ...later]).toMatchObject(Array(3).fill({ results: [50_001], children: 0, files: first.files }));
  // Runs that were kept would add 10 MB each time.
  expect(later[1].heap - first.heap).toBeLessThan(3_000_000);
});
