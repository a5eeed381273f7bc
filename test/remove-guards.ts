// Shows that the tests of the six promises can fail: with each guard taken out, in memory only, its test must.
import { resolve } from "node:path";
import { createVitest } from "vitest/node";

const guards = [
  [1, "core/src/card.ts", "digest([run, path, content])", "digest([run, content])"],
  [1, "core/src/run-control.ts", "checkAnswer(card, choice);", ""],
  [2, "git-guard/src/scope-check.ts", "if (allowed(path)) return undefined;", "if (path) return undefined;"],
  [3, "git-guard/src/slot-pool.ts", "const idle = (await survey(repo, use))", "const idle = (await survey(repo))"],
  [4, "workflows/src/blocks/commit-change.ts", " || edited !== candidate.tree", ""],
  [4, "git-guard/src/plan-landing.ts", "...parent, candidate.tree]", "...parent, landing.index.to]"],
  [5, "git-guard/src/plan-landing.ts", "{ base, ours: now,", "{ base: now, ours: now,"],
  [6, "core/src/run-step.ts", "if (recorded) return", 'if (recorded && !key.endsWith("/turn")) return'],
];

let unnoticed = 0;
for (const [promise, file, guard, without] of guards) {
  let removed = false;
  const plugin = {
    name: "remove-guard",
    enforce: "pre",
    transform(code, id) {
      if (id !== resolve("packages", file) || !code.includes(guard)) return undefined;
      removed = true;
      return code.replace(guard, without);
    },
  };
  const options = { watch: false, reporters: [{}], testNamePattern: `^${promise}\\. ` };
  const vitest = await createVitest("test", options, { plugins: [plugin] });
  const { testModules } = await vitest.start(["test/promises.test.ts"]);
  const [failed] = testModules.flatMap((module) => [...module.children.allTests("failed")]);
  await vitest.close();

  const verdict = !removed ? "NOT FOUND, so update this list" : failed ? "its test fails" : "ITS TEST STILL PASSES";
  console.log(`Promise ${promise}, without a guard in ${file}: ${verdict}`);
  if (!removed || !failed) unnoticed++;
}
process.exitCode = unnoticed === 0 ? 0 : 1;
