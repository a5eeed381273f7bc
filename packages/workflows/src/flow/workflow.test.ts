import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineWorkflow } from "@gatewright/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { PASS } from "../../../../test/drive.js";
import { flowProject, flowRun, phase, planned, TO_VERIFY } from "../../../../test/flow.js";
import { lines } from "../../../../test/project.js";
import { flow, verifyCommit } from "../index.js";

test("a standard run commits the work alone, keeps the user's edits, and shows the auditor no agent's words", async () => {
  const p = flowProject({}, { "a.txt": lines() });
  p.write({ "a.txt": lines({ 2: "mine" }), "b.txt": "staged\n", "new.txt": "untracked\n" });
  p.git("add", "b.txt");
  const implementer = {
    write: { "a.txt": lines({ 2: "mine", 20: "task" }) },
    output: { status: "done", summary: "Trust me" },
  };
  const notesSeen = [];
  function auditor({ folder }) {
    notesSeen.push(existsSync(join(folder, ".plan")));
    return PASS;
  }
  const input = { noPrompt: false, noStrictPlan: true };
  const run = await flowRun({ p, input, model: { implementer, auditor } }, "prompt use-rewrite");
  expect(run.offered("plan")).toContain("include-mine");
  await run.through("plan approve");
  for (const stage of ["4", "4.5", "5"]) {
    expect(run.card("stage").subject.stage).toBe(stage);
    await run.through("stage continue");
  }
  const { result } = await run.commit();

  expect(result).toMatchObject({ commit: p.git("rev-parse", "HEAD"), verified: true, unfinished: [] });
  expect(await verifyCommit("HEAD", p)).toMatchObject({ ok: true });
  expect(p.committed()).toEqual(["a.txt"]);
  expect([p.show("HEAD:a.txt"), p.read("a.txt")]).toEqual([lines({ 20: "task" }), lines({ 2: "mine", 20: "task" })]);
  expect(p.status().filter((line) => !line.includes(".plan/"))).toEqual([" M a.txt", "M  b.txt", "?? new.txt"]);
  expect(run.agent.calls.map(({ role }) => role).join(" ")).toBe(
    "rewriter explorer planner scorer implementer auditor",
  );
  expect(notesSeen).toEqual([false]);
  expect(run.calls("auditor")[0].prompt).not.toContain("Trust me");
  expect(run.file("task_plan")).toMatch(/Status: done.*\[x\] Edit a.txt/s);
  expect(run.file("progress")).toMatch(/Trust me.*Stage 5: Verify.*Final statuses.*`a`: done/s);
});

test("--from lands on a new branch and writes nothing to the checkout, in Chinese", async () => {
  const p = flowProject();
  p.write({ "a.txt": "mine\n" });
  const { refs: _, ...before } = p.state();
  const run = await flowRun({ p, input: { from: "HEAD", name: "finish", language: "zh-CN" } });
  expect(run.card("plan").title).toBe("计划得分 9/10。按此实施吗？");
  await run.through("plan approve", ...TO_VERIFY, "stage continue");
  const { result } = await run.commit();
  expect(result.summary).toBe("共 1 步，已完成 1 步。 已重新运行检查，全部通过。");
  expect(p.show(`${result.branch}:a.txt`)).toBe("finished\n");
  expect(p.state()).toMatchObject(before);
  for (const { prompt } of run.agent.calls) expect(prompt).toContain("zh-CN");
});

test("a wider scope costs no second turn, and flow runs inside another workflow", async () => {
  const workflow = defineWorkflow({
    name: "outer",
    version: 1,
    start: "only",
    output: z.unknown(),
    phases: { only: { input: z.looseObject({}), next: [] } },
  }).implement({ only: async (ctx, input) => ctx.done(await ctx.call("inner", flow, input)) });
  const model = { planner: planned([phase("a")]), implementer: { write: { "a.txt": "x\n", "b.txt": "y\n" } } };
  const run = await flowRun({ workflow, model }, "plan approve", "scope-violation widen", "design approve");
  await run.through(...TO_VERIFY, "stage continue");
  expect((await run.commit()).status).toBe("done");
  expect(run.p.committed()).toEqual(["a.txt", "b.txt"]);
  expect(run.calls("implementer")).toHaveLength(1);
});
