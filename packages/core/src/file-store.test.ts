import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { fileStore } from "./file-store.js";
import { answer, listRuns, memoryStore, readRun, resume, run } from "./index.js";
import { onePhase, person } from "./one-phase.fixture.js";
import { storeContract } from "./store-contract.js";

describe.each([
  ["memory store", memoryStore],
  ["file store", () => fileStore(join(scratchFolder(), "runs"))],
])("%s", (_name, makeStore) => {
  for (const [rule, check] of Object.entries(storeContract)) test(rule, () => check(makeStore()));
});

const workflow = onePhase(async (ctx) => (await ctx.gate("go", { title: "走吗？", options: ["yes"] })).option);

async function waitingRun() {
  const folder = scratchFolder();
  const store = fileStore(folder);
  const { cards } = await run(workflow, { input: undefined, id: "r", store });
  const journal = join(folder, "r.jsonl");
  const rewrite = (change) => writeFileSync(journal, change(readFileSync(journal, "utf8")));
  const finish = async () => {
    await answer(store, { run: "r", card: cards[0].id, option: "yes", by: person });
    return resume(workflow, { id: "r", store });
  };
  return { store, journal, rewrite, finish };
}

test("a torn last line is dropped, and the run goes on", async () => {
  const { store, journal, finish } = await waitingRun();
  appendFileSync(journal, Buffer.from('{"seq":4,"text":"中').subarray(0, -1));
  expect((await readRun(store, "r")).status).toBe("waiting");
  await finish();
  expect(await readRun(store, "r")).toMatchObject({ status: "done", result: "yes" });
});

test("a journal that an editor saved with a BOM, CRLF and no last newline reads the same", async () => {
  const { store, rewrite, finish } = await waitingRun();
  rewrite((text) => `\ufeff${text.trimEnd().replaceAll("\n", "\r\n")}`);
  expect((await readRun(store, "r")).status).toBe("waiting");
  await finish();
  expect((await readRun(store, "r")).status).toBe("done");
});

test.each([
  ["journal-damaged", /Line 2 .* not JSON/, (text) => text.replace('{"seq":1', '{"seq"1')],
  ["journal-damaged", /Line 2 .* removed or repeated/, (text) => text.replace(/\n.*\n/, "\n")],
  ["journal-damaged", /Line 3 .* not valid/, (text) => text.replace('"title"', '"titel"')],
  ["journal-damaged", /lost its first line/, (text) => text.slice(0, 20)],
  ["newer-format", /format 2/, (text) => text.replace('"format":1', '"format":2')],
])("%s is reported (%s), and nothing is reset", async (code, message, damage) => {
  const { store, journal, rewrite } = await waitingRun();
  rewrite(damage);
  const damaged = readFileSync(journal);
  const error = { code, message: expect.stringMatching(message) };
  await expect(resume(workflow, { id: "r", store })).rejects.toMatchObject(error);
  expect(await listRuns(store)).toMatchObject([{ run: "r", status: "failed", error }]);
  expect(readFileSync(journal)).toEqual(damaged);
});

test("cut or spoilt at any byte, a journal reads as an earlier state or is refused by name", async () => {
  const { store, journal } = await waitingRun();
  const whole = readFileSync(journal);
  const check = async (at, byte) => {
    writeFileSync(journal, byte === null ? whole.subarray(0, at) : whole.with(at, byte));
    const outcome = await readRun(store, "r").then(
      ({ status }) => status,
      ({ code }) => code,
    );
    const cutAfterFirstLine = byte === null && at > whole.indexOf("\n");
    expect(["waiting", "interrupted", ...(cutAfterFirstLine ? [] : ["journal-damaged", "newer-format"])]).toContain(
      outcome,
    );
  };
  await fc.assert(fc.asyncProperty(fc.nat(whole.length - 1), fc.option(fc.nat(255), { freq: 2 }), check), {
    seed: 1,
    numRuns: 300,
  });
});

test("the lease of a killed process is free at once", async () => {
  const { store, journal } = await waitingRun();
  const hold = `const fd = fs.openSync(process.argv[1], "r+");
    console.log(require("fs-native-extensions").tryLock(fd));
    setInterval(() => {}, 1000);`;
  const holder = spawn(process.execPath, ["-e", hold, journal]);
  try {
    await once(holder.stdout, "data");
    expect((await resume(workflow, { id: "r", store })).status).toBe("running");
  } finally {
    holder.kill("SIGKILL");
  }
  await once(holder, "exit");
  expect((await resume(workflow, { id: "r", store })).status).toBe("waiting");
});

test("reading creates nothing, and an id can't name a path", async () => {
  const folder = join(scratchFolder(), "runs");
  expect(await listRuns(fileStore(folder))).toEqual([]);
  await expect(readRun(fileStore(folder), "../runs")).rejects.toMatchObject({ code: "unknown-run" });
  expect(existsSync(folder)).toBe(false);
});
