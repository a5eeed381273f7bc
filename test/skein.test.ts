import { expect, test } from "vitest";
import { anthropicModel } from "./anthropic-model.js";
import { BIN, commandLine, node } from "./command-line.js";
import { driveCommand } from "./drive.js";
import { lines } from "./project.js";
import { brief, edit, FOLDER, facts, findings, ID, MODEL, planned, skeinProject, subtask, taskJson } from "./skein.js";

test("every card of the planning is answered in a new process", async () => {
  const p = skeinProject();
  const run = await driveCommand(p, {
    model: {
      ...MODEL,
      triager: facts({ continues: { id: "old-work", sure: false }, tasks: [{ id: ID }, { id: "later", deps: [ID] }] }),
      brainstormer: [
        brief({ question: { text: "Format?", options: ["CSV", "JSON"] } }),
        brief({ contracts: ["Sums"] }),
      ],
      planner: planned(undefined, { breakingChanges: ["v1 goes"] }),
      griller: findings({ excess: "Too much" }),
    },
  });
  await run.gatewright("task", "create", "old-work");
  await run.start("run", "skein", "Export the orders", "--continue");
  await run.through("which-task new-task", "split approve", "question other TSV", "breaking-change consent");
  const { exit, result } = await run.through("weakness accept", "contract lock", "prd confirm");
  expect([exit, result.paths.design]).toEqual([0, `${FOLDER}/design.md`]);
  expect(run.agent.calls).toHaveLength(11);
  expect((await run.start("task", "start", "later")).view).toMatchObject({
    exit: 1,
    error: { code: "task-not-ready" },
  });

  edit(p, result.paths.implement, (text) => text.replace(/```mermaid.*/s, ""));
  await run.start("run", "skein", "--id", ID);
  expect(await run.answer("documents-invalid", "abort")).toMatchObject({ exit: 1, status: "aborted" });
});

test("a direct fix that turns out large stops, and says where its work is", async () => {
  const p = skeinProject();
  const implementer = { write: { "a.txt": lines({}, 41) } };
  const run = await driveCommand(p, { model: { triager: facts({ spot: { path: "a.txt", lines: 2 } }), implementer } });
  await run.start("run", "skein", "修正错别字", "--lang", "zh-CN");
  await run.answer("design", "approve");
  expect(run.card("too-large").title).toContain("21 行");
  expect(run.card("too-large").body).toMatch(/不保留这次改动.*git diff-tree/s);
  expect((await run.answer("too-large", "abort")).reason).toContain("git diff-tree");
  expect(p.status()).toEqual([]);
});

test("a task is planned through the Anthropic adapter, and built after its first start is killed", async () => {
  const p = skeinProject();
  const triager = facts({ research: ["Where are the orders?"] });
  const { env } = await anthropicModel({ ...MODEL, triager, planner: planned([subtask("rows")]) });
  const { gatewright, answer, start } = commandLine(p, { env });
  expect(
    (await answer(await gatewright("run", "skein", "Export", "--agent", "anthropic", "--lang", "zh-CN"), "confirm"))
      .exit,
  ).toBe(0);

  const { child, reply } = start("task", "start", ID, "--agent", "command:sleep 5");
  await expect.poll(() => taskJson(p).subtasks[0].status, { timeout: 30_000 }).toBe("running");
  child.kill("SIGKILL");
  await reply;
  expect(p.read(".skein/task.html")).toContain("时的状态");
  const { stdout } = await node(p, [BIN, "task", "list"]).ended;
  expect(stdout).toMatch(new RegExp(`interrupted.*\\n +To go on: gatewright resume ${taskJson(p).run}`));
  expect(p.read(".skein/task.html")).toMatch(/>已中断<.*gatewright resume/s);
  expect(p.read(".skein/task.html")).not.toContain("进行中");
  const run = await driveCommand(p, { model: MODEL });
  await run.start("task", "start", ID);
  expect(run.card("unfinished-run").title).toMatch(/\p{Script=Han}/u);
  await run.answer("unfinished-run", "restart");
  expect((await run.commit()).exit).toBe(0);
  expect([p.committed(), (await gatewright("task", "finish", ID)).exit]).toEqual([["rows.txt"], 0]);
});

test("cancelling a start brings the board up to date", async () => {
  const p = skeinProject();
  const { env } = await anthropicModel({ ...MODEL, planner: planned([subtask("rows")]) });
  const { gatewright, answer, start } = commandLine(p, { env });
  await answer(await gatewright("run", "skein", "Export", "--agent", "anthropic"), "confirm");
  const { child, reply } = start("task", "start", ID, "--agent", "command:sleep 5");
  await expect.poll(() => taskJson(p).subtasks[0].status, { timeout: 30_000 }).toBe("running");
  child.kill("SIGKILL");
  await reply;
  await gatewright("cancel", taskJson(p).run);
  expect(p.read(".skein/task.html")).toMatch(/class="status stopped".*gatewright task start/s);
});

test("task commands that run at once lose nothing", async () => {
  const p = skeinProject();
  const { gatewright } = commandLine(p);
  await gatewright("task", "create", ID, "--desc", "Export", "--estimate", "7.5");
  const contracts = ["One", "Two", "Three", "Four"];
  const replies = await Promise.all([
    ...contracts.map((contract) => gatewright("task", "contract", ID, "--add", contract)),
    ...[1, 2].map(() => gatewright("task", "create", "order-import", "--deps", ID)),
  ]);
  expect(replies.map(({ exit }) => exit).sort()).toEqual([0, 0, 0, 0, 0, 1]);
  expect(taskJson(p).contracts.sort()).toEqual(contracts.sort());
  for (const shown of [...contracts, "order-import"]) expect(p.read(".skein/task.html")).toContain(shown);

  p.write({ ".skein/task/broken/task.json": "{" });
  const { status, stdout, stderr } = await node(p, [BIN, "task", "list"]).ended;
  expect(status).toBe(1);
  expect(stdout + stderr).toMatch(/order-export +pending +Export \(estimated 7.5 min\).*after order-export.*broken/s);
});

test.each([
  ["task", 2],
  ["task create order-export --estimate soon", 2],
  ["run skein", 2],
  ["run skein Export --from HEAD", 2],
  ["task start ../x", 2],
  ["task create t01", 1],
  ["task finish ../../a --force", 1],
  ["run skein --id missing", 1],
])("gatewright %s exits %i and writes nothing", async (args, exit) => {
  const p = skeinProject();
  expect(await commandLine(p).gatewright(...args.split(" "))).toMatchObject({ exit, error: {} });
  expect(p.status()).toEqual([]);
});

test("the demo ends in a commit", async () => {
  const p = skeinProject();
  const { status, stdout, stderr } = await node(p, [BIN, "demo", "skein"], { env: { TMPDIR: p.scratch } }).ended;
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining("Gatewright-Receipt: v1 passed")]);
});
