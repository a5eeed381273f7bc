import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { alignModel, FOUND, taskFile } from "./align.js";
import { anthropicModel } from "./anthropic-model.js";
import { BIN, commandLine, node } from "./command-line.js";
import { driveCommand, PASS } from "./drive.js";
import { project } from "./project.js";
import { codeIn, planOf, readyProject, task } from "./slim-task.js";
import { agreeable, wants } from "./task-review.js";

test("the command line explores by itself, and each card is answered in a new process", async () => {
  const p = project();
  const model = await anthropicModel(alignModel);
  const { gatewright, answer } = commandLine(p, { env: model.env });
  let view = await gatewright("run", "align", "Add printing", "--agent", "anthropic");
  for (const choice of [["adjust"], ["boundary", "--text", "No tax"], ["confirm"]])
    view = await answer(view, ...choice);
  expect(view).toMatchObject({ exit: 0, usage: { calls: 5 }, result: { need_explore: false, task_id: "print" } });
  expect(JSON.parse(p.read(taskFile("align.json"))).user_confirmed).toBe(true);
});

test("a host's workflow calls align, slim-task and task-review, with a new process for each card", async () => {
  const p = readyProject();
  const from = (path) => JSON.stringify(pathToFileURL(resolve(path)).href);
  const host = join(p.scratch, "host.mjs");
  writeFileSync(
    host,
    `import { createRequire } from "node:module";
    const load = (name) => import(createRequire(${from("package.json")}).resolve(name));
    const [{ defineWorkflow }, { align, slimTask, taskReview }, { z }] = await Promise.all(
      ["gatewright", "gatewright/workflows", "zod"].map(load),
    );
    export default defineWorkflow({
      name: "host", version: 1, start: "all", output: z.array(z.string()),
      phases: { all: { input: z.object({ task: z.string() }), next: [] } },
    }).implement({
      async all(ctx, { task }) {
        const aligned = await ctx.call("align", align, { task, id: "print" });
        const built = await ctx.call("build", slimTask, { align: aligned.result.task_id });
        const plan = ${JSON.stringify(planOf([task("one", ["b.txt"])]))};
        const reviewed = await ctx.call("review", taskReview, { plan, feedback: ["Still wrong", "You forgot b.txt"] });
        return ctx.done([built.result.commit, reviewed.result.commit]);
      },
    });`,
  );
  const explorer = (request) => (wants(request, "findings") ? { output: { findings: "None" } } : FOUND);
  const model = { ...alignModel, ...agreeable, explorer, planner: { output: planOf() }, "document-reviewer": PASS };
  const r = await driveCommand(p, { model });
  await r.start("run", host, "Add printing to a.txt");
  await r.through("alignment confirm", "requirements approve", "design approve");
  await r.commit();
  await r.answer("confirmation", "confirm");
  const { exit, result } = await r.commit();

  expect([exit, codeIn(p, result[0]), p.committed(result[1])]).toEqual([0, ["a.txt"], ["b.txt"]]);
  expect(r.agent.calls.map(({ role }) => role)).toEqual([
    ...["explorer", "aligner"],
    ...["explorer", "planner", "document-reviewer", "implementer", "auditor"],
    ...["reviewer", "executor", "implementer", "reviewer", "auditor"],
  ]);
  expect(r.calls("auditor")[0].prompt).toContain("functionality holds");
  for (const commit of result) expect((await r.gatewright("verify", commit)).exit).toBe(0);
}, 120_000);

test("the demo runs to its end", async () => {
  const { status, stdout, stderr } = await node(project(), [BIN, "demo", "align"]).ended;
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining("user_confirmed")]);
});

test.each([
  [["align"], 2, "Give a task"],
  [["align", "Do it", "--id", "../up"], 2, "--id is not valid"],
  [["align", "Do it", "--from", "HEAD"], 2, "takes no --from"],
  [["slim-task", "--align", "../up"], 2, "--align is not valid"],
  [["slim-task", "--align", "absent"], 1, "has no alignment"],
])("run %j is refused", async (args, status, message) => {
  const { exit, error } = await commandLine(project()).gatewright("run", ...args);
  expect([exit, error.message]).toEqual([status, expect.stringContaining(message)]);
});
