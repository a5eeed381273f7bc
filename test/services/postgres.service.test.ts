import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { inspect } from "node:util";
import { postgresStore } from "@gatewright/adapters/postgres";
import { defineWorkflow, readRun, resume, run } from "@gatewright/core";
import { storeContract } from "@gatewright/core/testing";
import { storeWithTrees, treeRemote } from "@gatewright/git-guard";
import { verifyCommit } from "@gatewright/workflows";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { checkoutAt, lines } from "../project.js";
import { codeIn, readyProject, slimRun } from "../slim-task.js";
import { usePostgres } from "./database.js";
import { freePort } from "./servers.js";

const newDatabase = usePostgres();

const END_LEASES = `SELECT pg_terminate_backend(pid, 5000) FROM pg_locks WHERE locktype = 'advisory'`;

test.each(Object.entries(storeContract))("%s", async (_, check) => check(await (await newDatabase()).open()));

test("any JSON and any key come back unchanged", async () => {
  const store = await (await newDatabase()).open();
  const unit = fc.oneof(
    fc.constantFrom("\0", "\ud800", "\udfff", "\\", '"', "'", "{", ","),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const text = fc.string({ unit });
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(text, fc.array(fc.oneof(text, fc.jsonValue())), async (key, entries) => {
      const id = `run-${runs++}`;
      await store.create(id, key);
      const lease = await store.acquire(id);
      await lease.append(entries).finally(lease.release);
      await store.post(id, key, entries);
      expect(JSON.stringify([await store.read(id), [...(await store.inbox(id))]])).toBe(
        JSON.stringify([[key, ...entries], [[key, entries]]]),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(await store.read("a\0b")).toBeUndefined();
});

test("stores that start at once share one set of tables, and another schema is another store", async () => {
  const { open, sql, url } = await newDatabase();
  const [first, second] = await Promise.all([open(), open(), open(), open()]);
  await sql("CREATE SCHEMA other");
  const apart = await open(`${url}?options=-csearch_path%3Dother`);
  await Promise.all([first.create("run", 1), apart.create("run", 2)]);
  await first.acquire("run");
  expect([await second.acquire("run"), await second.isLeased("run")]).toEqual([undefined, true]);
  expect([await apart.read("run"), await apart.isLeased("run")]).toEqual([[2], false]);
  expect(await apart.acquire("run")).toBeDefined();
});

test("a holder that was cut off, and has not noticed, can never write again", async () => {
  const { open, sql, url, port } = await newDatabase();
  // Passes bytes on, but keeps quiet about the server's end of a connection until the client next speaks.
  let silent = false;
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1").on("error", () => {});
    far.on("data", (bytes) => silent || near.write(bytes));
    near.on("data", (bytes) => (far.writable ? far.write(bytes) : near.destroy()));
    near.on("error", () => {}).on("close", () => far.destroy());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  const [cutOff, other] = [await open(url.replace(`:${port}/`, `:${proxy.address().port}/`)), await open()];
  await other.create("run", 0);
  const stale = await cutOff.acquire("run");

  silent = true;
  await sql(END_LEASES);
  const current = await other.acquire("run");
  await current.append([1]);
  silent = false;
  for (const write of [() => stale.append(["stale"]), () => stale.append(["again"]), stale.remove]) {
    await expect(write()).rejects.toMatchObject({ code: "lease-lost" });
  }
  await stale.release();
  await current.append([2]);
  expect(await other.read("run")).toEqual([0, 1, 2]);
});

test("a lease whose connection lives on is still fenced once there is a later one", async () => {
  const { open, sql } = await newDatabase();
  const store = await open();
  await store.create("run", 0);
  const lease = await store.acquire("run");
  await sql("UPDATE gatewright_runs SET leases = leases + 1");
  await expect(lease.append([1])).rejects.toMatchObject({ code: "lease-lost" });
  await expect(lease.remove()).rejects.toMatchObject({ code: "lease-lost" });
  expect(await store.read("run")).toEqual([0]);
});

test("a driver that loses its connection stops its work at once, and the run can be resumed", async () => {
  const { open, sql } = await newDatabase();
  const store = await open();
  const done = [];
  const workflow = defineWorkflow({
    name: "slow",
    version: 1,
    start: "work",
    output: z.null(),
    phases: { work: { input: z.null(), next: [] } },
  }).implement({
    async work(ctx) {
      await ctx.step("first", () => void done.push("first"));
      await ctx.step("second", async ({ signal }) => {
        if (done.includes("stopped")) return;
        await Promise.all([once(signal, "abort"), sql(END_LEASES)]);
        done.push("stopped");
      });
      return ctx.done(null);
    },
  });
  await expect(run(workflow, { id: "run", store, input: null })).rejects.toMatchObject({ code: "lease-lost" });
  expect((await readRun(store, "run")).status).toBe("interrupted");
  expect((await resume(workflow, { id: "run", store })).status).toBe("done");
  expect(done).toEqual(["first", "stopped"]);
});

test("no error holds the password", async () => {
  const { url, port } = await newDatabase();
  const cases = [
    [url.replace("s3cret", "s3cret-wrong"), /password authentication failed/],
    [url.replace(`:${port}/`, `:${await freePort()}/`), /ECONNREFUSED/],
    [`${url}-absent`, /does not exist/],
    [`postgres://tester@127.0.0.1:${port}/postgres?password=s3cret-wrong`, /password authentication failed/],
    [`postgres://tester:12/s3cret@127.0.0.1:${port}/postgres`, /Percent-encode/],
    ["postgres://tester:s3cret@127.0.0.1:port/postgres", /Invalid URL/],
    ["mysql://tester:s3cret@127.0.0.1/postgres", /must look like/],
  ];
  for (const [given, reason] of cases) {
    const error = await postgresStore(given).catch((error) => error);
    expect(error.message).toMatch(reason);
    expect(inspect(error, { depth: 9 })).not.toContain("s3cret");
  }
});

/** A run that waits at its commit card, whose first clone and slots are then deleted. */
async function handedOver(input, cloneArgs) {
  const { open } = await newDatabase();
  const first = readyProject();
  first.sh(`git init -q --bare ../trees; git clone -q ${cloneArgs} . ../second`);
  first.write({ "b.txt": "uncommitted\n" });
  const remote = treeRemote(join(first.scratch, "trees"));
  const env = { ...first.env, GATEWRIGHT_HOME: join(first.scratch, "second-data") };
  const second = checkoutAt(join(first.scratch, "second"), { scratch: first.scratch, env });
  const driverIn = async (clone) =>
    slimRun(clone, { input, store: storeWithTrees(await open(), { ...clone, remote }) });

  const card = (await (await driverIn(first)).approved()).card("commit");
  for (const folder of [first.cwd, first.env.GATEWRIGHT_HOME]) rmSync(folder, { recursive: true });
  return { card, second, remote, driver: await driverIn(second) };
}

test("a run that waits at its commit card in one checkout is finished from another", async () => {
  const { card, second, remote, driver } = await handedOver({}, "");
  await driver.resume();
  expect(driver.card("commit").id).toBe(card.id);
  expect((await driver.commit()).status).toBe("done");
  expect([codeIn(second), second.read("a.txt"), second.status()]).toEqual([["a.txt"], lines({ 20: "task" }), []]);
  expect(await verifyCommit("HEAD", second)).toMatchObject({ ok: true });
  expect([driver.agent.calls, await remote.runs(second)]).toEqual([[], []]);
});

test("if that checkout has moved on, the approval is void and a new card is shown", async () => {
  const { card, second, driver } = await handedOver({}, "");
  second.commit({ "c.txt": "later\n" });
  await driver.resume();
  await driver.answer("commit", "commit");
  expect([driver.card("commit").id === card.id, codeIn(second)]).toEqual([false, ["c.txt"]]);
  expect((await driver.commit()).status).toBe("done");
  expect(codeIn(second)).toEqual(["a.txt"]);
});

test("a run that started from a ref is finished from a bare clone", async () => {
  const { card, second, driver } = await handedOver({ from: "HEAD" }, "--bare");
  await driver.resume();
  const { result } = await driver.commit();
  expect(second.git("rev-parse", card.subject.branch)).toBe(result.commit);
  expect(second.show(`${result.commit}:a.txt`)).toBe(lines({ 20: "task" }));
});
