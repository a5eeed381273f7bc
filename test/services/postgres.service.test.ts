import { once } from "node:events";
import { connect, createServer } from "node:net";
import { inspect } from "node:util";
import { postgresStore } from "@gatewright/adapters/postgres";
import { defineWorkflow, readRun, resume, run } from "@gatewright/core";
import { storeContract } from "@gatewright/core/testing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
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

test("a journal's ends are read without its middle, also several at once", async () => {
  const { open, sql } = await newDatabase();
  const store = await open();
  await store.create("run", 0);
  await (await store.acquire("run")).append([1, 2, 3]);
  await sql("UPDATE gatewright_entries SET body = 'torn' WHERE seq = 1");
  await store.create("other", 4);
  const together = [store.readEnds("run", 2), store.readEnds("other", 2), store.readEnds("run", 1)];
  expect(await Promise.all(together)).toEqual([
    { first: 0, last: [2, 3] },
    { first: 4, last: [4] },
    { first: 0, last: [3] },
  ]);
  await expect(store.read("run")).rejects.toMatchObject({ code: "journal-damaged" });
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
