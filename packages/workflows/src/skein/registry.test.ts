import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "@gatewright/git-guard";
import fc from "fast-check";
import { expect, test } from "vitest";
import { edit, FOLDER, ID, skeinProject, taskJson } from "../../../../test/skein.js";
import { actualMinutes, addContract, createTask, finishTask, listTasks, readTask, tierOf } from "../index.js";
import { newIdSchema } from "./ids.js";
import { folderOf } from "./read-tasks.js";
import { updateTask } from "./registry.js";
import { markSubtask, markTask, setSubtasks } from "./subtasks.js";

async function registry(files = {}) {
  const p = skeinProject();
  p.write(files);
  return { p, repo: await openRepository(p) };
}

test("a new id says what the task is", () => {
  const taken = (ids) => ids.split(" ").filter((id) => newIdSchema.safeParse(id).success);
  const readable = "order-export i18n e2e oauth2 s3-upload";
  expect(taken(readable).join(" ")).toBe(readable);
  expect(taken(`t01 t1b task-3 a 12 Order order_export a--b archive 订单 t${"1".repeat(99)}xx`)).toEqual([]);
});

test("an id names a folder directly inside the registry, or is refused", () => {
  const ids = fc.string({
    unit: fc.constantFrom("..", ".", "/", "\\", "a", "订", " ", "\n", "\0", ":", "-", "Archive"),
  });
  const property = fc.property(ids, (id) => {
    let folder = ".skein/task/a";
    try {
      folder = folderOf(id);
    } catch (error) {
      expect(error.code).toBe("invalid-input");
    }
    expect(folder).toMatch(/^\.skein\/task\/(?!archive$)[^./\\\0\s:]+$/i);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test("the tier follows from the facts", () => {
  const small = { spot: { lines: 20 }, subsystems: 1, tasks: 1, breaking: false };
  const changes = [{}, { spot: { lines: 21 } }, { spot: null }, { subsystems: 2 }, { tasks: 2 }, { breaking: true }];
  expect(changes.map((change) => tierOf({ ...small, ...change })).join(" ")).toBe(
    "direct-fix standard standard heavy heavy heavy",
  );
});

const BY_HAND = `{
\t"id": "copied-from-another", "status": "进行中",
\t"ticket": 12345678901234567890, "weight": 2.0,
\t"contracts": ["金额不变"],
\t"subtasks": [
\t\t{ "sid": 1, "name": "旧", "验收": ["能导出"], "验收done": [1], "status": "待处理", "estimate": "3" }
\t]
}
`.replaceAll("\n", "\r\n");

test("a file from elsewhere is read, and keeps its fields, its words and its layout", async () => {
  const { p, repo } = await registry({ [`${FOLDER}/task.json`]: `\ufeff${BY_HAND}` });
  expect(await readTask(repo, ID)).toMatchObject({
    id: ID,
    status: "running",
    subtasks: [{ sid: "1", acceptance: ["能导出"], status: "pending", estimate: 3 }],
  });
  await addContract(repo, ID, "Second");
  await updateTask(repo, ID, (raw) => {
    setSubtasks(raw, [
      { id: "new", dependsOn: [] },
      { id: "1", dependsOn: ["new"], acceptance: ["改过"] },
    ]);
    markSubtask(raw, "1", "running");
    markTask(raw, "checking");
  });
  const text = p.read(`${FOLDER}/task.json`);
  expect(text).toContain('\t"ticket": 12345678901234567890, "weight": 2.0,\r\n');
  expect(text).not.toMatch(/[^\r]\n|^ /m);
  const { status, contracts, subtasks } = taskJson(p);
  expect([status, contracts, subtasks[0].status]).toEqual(["检查中", ["金额不变", "Second"], "待处理"]);
  expect(subtasks[1]).toMatchObject({ sid: 1, 验收: ["改过"], 验收done: [1], status: "运行中", estimate: "3" });
  expect(subtasks[1]).not.toHaveProperty("acceptance");
  expect(readdirSync(join(p.cwd, FOLDER))).toEqual(["task.json"]);
});

test.each([
  ['{\n  "id": "a",\n  "deps": [,]\n}', "not JSON, at line 3"],
  ["", "not JSON"],
  ['{"id": "a", "estimate": "soon"}', "estimate"],
  ['{"id": "a", "subtasks": [{"name": "x"}]}', "sid"],
  ['{"id": "a", "contracts": [], "contracts": ["x"]}', "a key twice"],
  [Buffer.from('\ufeff{"id": "a"}', "utf16le"), "UTF-8"],
])("a damaged file is named, and never written over: %#", async (content, cause) => {
  const { p, repo } = await registry({ [`${FOLDER}/task.json`]: content });
  const before = p.state();
  const error = await addContract(repo, ID, "More").catch((error) => error);
  expect(error).toMatchObject({ code: "invalid-file", message: expect.stringContaining(cause) });
  expect(error.message).toContain(`${FOLDER}/task.json`);
  expect(p.state()).toEqual(before);
});

test("the board shows estimated against actual time, damaged files, and text as text", async () => {
  const subtasks = [{ sid: "rows", name: "Rows", status: "done", estimate: 2, started: 60, finished: 360 }];
  const { p, repo } = await registry({
    ".skein/task/broken/task.json": "{",
    [`${FOLDER}/task.json`]: JSON.stringify({ id: ID, name: "<script>", status: '"odd"', subtasks }),
  });
  await createTask(repo, { id: "next-step", deps: [ID] });
  const { tasks, damaged } = await listTasks(repo);
  expect([tasks.map(actualMinutes), damaged.map(({ id }) => id)]).toEqual([[undefined, 5], ["broken"]]);
  const board = p.read(".skein/task.html");
  expect(board).toMatch(
    /broken\/task.json is not JSON.*width:40%.*2 min.*"bar failed" style="width:100%.*5 min.*next-step/s,
  );
  expect(board).not.toMatch(/<script>|"odd"/);
});

test("finishing archives the whole folder, once, and the id stays taken", async () => {
  const { p, repo } = await registry({ [`${FOLDER}/research/a.md`]: "Notes" });
  await createTask(repo, { id: ID });
  await expect(createTask(repo, { id: "later", deps: ["missing"] })).rejects.toMatchObject({ code: "unknown-task" });
  await expect(finishTask(repo, ID)).rejects.toMatchObject({ code: "task-not-ready" });
  edit(p, `${FOLDER}/task.json`, (text) => text.replace("pending", "已完成"));

  const both = await Promise.allSettled([finishTask(repo, ID), finishTask(repo, ID)]);
  expect(both.map(({ reason }) => reason?.code).sort()).toEqual(["unknown-task", undefined]);
  const archived = both.find(({ value }) => value).value;
  expect(archived).toMatch(/^\.skein\/task\/archive\/\d{4}\/\d\d-\d\d\/order-export$/);
  expect([p.read(`${archived}/research/a.md`), existsSync(join(p.cwd, FOLDER))]).toEqual(["Notes", false]);
  expect(p.read(".skein/task.html")).toMatch(/Archived.*order-export/s);
  await expect(createTask(repo, { id: ID })).rejects.toThrow("There is, or was");
  expect((await createTask(repo, { id: "later", deps: [ID] })).deps).toEqual([ID]);
});

test("nothing is written through a link that leaves the checkout", async () => {
  const { p, repo } = await registry({ ".skein/task/.keep": "" });
  const outside = join(p.scratch, "outside");
  mkdirSync(outside);
  symlinkSync(outside, join(p.cwd, FOLDER));
  await expect(createTask(repo, { id: ID })).rejects.toThrow("links out of the checkout");
  expect(readdirSync(outside)).toEqual([]);
});
