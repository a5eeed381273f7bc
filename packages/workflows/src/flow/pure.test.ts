import fc from "fast-check";
import { expect, test } from "vitest";
import { inputSchema, optionsOf } from "./options.js";
import { recommendRoute } from "./route.js";
import { totalOf } from "./score.js";
import { stagesOf } from "./stages.js";
import { picked } from "./typed-answers.js";

const seeded = { seed: 5, numRuns: 200 };
const optionsFor = (flags) => optionsOf(inputSchema.parse({ task: "Do it", ...flags }));

test("each preset is the flags that it stands for", () => {
  expect(optionsFor({ quick: true })).toEqual(optionsFor({ noPrompt: true, noPlan: true, noMulti: true }));
  expect(optionsFor({ standard: true, strictPlan: true })).toEqual(optionsFor({}));
  const spelledOut = optionsFor({ think: true, mermaid: true, discuss: true, precisePlan: true });
  expect(optionsFor({ deep: true })).toEqual({ ...spelledOut, suggestReview: true });
  expect(stagesOf(optionsFor({}))).toEqual(["1", "1.5", "3", "4", "4.5", "5", "5.5"]);
});

test.each([
  [{ quick: true, deep: true }, "--quick contradicts --deep"],
  [{ quick: true, standard: true }, "--quick contradicts --standard"],
  [{ standard: true, deep: true }, "--standard contradicts --deep"],
  [{ noPlan: true, planReview: true }, "--no-plan contradicts --plan-review"],
  [{ think: true, thinkHard: true }, "--think contradicts --think-hard"],
  [{ strictPlan: true, noStrictPlan: true }, "--strict-plan contradicts --no-strict-plan"],
  [{ noVerify: true, guard: "true" }, "--no-verify contradicts --guard"],
  [{ noRalph: true, ralphMax: 2 }, "--no-ralph contradicts --ralph-max"],
  [{ noMulti: true, concurrency: 2 }, "--no-multi contradicts --concurrency"],
  [{ concurrency: 5 }, "at most 4 agents"],
])("%j is refused", (flags, message) => {
  expect(() => optionsFor(flags)).toThrow(message);
});

test("any flags that are accepted give stages in order, each with the stages that it needs", () => {
  const names = "quick deep noPrompt noPlan noVerify dryRun discuss planReview codePlan ralph noRalph".split(" ");
  fc.assert(
    fc.property(fc.subarray(names, { maxLength: 4 }), (given) => {
      const { data } = inputSchema.safeParse({
        task: "Do it",
        ...Object.fromEntries(given.map((name) => [name, true])),
      });
      fc.pre(data !== undefined);
      const stages = stagesOf(optionsOf(data));
      expect(stages).toEqual(stages.toSorted());
      for (const [stage, needs] of Object.entries({ 3.5: "3", 3.6: "3", 5: "4", 5.7: "5.5" }))
        if (stages.includes(stage)) expect(stages).toContain(needs);
      expect(stages.includes("4")).toBe(!given.includes("dryRun"));
    }),
    seeded,
  );
});

test("a score is the weighted mean, and rounding never lifts it", () => {
  const of = ([precision, completeness, verifiability, dependencies, impact]) =>
    totalOf({ precision, completeness, verifiability, dependencies, impact });
  expect(of([8, 8, 8, 8, 7.99])).toBe(7.9);
  fc.assert(
    fc.property(fc.array(fc.nat(100), { minLength: 5, maxLength: 5 }), (tenths) => {
      const exact = [30, 25, 20, 15, 10].reduce((sum, weight, index) => sum + weight * tenths[index], 0);
      expect(of(tenths.map((mark) => mark / 10))).toBe(Math.floor(exact / 100) / 10);
    }),
    seeded,
  );
});

test("numbers pick the same items however they are typed, and anything else picks nothing", () => {
  const items = ["a", "b", "c", "d"];
  const separator = fc.constantFrom(",", ", ", " ", "，", "、", " and ", "和", ";");
  fc.assert(
    fc.property(fc.shuffledSubarray([1, 2, 3, 4], { minLength: 1 }), separator, (numbers, between) => {
      expect(picked(items, numbers.join(between))).toEqual(numbers.toSorted().map((number) => items[number - 1]));
    }),
    seeded,
  );
  expect(picked(items, "２ – ４。")).toEqual(["b", "c", "d"]);
  for (const typed of ["", "0", "5", "3-1", "not 2", "1.5"]) expect(picked(items, typed)).toBeUndefined();
});

test.each([
  ["Fix a typo in the README", "direct"],
  ["修正错别字", "direct"],
  ["Add a retry to the client", "quick"],
  ["Add a parser, then wire it in, and then test it", "standard"],
  ["先写解析器，然后接入命令行，最后补测试", "standard"],
  ["Rename a column with a migration", "deep"],
  ["Share types between src/api/, src/web/ and src/cli/", "deep"],
])("the route for %j is %s", (task, route) => {
  expect(recommendRoute({ task }).route).toBe(route);
});

test("more steps, more modules or less undoing never make a route lighter", () => {
  const weight = (given) => ["direct", "quick", "standard", "deep"].indexOf(recommendRoute(given).route);
  const task = fc.oneof(fc.string(), fc.constantFrom("Fix a typo", "Redesign it"));
  fc.assert(
    fc.property(fc.record({ task, steps: fc.nat(5), modules: fc.nat(5) }), (given) => {
      for (const more of [{ steps: given.steps + 1 }, { modules: given.modules + 1 }, { hardToUndo: true }])
        expect(weight({ ...given, ...more })).toBeGreaterThanOrEqual(weight(given));
    }),
    seeded,
  );
});
