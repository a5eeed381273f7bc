import { renameSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { answer, defineWorkflow, discard, memoryStore, resume, run } from "@gatewright/core";
import { storeContract } from "@gatewright/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { checkoutAt, project } from "../../../test/project.js";
import { openRepository, readTreeFile, releaseOwner, snapshot, storeWithTrees, treeRemote } from "./index.js";

/** A checkout with an uncommitted file, an empty repository, and an empty remote between them. */
function clones(init = []) {
  const here = project(undefined, { init });
  here.write({ "draft.txt": "uncommitted\n" });
  const [there, hub] = ["there", "hub"].map((name) => {
    here.git("init", "-q", "--bare", ...init, join(here.scratch, name));
    return checkoutAt(join(here.scratch, name), here);
  });
  return { here, there, hub, remote: treeRemote(hub.cwd) };
}
const at = ({ cwd, env }, more = {}) => ({ cwd, env, run: "run", ...more });
const refsOf = (clone) => clone.git("for-each-ref", "--format=%(refname)").split("\n").filter(Boolean);
const snapshotOf = async (clone) => snapshot(await openRepository(at(clone)));

test.each(["sha1", "sha256"])("a parcel arrives whole, and changes nothing of the sender's (%s)", async (format) => {
  const { here, there, hub, remote } = clones([`--object-format=${format}`]);
  here.sh("git tag -am v1 v1; git config push.followTags true; git config commit.gpgSign true");
  here.hook(".git/hooks/pre-push", "exit 1");
  const { tree, head } = await snapshotOf(here);
  const before = here.state();
  const data = { text: "中文 \0 \ud800" };

  here.write({ "draft.txt": "later\n" });
  const objects = [(await snapshotOf(here)).tree, tree, head.commit];
  here.write({ "draft.txt": "uncommitted\n" });
  const id = await remote.send(at(here), { data, objects });
  const parcel = await remote.receive(at(there), id, { strict: true });
  there.git("gc", "-q", "--prune=now");

  expect(parcel).toEqual({ data, objects: expect.arrayContaining(objects) });
  expect(there.show(`${tree}:draft.txt`)).toBe("uncommitted\n");
  expect(refsOf(hub)).toEqual([`refs/gatewright-trees/run/${id}`]);
  expect(here.state()).toEqual(before);
});

test("clearing a run deletes its refs and no others", async () => {
  const { here, hub, remote } = clones();
  await remote.clear(at(here));
  here.git("push", "-q", hub.cwd, "HEAD:refs/heads/main");
  for (const run of ["run", "run", "run-2"]) await remote.send(at(here, { run }), { data: run, objects: [] });
  expect((await remote.runs(at(here))).sort()).toEqual(["run", "run-2"]);
  await remote.clear(at(here));
  expect(refsOf(hub)).toEqual([expect.stringMatching(/^refs\/gatewright-trees\/run-2\//), "refs/heads/main"]);
  await expect(remote.clear(at(here, { run: "*" }))).rejects.toMatchObject({ code: "invalid-input" });
});

test("a worker that has dropped a job's pins fetches only what is new for the next", async () => {
  const { here, there, remote } = clones();
  there.git("config", "fetch.unpackLimit", "1");
  here.commit(Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`f${n}`, `${n}`])));
  const packed = () => Number(/in-pack: (\d+)/.exec(there.git("count-objects", "-v"))[1]);
  const counts = [];
  for (const owner of ["first", "second"]) {
    here.write({ "draft.txt": owner });
    const id = await remote.send(at(here), { data: owner, objects: [(await snapshotOf(here)).tree] });
    await remote.receive(at(there, { owner }), id);
    await remote.release(at(there, { owner }));
    counts.push(packed());
  }
  expect(counts[0]).toBeGreaterThan(50);
  expect(counts[1] - counts[0]).toBeLessThan(12);
  expect(refsOf(there)).toEqual(["refs/gatewright-fetched"]);
});

test("a strict fetch refuses a tree that holds .git", async () => {
  const { here, there, remote } = clones();
  const tree = here.sh(`printf '040000 tree %s\\t.git\\n' $(git rev-parse HEAD^{tree}) | git mktree`).trim();
  const id = await remote.send(at(here), { data: null, objects: [tree] });
  await expect(remote.receive(at(there), id, { strict: true })).rejects.toThrow(/hasDotgit/);
});

test("a patient push outlasts a remote that is away", async () => {
  const { here, hub, remote } = clones();
  renameSync(hub.cwd, `${hub.cwd}-away`);
  await expect(remote.send(at(here), { data: 1, objects: [] })).rejects.toMatchObject({ code: "remote-failed" });
  setTimeout(() => renameSync(`${hub.cwd}-away`, hub.cwd), 600);
  await remote.send(at(here), { data: 1, objects: [] }, { patient: true });
  expect(refsOf(hub)).toHaveLength(1);
});

test("no remote is assumed, and no message repeats a credential", async () => {
  expect(() => treeRemote("")).toThrow(/no default/);
  const server = createServer((_, response) => response.writeHead(401, { "www-authenticate": "Basic" }).end());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const here = project();
  for (const url of [
    `http://me:s3cret@${host}/r`,
    `http://s3cret@${host}/r`,
    `http://me:p@s3cret@${host}/r?t=s3cret`,
  ]) {
    const error = await treeRemote(url)
      .runs(at(here))
      .catch((error) => error);
    expect(error.message).toMatch(/^Could not read the tree remote: ./);
    expect(error.message).not.toContain("s3cret");
  }
});

test.each(Object.entries(storeContract))("with trees: %s", (_, check) => {
  const { here, remote } = clones();
  return check(storeWithTrees(memoryStore(), { ...here, remote }));
});

const readLater = defineWorkflow({
  name: "read-later",
  version: 1,
  start: "read",
  output: z.string(),
  phases: { read: { input: z.string(), next: [] } },
}).implement({
  async read(ctx, text) {
    const { tree } = await ctx.step("snapshot", async (step) => snapshot(await openRepository(step)));
    await ctx.gate("go", { title: text, options: ["go"] });
    const draft = await ctx.step("read", async (step) => readTreeFile(await openRepository(step), tree, "draft.txt"));
    await ctx.step("release", async (step) => releaseOwner(await openRepository(step)));
    return ctx.done(draft);
  },
});

test("a run's pinned trees follow it to another clone, and leave the remote when it is over", async () => {
  const { here, there, hub, remote } = clones();
  const shared = memoryStore();
  const from = ({ cwd, env }, id) => ({ cwd, env, id, store: storeWithTrees(shared, { cwd, env, remote }) });
  const unrelated = here.git("commit-tree", "-m", "Private", "HEAD^{tree}");
  const { cards } = await run(readLater, { ...from(here, "run"), input: `See ${unrelated}` });
  await run(readLater, { ...from(here, "other"), input: "Go on?" });
  expect(() => hub.git("cat-file", "-e", unrelated)).toThrow();

  await answer(shared, { run: "run", card: cards[0].id, option: "go", by: { kind: "person" } });
  expect(await resume(readLater, from(there, "run"))).toMatchObject({ status: "done", result: "uncommitted\n" });
  expect(await remote.runs(at(here))).toEqual(["other"]);
  await discard(from(there).store, "other");
  expect(refsOf(hub)).toEqual([]);
});
