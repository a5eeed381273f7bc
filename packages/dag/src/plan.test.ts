import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { checkedPlan, parsePlan, planProblems, planSchema, planShape } from "./index.js";

function refusal(value) {
  try {
    parsePlan(value);
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
  throw new Error("The plan was accepted.");
}

const task = (id, ...dependsOn) => ({ id, dependsOn });

describe("a valid plan", () => {
  test("gains dependsOn and nothing else", () => {
    expect(parsePlan({ tasks: [{ id: "a", title: "A", files: null }], notes: "" })).toStrictEqual({
      tasks: [task("a")],
    });
    expect(parsePlan({ checks: [], tasks: [{ id: "a", files: [] }] })).toStrictEqual({
      checks: [],
      tasks: [{ id: "a", files: [], dependsOn: [] }],
    });
  });

  test("reads ids, paths and minutes as people type them", () => {
    const { tasks } = parsePlan({ tasks: [{ id: 1, files: [".\\src\\a.ts"] }, task(" 2 ", 1, "1")] });
    expect(tasks).toEqual([{ id: "1", files: ["src/a.ts"], dependsOn: [] }, task("2", "1")]);
    expect(parsePlan({ tasks: [{ id: "a", estimateMinutes: "2.5" }] }).tasks[0].estimateMinutes).toBe(2.5);
  });

  test("may list a folder that holds something untouchable", () => {
    const plan = { untouchable: ["db/migrations/", "*.pem"], tasks: [{ id: "a", files: ["db/", "./"] }] };
    expect(parsePlan(plan).tasks[0].files).toEqual(["db/", "./"]);
  });

  test("parses to itself", () => {
    const path = fc
      .string({ unit: fc.constantFrom("a", "b.ts", "/", "\\", "./"), minLength: 1 })
      .map((p) => `.\\x${p}`);
    const fields = { files: fc.array(path), objective: fc.string(), commands: fc.constant([" npm i "]) };
    const plans = fc.array(fc.record(fields, { requiredKeys: [] }), { minLength: 1 }).map((tasks) => ({
      tasks: tasks.map((given, id) => ({ ...given, id, deps: id > 0 ? [id - 1, ` ${id - 1}`] : null })),
    }));
    const isFixed = (plan) => void expect(parsePlan(parsePlan(plan))).toStrictEqual(parsePlan(plan));
    fc.assert(fc.property(plans, isFixed), { seed: 1 });
  });
});

describe("an invalid plan", () => {
  test.each([
    [{ tasks: [task("x", "a"), task("a", "b"), task("b", "a")] }, "cycle: a → b → a."],
    [{ tasks: [task("a", "a")] }, "cycle: a → a."],
    [{ tasks: [task("a", "constructor")] }, 'Task "a" depends on the unknown id "constructor"'],
    [{ tasks: [task(1), task("1")] }, 'Duplicate id "1"'],
    [{ tasks: [] }, "no tasks"],
    [{}, "needs a list of tasks"],
    [[task("a")], "A plan is an object"],
    [{ tasks: [{}] }, "tasks[0].id: An id must be given"],
    [{ tasks: [{ id: " " }] }, "can't be empty"],
    [{ tasks: [{ id: "a", files: ["../x"] }] }, 'tasks[0].files[0]: The path "../x"'],
    [{ untouchable: ["/etc"], tasks: [task("a")] }, '"/etc" is absolute'],
    [{ untouchable: ["db"], tasks: [{ id: "a", files: ["db/1.sql"] }] }, '"db/1.sql", which is untouchable'],
    [{ untouchable: ["db/"], tasks: [{ id: "a", files: ["db/"] }] }, '"db/", which is untouchable'],
    [{ untouchable: ["*.pem"], tasks: [{ id: "a", files: ["k/a.pem"] }] }, '"k/a.pem", which is untouchable'],
  ])("%j is refused by name", (plan, words) => {
    expect(refusal(plan)).toMatch(/^invalid-plan: /);
    expect(refusal(plan)).toContain(words);
    expect(planSchema.safeParse(plan).success).toBe(false);
  });

  test("gets a message of bounded size, with no control characters", () => {
    const ring = Array.from({ length: 5000 }, (_, at) => task(`\u001b\u009b${at}`, `\u001b\u009b${(at + 1) % 5000}`));
    expect(refusal({ tasks: ring })).toMatch(/^\P{Cc}{1,2000}$/u);
    expect(refusal({ tasks: ring.map(({ id }) => task(id, "gone")) })).toContain("4980 more problems");
  });

  test("is too large past 100,000 tasks", () => {
    expect(refusal({ Tasks: Array(100_001).fill({}) })).toMatch(/^too-large: .*100,000/);
  });
});

describe("keys", () => {
  test.each(["depends_on", "DependsOn", "depends-on", "dependencies", "deps", "needs"])("%s is dependsOn", (key) => {
    expect(parsePlan({ tasks: [{ id: "a" }, { id: "b", [key]: ["a"] }] }).tasks[1]).toEqual(task("b", "a"));
  });

  test("of the plan are read as meant", () => {
    const plan = parsePlan({ check: ["npm test"], Untouchables: ["db/"], TASKS: [{ ID: "a" }] });
    expect(plan).toEqual({ checks: ["npm test"], untouchable: ["db/"], tasks: [task("a")] });
  });

  test.each([
    ...["depnedsOn", "dependancies", "dependents", "blocks", "flies", "checks", "untouchable"].map((key) => [
      key,
      { tasks: [{ id: "a", [key]: ["b"] }] },
    ]),
    ...["cheks", "untouchible", "dependencies", "edges"].map((key) => [key, { [key]: ["b"], tasks: [task("a")] }]),
    ["deps", { tasks: [task("a"), { id: "b", dependsOn: [], deps: ["a"] }] }],
  ])("%s is refused where it would be lost", (key, plan) => {
    expect(refusal(plan)).toContain(`"${key}"`);
  });

  test("that are nobody's are dropped", () => {
    const others = '"__proto__": {"files": ["x"]}, "constructor": 1, "status": "", "comments": [], "checked": true';
    const plan = parsePlan(JSON.parse(`{"$schema": "", "tasks": [{"id": "a", "task": "A", ${others}}]}`));
    expect(plan).toStrictEqual({ tasks: [task("a")] });
  });
});

describe("for a planner", () => {
  test("the JSON Schema is a plain object with every field described", () => {
    const schema = z.toJSONSchema(planSchema, { io: "input" });
    const { items } = schema.properties.tasks;
    expect(schema).toMatchObject({ type: "object", required: ["tasks"] });
    expect(items).toMatchObject({ type: "object", required: ["id"] });
    expect(items.properties.dependsOn).toMatchObject({ type: "array", items: { type: "string" } });
    const fields = Object.values({ ...schema.properties, ...items.properties });
    expect(fields.filter(({ description }) => description)).toHaveLength(fields.length);
  });

  test("the shape extends, and the checks can be put back", () => {
    const shape = planShape.extend({ design: z.string() });
    const cyclic = { design: "", tasks: [{ id: "a", deps: ["a"] }] };
    expect(planProblems(shape.parse(cyclic))).toEqual([expect.stringContaining("a → a")]);
    expect(checkedPlan(shape).safeParse(cyclic).error.message).toContain("a → a");
    const plan = checkedPlan(shape).parse({ design: "d", check: ["make"], tasks: [task("a")] });
    expect(plan).toEqual({ design: "d", checks: ["make"], tasks: [task("a")] });
  });
});
