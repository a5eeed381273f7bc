import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cancel, discard } from "@gatewright/core";
import { fileStore } from "@gatewright/core/file-store";
import { openRepository } from "@gatewright/git-guard";
import { expect, test } from "vitest";
import { failing, PASS } from "../../../../test/drive.js";
import { lines } from "../../../../test/project.js";
import {
  edit,
  FOLDER,
  facts,
  ID,
  MODEL,
  planned,
  skeinProject,
  skeinRun,
  subtask,
  taskJson,
} from "../../../../test/skein.js";
import {
  addContract,
  createTask,
  finishTask,
  nextCommand,
  readTask,
  refreshBoard,
  skein,
  skeinStart,
} from "../index.js";

async function grilledProject({ files, ...how } = {}) {
  const p = skeinProject(files);
  await (await skeinRun(skein, p, how)).answer("prd", "confirm");
  return p;
}

const start = (p, model = {}) => skeinRun(skeinStart, p, { input: { id: ID }, model });
const statuses = (p) => [taskJson(p), ...taskJson(p).subtasks].map(({ status }) => status).join(" ");

test.each(["untracked", "tracked", "ignored"])("with .skein/ %s, only the work is committed", async (state) => {
  const p = await grilledProject({ files: state === "ignored" ? { ".gitignore": ".skein/\n" } : {} });
  if (state === "tracked") p.sh("git add .skein && git commit -qm Plan");
  p.write({ "b.txt": lines({ 2: "mine" }) });
  const run = await start(p);
  expect(run.card("commit").body).not.toContain(".skein");
  expect(statuses(p)).toBe("checking checking checking");
  await run.answer("commit", "commit");
  // The push card may never be answered.
  expect(statuses(p)).toBe("done done done");
  await finishTask(await openRepository(p), ID);
  expect((await run.answer("push", "keep-local")).result).toMatchObject({ id: ID, verdict: "passed" });
  expect([p.committed(), p.read("b.txt")]).toEqual([["file.txt", "rows.txt"], lines({ 2: "mine" })]);
  expect(p.git("diff", "--cached")).toBe("");
});

test("each contract gets a blind verdict, and a broken one brings a fixer", async () => {
  const p = await grilledProject();
  for (const contract of ["Totals stay", "Rows are sorted"]) await addContract(await openRepository(p), ID, contract);
  const seen = [];
  const run = await start(p, {
    implementer: (request) => ({ ...MODEL.implementer(request), output: { status: "done", summary: "TRUST-ME" } }),
    fixer: { write: { "rows.txt": "mended\n" } },
    auditor({ prompt, folder }) {
      seen.push(prompt, ...readdirSync(folder));
      return /The contract\s+```text\nRows are/.test(prompt) && !prompt.includes("mended") ? failing("Unsorted") : PASS;
    },
  });
  expect(run.calls("implementer")[0].prompt).toMatch(/Rows are sorted.*Orders can be exported/s);
  expect(run.calls("fixer")[0].prompt).toMatch(/Rows are sorted.*Unsorted/);
  expect(run.card("commit").body).toMatch(/contract-1 \| passed.*contract-2 \| passed/s);
  expect(run.calls("auditor")).toHaveLength(6);
  expect(seen.join("\n")).not.toMatch(/TRUST-ME|^\.skein$/m);
});

test("starting needs the grill as it was confirmed, the graph and finished dependencies", async () => {
  const p = await grilledProject();
  const repo = await openRepository(p);
  await createTask(repo, { id: "schema-first" });
  const withField = (field) => (text) => JSON.stringify({ ...JSON.parse(text), ...field });
  for (const [file, change, why] of [
    ["prd.md", (text) => `${text}More.`, "edited after the grill"],
    ["prd.md", () => "", "prd.md is missing"],
    ["implement.md", (text) => text.replace(/```mermaid.*/s, ""), "no Mermaid graph"],
    ["implement.md", (text) => text.replace("rows.txt", ".skein/task.html"), "untouchable"],
    ["task.json", withField({ checks: [] }), "edited after the grill"],
    ["task.json", (text) => text.replace('"sid"', '"commands": ["make"], "sid"'), "edited after the grill"],
    ["task.json", withField({ grill: null }), "has not been grilled"],
    ["task.json", withField({ deps: ["schema-first", "../x"] }), "waits for schema-first, ../x"],
    ["task.json", withField({ status: "已完成" }), "It is done"],
  ]) {
    const path = `${FOLDER}/${file}`;
    const before = p.read(path);
    edit(p, path, change);
    await expect(start(p)).rejects.toThrow(why);
    p.write({ [path]: before });
  }
  edit(p, `${FOLDER}/task.json`, withField({ deps: ["schema-first"] }));
  edit(p, `${FOLDER}/prd.md`, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
  await finishTask(repo, "schema-first", { force: true });
  const run = await start(p);
  await finishTask(repo, ID, { force: true });
  expect((await run.commit()).status).toBe("done");
});

test("an abort, a cancel or a rollback leaves nothing marked done, so the next start does it all", async () => {
  const p = await grilledProject();
  const model = { "implementer:file": { fail: "crash" } };
  await (await start(p, model)).answer("agent-failed", "abort");
  expect(statuses(p)).toBe("failed pending pending");
  const cancelled = await start(p, model);
  await cancel(cancelled.store, cancelled.id);
  expect(statuses(p)).toBe("running checking running");

  const run = await start(p, { "implementer:file": [{ fail: "crash" }, MODEL.implementer] });
  await run.through("agent-failed rollback", "design approve", "commit apply");
  expect(run.calls("implementer").map(({ task }) => task)).toEqual(["rows", "file", "rows", "file"]);
  expect([statuses(p), p.read("rows.txt")]).toEqual(["done done done", "rows\n"]);
});

test("a task stands as its run does: waiting on a card, and stopped once that is cancelled or discarded", async () => {
  const p = await grilledProject();
  const repo = await openRepository(p);
  const store = fileStore(join(repo.commonDir, "gatewright"));
  const standing = async () => {
    const task = await readTask(repo, ID);
    return [[task, ...task.subtasks].map(({ status }) => status).join(" "), nextCommand(task)];
  };
  let live: unknown;
  async function crashes() {
    live = await standing();
    return { fail: "crash" };
  }
  const { id } = await skeinRun(skeinStart, p, { input: { id: ID }, model: { "implementer:file": crashes }, store });
  expect(live).toEqual(["running checking running", undefined]);
  expect(await standing()).toEqual(["waiting checking waiting", `gatewright status ${id}`]);
  await expect(finishTask(repo, ID)).rejects.toThrow(`is waiting, not done. Run \`gatewright status ${id}\``);

  const stopped = ["stopped pending pending", `gatewright task start ${ID}`];
  await cancel(store, id);
  expect(await standing()).toEqual(stopped);
  await discard(store, id);
  expect(await standing()).toEqual(stopped);
  await refreshBoard(repo);
  expect(p.read(".skein/task.html")).toMatch(/>stopped<.*gatewright task start/s);

  // A run in a store that readers can't reach is not taken for the one that was discarded.
  await start(p);
  expect(await standing()).toEqual(["checking checking checking", undefined]);
});

test("the plan's checks and untouchable paths reach the start, and widening pays for nothing twice", async () => {
  const plan = { checks: ["test -f rows.txt"], untouchable: ["b.txt"], tasks: [subtask("rows")] };
  const p = await grilledProject({ input: { plan } });
  const run = await start(p, { implementer: { write: { "rows.txt": "rows\n", "extra.txt": "more\n" } } });
  await run.answer("scope-violation", "widen");
  expect(run.card("design").subject.plan.untouchable).toEqual(["b.txt", ".skein/"]);
  await run.answer("design", "approve");
  expect(run.card("commit").body).toContain("`test -f rows.txt` | passed");
  expect(run.calls("implementer")).toHaveLength(1);
});

test("more of a task that has landed builds only what is new", async () => {
  const p = await grilledProject();
  await (await start(p)).commit();
  const more = await skeinRun(skein, p, {
    model: {
      triager: facts({ continues: { id: ID, sure: true } }),
      planner: [planned([subtask("rows", { objective: "Sort them too." })]), planned([subtask("sort")])],
    },
  });
  await more.answer("prd", "confirm");
  expect(more.calls("planner")[1].prompt).toContain('Subtask "rows" is done');
  expect(statuses(p)).toBe("pending done done pending");
  const run = await start(p);
  await run.commit();
  expect([run.calls("implementer").length, p.committed(), statuses(p)]).toEqual([
    1,
    ["sort.txt"],
    "done done done done",
  ]);
});

test("what is added or changed while a task is being built is not done when that work lands", async () => {
  const p = await grilledProject();
  const run = await start(p);
  edit(p, `${FOLDER}/task.json`, (text) => text.replace('"subtasks": [', '$&{"sid": "new", "status": "pending"},'));
  edit(p, `${FOLDER}/implement.md`, (text) => text.replace("Write file.", "Write a sorted file."));
  await run.commit();
  expect(statuses(p)).toBe("pending pending done pending");
});
