// What a release stored must open in every later one. The files beside this test are never edited.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandLine } from "../command-line.js";
import { project } from "../project.js";
import { codeIn } from "../slim-task.js";

/**
 * A repository with an audited commit, a confirmed alignment, a grilled skein task, and a slim-task run that has paid
 * for both its tasks and waits on a card about the second.
 */
function restored(edit = (journal) => journal) {
  const folder = join(import.meta.dirname, "format-1");
  const p = project(null);
  p.sh(`git fast-import --quiet < "${folder}/repository.txt"; git reset -q --hard`);
  const journal = edit(readFileSync(join(folder, "waiting.jsonl"), "utf8"));
  // A card's id covers its run's, so the run keeps its name.
  const run = "waiting-a9e900";
  p.write({ [`.git/gatewright/${run}.jsonl`]: journal, "mine.txt": "mine\n" });
  const env = { AGENT: join(import.meta.dirname, "agent.sh"), CALLS: join(p.scratch, "calls") };
  return { p, run, ...commandLine(p, { env }) };
}

test("a run stored in format 1 is finished, and no task is paid for again", async () => {
  const { p, run, gatewright, answer } = restored();
  let view = await gatewright("status", run);
  for (const option of ["discard-extra", "commit", "keep-local"]) view = await answer(view, option);
  expect(view).toMatchObject({ exit: 0, status: "done", usage: { calls: 4 } });
  expect([codeIn(p), p.status(), p.read("../calls")]).toEqual([["a.txt", "b.txt"], ["?? mine.txt"], undefined]);
});

test("its receipt, alignment and task files still count", async () => {
  const { gatewright } = restored();
  const agent = ["--agent", "command:false"];
  expect(await gatewright("verify")).toMatchObject({ ok: true, verdict: "passed" });
  expect((await gatewright("run", "slim-task", "--align", "receipts", ...agent)).cards).toMatchObject([
    { kind: "requirements" },
  ]);
  expect(await gatewright("task", "start", "receipts", ...agent)).toMatchObject({
    status: "waiting",
    phase: "execute",
  });
});

test("a newer format is refused by name, and left as it is", async () => {
  const { p, run, gatewright } = restored((journal) => journal.replace('"format":1', '"format":2'));
  const before = p.read(`.git/gatewright/${run}.jsonl`);
  const error = { code: "newer-format", message: expect.stringContaining("format 2") };
  expect([await gatewright("resume", run), await gatewright("status")]).toMatchObject([
    { error },
    { runs: [{ error }] },
  ]);
  expect(p.read(`.git/gatewright/${run}.jsonl`)).toBe(before);
});
