import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { project } from "../../../test/project.js";
import { writeFiles } from "../../../test/scratch.js";
import {
  addFiles,
  changesBetween,
  cleanSlots,
  openEditFolder,
  openRepository,
  openSlot,
  readEditFolder,
  readTreeFile,
  releaseOwner,
  snapshot,
} from "./index.js";

async function pool(files = { "package.json": "{}", "src/a.txt": "a", ".gitignore": "deps/\n*.log\n.env\n" }) {
  const p = project(files);
  const repo = await openRepository({ ...p, env: { ...p.env, ANTHROPIC_API_KEY: "made-up" } });
  const { tree } = await snapshot(repo);
  const setup = `test -z "$ANTHROPIC_API_KEY"; echo x >> ${p.scratch}/setups; mkdir -p deps; echo x > deps/lib; echo x >> package.json`;
  const open = (options = {}) => openSlot(repo, { tree, use: "write", setup, ...options });
  /** Works in a slot, and returns its folder and the paths that changed. */
  const work = async (command, options = {}) => {
    await using slot = await open(options);
    p.sh(command, slot.folder);
    const changes = await changesBetween(repo, { from: options.tree ?? tree, to: await slot.snapshot() });
    return { folder: slot.folder, changed: changes.map(({ path }) => path) };
  };
  const setups = () => readFileSync(join(p.scratch, "setups"), "utf8").length / 2;
  return { p, repo, tree, open, work, setups };
}

test("a reused slot keeps only what setup made, and setup runs again only when its inputs change", async () => {
  const { repo, tree, work, setups } = await pool();
  const first = await work(
    "echo x > scratch.log; mkdir hide; echo '*' > hide/.gitignore; echo x > src/a.txt; touch new",
  );
  expect(first.changed).toEqual(["new", "src/a.txt"]);
  const second = await work('test -f deps/lib; test ! -e scratch.log; test ! -e hide; test -z "$(git status -s)"');
  expect([second, setups()]).toEqual([{ folder: first.folder, changed: [] }, 1]);

  await work("echo '{ }' > package.json");
  await work("rm -r deps");
  await work("true");
  await work("true", { tree: await addFiles(repo, tree, [{ path: "web/yarn.lock", content: "" }]) });
  expect(setups()).toBe(4);
});

test("a file that setup made and git does not ignore is there, and is a change only if the task writes it", async () => {
  const { p, work, setups } = await pool();
  const setup = `echo x >> ${p.scratch}/setups; echo generated > src/generated.txt`;
  for (const _use of [1, 2]) expect((await work("grep -q generated src/generated.txt", { setup })).changed).toEqual([]);
  expect((await work("echo more >> src/generated.txt", { setup })).changed).toEqual(["src/generated.txt"]);
  expect([(await work("! grep more src/generated.txt", { setup })).changed, setups()]).toEqual([[], 2]);
});

test("a listed file behind a tracked link is left alone", async () => {
  const { p, repo } = await pool();
  p.sh(`mkdir ../vault; echo SECRET > ../vault/.env; ln -s ${p.scratch}/vault config`);
  await using _slot = await openSlot(repo, { tree: (await snapshot(repo)).tree, use: "write", copy: ["config/.env"] });
  expect(p.read("config/.env")).toBe("SECRET\n");
});

test("checks never get a slot that a writer used", async () => {
  const { work } = await pool();
  await work("echo tampered > deps/lib");
  expect((await work("grep -qx x deps/lib", { use: "check" })).changed).toEqual([]);
});

test("ignored files come only when listed, and no ignore rule lets them or setup's files into a snapshot", async () => {
  const { p, work } = await pool();
  p.write({ ".env": "SECRET", "other.log": "x" });
  const listed = await work("grep -q SECRET .env; test ! -e other.log; echo '!.env' > .gitignore", { copy: [".env"] });
  expect(listed.changed).toEqual([".gitignore"]);
  await work("test ! -e .env");
});

test("a failed setup says why, and leaves no slot", async () => {
  const { repo, open } = await pool();
  const failure = { code: "setup-failed", message: expect.stringContaining("no network") };
  await expect(open({ setup: "echo no network; exit 7" })).rejects.toMatchObject(failure);
  expect(readdirSync(join(repo.home, "slots"))).toEqual([]);
});

test("permissions that an agent takes away hide no edit, and keep no slot from being reused or removed", async () => {
  const { repo, work } = await pool();
  const locking = "echo x > src/a.txt; mkdir -p ro/deep; touch ro/deep/f; chmod 555 ro/deep; chmod 000 src";
  expect((await work(locking)).changed).toEqual(["ro/deep/f", "src/a.txt"]);
  await work("mkdir -p cache.log/m; touch cache.log/m/f; chmod 555 cache.log/m");
  await work("test ! -e cache.log; chmod 555 deps");
  expect((await cleanSlots(repo)).failed).toEqual([]);
  expect(readdirSync(join(repo.home, "slots"))).toEqual([]);
});

test("what git ignores is named, even when it hides itself", async () => {
  const { p, open } = await pool();
  await using slot = await open();
  p.sh("mkdir src/new; echo '*' > src/new/.gitignore; touch src/new/x.js run.log", slot.folder);
  expect(await slot.ignored()).toEqual(["run.log", "src/new/.gitignore", "src/new/x.js"]);
});

test("links that an agent leaves are never followed", async () => {
  const { p, repo, open, work } = await pool();
  const before = p.state();
  await work(`rm -r src; ln -s ${p.cwd}/src src`);
  await work("test ! -L src; echo x > src/a.txt");

  const slot = await open();
  p.sh(`cd ..; rm -rf ${slot.folder}; ln -s ${p.cwd} ${slot.folder}`, slot.folder);
  await expect(slot.snapshot()).rejects.toMatchObject({ code: "slot-failed" });
  await slot.release();
  await cleanSlots(repo);
  expect(p.state()).toEqual(before);
});

test("sixteen at once get a folder each, and the pool stays bounded", async () => {
  const { p, repo, open } = await pool();
  const slots = await Promise.all(Array.from({ length: 16 }, () => open({ setup: undefined })));
  expect(new Set(slots.map(({ folder }) => folder)).size).toBe(16);
  await Promise.all(slots.map((slot) => slot.snapshot()));
  for (const slot of slots.slice(1)) await slot.release();
  expect(await cleanSlots(repo)).toEqual({ removed: 8, failed: [] });
  expect(existsSync(slots[0].folder)).toBe(true);
  await slots[0].release();
  await releaseOwner(repo);
  expect(p.sh("find .git -name '*.lock'; git for-each-ref --format='%(refname)'")).toBe("refs/heads/feat/work\n");
});

test("slots that have been idle for two weeks go, whichever repository they served", async () => {
  const { p, repo, work } = await pool();
  await work("true");
  const other = await openRepository({ ...project(), env: p.env });
  const slotsAfter = async (days) => {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await releaseOwner(other).finally(() => vi.useRealTimers());
    return readdirSync(join(repo.home, "slots")).length;
  };
  expect([await slotsAfter(13), await slotsAfter(15)]).toEqual([1, 0]);
});

test("a slot has the user's local settings, whatever is in them", async () => {
  const { p, open } = await pool();
  const awkward = fc.string({ unit: fc.constantFrom(...'a ."\\#;=[]\t中'), minLength: 1 });
  const pairs = fc.sample(fc.tuple(awkward, fc.array(awkward, { maxLength: 3 })), { seed: 1, numRuns: 25 });
  for (const [name, valueLines] of pairs) p.git("config", "--add", `mine.${name}.key`, valueLines.join("\n"));
  await using slot = await open();
  const settings = (folder) => p.sh("git config --local -z --get-regexp ^mine", folder);
  expect(settings(slot.folder)).toBe(settings(p.cwd));
});

test("a slot is never made inside the repository, or anywhere else than asked", async () => {
  const { p, tree } = await pool();
  for (const home of [join(p.cwd, "slots"), join(p.env.HOME, ".gitconfig", "under-a-file")]) {
    const repo = await openRepository({ ...p, env: { ...p.env, GATEWRIGHT_HOME: home } });
    await expect(openSlot(repo, { tree, use: "write" })).rejects.toMatchObject({ code: "slot-failed" });
  }
});

test("snapshots outlive git gc until their owner is released", async () => {
  const { p, repo, open } = await pool();
  await using slot = await open();
  writeFiles(slot.folder, { "new.txt": "work" });
  const tree = await slot.snapshot();
  p.git("gc", "-q", "--prune=now");
  expect(await readTreeFile(repo, tree, "new.txt")).toBe("work");
  await releaseOwner(repo);
  p.git("gc", "-q", "--prune=now");
  await expect(changesBetween(repo, { from: repo.emptyTree, to: tree })).rejects.toMatchObject({ code: "git-failed" });
});

test("hand edits are read back, carried over while unread, and absent if the folder is gone", async () => {
  const { p, repo, tree } = await pool();
  const folder = await openEditFolder(repo, tree);
  writeFiles(folder, { "unread.txt": "by hand" });
  const next = await addFiles(repo, tree, [{ path: "fix.txt", content: "fixed" }]);
  await openEditFolder(repo, next);
  await openEditFolder(repo, next);
  const edited = await readEditFolder(repo, next);
  expect(await changesBetween(repo, { from: next, to: edited })).toMatchObject([{ path: "unread.txt" }]);

  await openEditFolder(repo, next);
  expect(await readEditFolder(repo, next)).toBe(next);
  p.sh(`rm -rf ${folder}`);
  expect(await readEditFolder(repo, tree)).toBe(tree);
});
