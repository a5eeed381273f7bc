import { inScope } from "@gatewright/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ancestors, criticalPath, layers, orderOverlaps, schedule } from "./index.js";
import { chain, graphs, reachable } from "./random-graphs.test-support.js";

const diamond = [
  { id: "end", dependsOn: ["slow", "10", "2"] },
  { id: "10", dependsOn: ["__proto__"], estimateMinutes: 1 },
  { id: "slow", dependsOn: ["__proto__", "__proto__"], estimateMinutes: 30 },
  { id: "2", dependsOn: ["constructor"] },
  { id: "__proto__", estimateMinutes: 2 },
  { id: "constructor" },
];

test("layers keep plan order, whatever the ids", () => {
  expect(layers(diamond)).toEqual([["__proto__", "constructor"], ["10", "slow", "2"], ["end"]]);
  expect(layers([])).toEqual([]);
});

test("the critical path goes by estimates, 5 minutes where there is none", () => {
  expect(criticalPath(diamond)).toEqual({ ids: ["__proto__", "slow", "end"], minutes: 37 });
  expect(criticalPath([{ id: "b" }, { id: "a" }])).toEqual({ ids: ["b"], minutes: 5 });
  expect(criticalPath([])).toEqual({ ids: [], minutes: 0 });
});

test("ancestors are all that a task depends on, in the order of the layers", () => {
  const property = fc.property(graphs(), (tasks) => {
    const order = layers(tasks).flat();
    for (const { id, dependsOn } of tasks) {
      const above = reachable(tasks, id);
      expect(ancestors(tasks)(id)).toEqual(order.filter((other) => above.has(other)));
      for (const other of dependsOn) expect(order.indexOf(other)).toBeLessThan(order.indexOf(id));
    }
  });
  fc.assert(property, { seed: 1 });
  expect(() => ancestors(diamond)("toString")).toThrow('no task "toString"');
});

test.each([layers, criticalPath, ancestors, orderOverlaps])("%o refuses a bad graph", (use) => {
  expect(() => use([{ id: "a", dependsOn: ["a"] }])).toThrow(expect.objectContaining({ code: "invalid-plan" }));
});

test("a chain of 100,000 overflows no stack", async () => {
  const tasks = chain(100_000).reverse();
  expect(ancestors(tasks)("99999")).toHaveLength(99_999);
  expect(criticalPath(tasks).minutes).toBe(500_000);
  expect(orderOverlaps(tasks).added).toEqual([]);
  const { outcomes } = await schedule(tasks, () => Promise.reject(new Error("no")));
  expect(outcomes.get("99999")).toMatchObject({ status: "skipped", because: "0" });
});

describe("orderOverlaps", () => {
  test.each([
    ["a.ts", "a.ts", "a.ts"],
    ["src/", "src/x/a.ts", "src/x/a.ts"],
    ["a.ts", "./", "a.ts"],
    ["a/b", "a", "a/b"],
    ["web/package.json", "web/yarn.lock", "web/yarn.lock"],
    ["package.json", "package.json", "package.json"],
    ["package.json", "web/yarn.lock", undefined],
    ["yarn.lock", "package-lock.json", undefined],
    ["src/", "src2/a.ts", undefined],
    ["app/[id].ts", "app/i.ts", undefined],
  ])("%s and %s share %s", (first, second, path) => {
    const { added } = orderOverlaps([first, second].map((file, at) => ({ id: `t${at}`, files: [file] })));
    expect(added).toEqual(path ? [{ before: "t0", after: "t1", path }] : []);
  });

  test("an earlier task goes first even if it waits for a later one", () => {
    const tasks = [{ id: "a", files: ["x"], dependsOn: ["c"] }, { id: "b", files: ["x"] }, { id: "c" }];
    expect(orderOverlaps(tasks).tasks).toEqual([tasks[0], { ...tasks[1], dependsOn: ["a"] }, tasks[2]]);
  });

  test("agrees with brute force", () => {
    const paths = ["a", "a/", "a/b", "a/b/c", "a/d", "e", "f", "g", "package.json", "yarn.lock", "bun.lock", "./"];
    const probes = [...paths.filter((path) => !path.endsWith("/")), "a/new", "new"];
    const covers = (files, probe) =>
      inScope({ allow: files.flatMap((file) => [file, `${file}/`]) })(probe) || (probe === "a" && files.includes("a/"));
    const overlap = (a, b) => probes.some((probe) => covers(a.files, probe) && covers(b.files, probe));

    const property = fc.property(graphs({ files: fc.subarray(paths, { maxLength: 2 }) }), (given) => {
      const untouched = structuredClone(given);
      const { tasks, added } = orderOverlaps(given);
      expect(given).toEqual(untouched);
      expect(orderOverlaps(tasks)).toEqual({ tasks, added: [] });

      const above = new Map(tasks.map(({ id }) => [id, reachable(tasks, id)]));
      const ordered = (a, b) => a === b || above.get(a.id).has(b.id) || above.get(b.id).has(a.id);
      expect(tasks.filter(({ id }) => above.get(id).has(id))).toEqual([]);
      expect(tasks.filter((a) => tasks.some((b) => !ordered(a, b) && overlap(a, b)))).toEqual([]);
      for (const [at, { id, dependsOn }] of tasks.entries()) {
        const gained = added.filter(({ after }) => after === id).map(({ before }) => before);
        expect(dependsOn).toEqual([...given[at].dependsOn, ...gained]);
        for (const before of gained) {
          const earlier = tasks.slice(0, at).find((task) => task.id === before);
          expect(overlap(earlier, tasks[at])).toBe(true);
          expect(dependsOn.filter((other) => other === before || above.get(other).has(before))).toEqual([before]);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test("tasks that share one file become a chain, not a web", () => {
    const { tasks } = orderOverlaps(chain(1000).map(({ id }) => ({ id, files: ["package.json"] })));
    expect(tasks.map(({ dependsOn = [] }) => dependsOn)).toEqual(chain(1000).map(({ dependsOn }) => dependsOn));
  });
});
