import { execFileSync } from "node:child_process";
import { chmod, link, readdir, readFile, rm, stat, symlink } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folderWith, requestIn } from "../../test-request.js";
import { replaceText } from "./replace-text.js";
import { toolbox } from "./toolbox.js";

const env = { PATH: process.env.PATH, ANTHROPIC_API_KEY: "made-up-key-1", OURS: "made-up-key-2", KEPT: "yes" };

/** The agent's folder is `work`, and `outside` is beside it. */
async function setUp(files, overrides = {}) {
  const inside = Object.entries(files).map(([path, content]) => [`work/${path}`, content]);
  const top = await folderWith({ "outside/note.txt": "private", ...Object.fromEntries(inside) });
  const at = (path) => join(top, "work", path);
  const tools = await toolbox(requestIn(at(""), overrides), { env, secrets: [env.OURS] });
  return { at, call: (name, input) => tools.call({ name, input }), read: (path) => readFile(at(path), "utf8") };
}

describe("the boundary", () => {
  async function withLinks() {
    const files = { "src/a.ts": "a", "src/key.pem": "private", "other.ts": "private", ".git/config": "private" };
    const place = await setUp(files, { scope: { allow: ["src/"], deny: ["*.pem"] } });
    const links = { out: "../../outside", file: "../../outside/note.txt", dangling: "../../outside/new.txt" };
    for (const [name, target] of Object.entries({ ...links, up: "..", git: "../.git", alias: "../other.ts" })) {
      await symlink(target, place.at(`src/${name}`));
    }
    return place;
  }
  const refused = { failed: true, text: expect.stringContaining("Refused") };
  const unreadable = ["../outside/note.txt", "src/../../outside/note.txt", "src/out/note.txt", "src/file"];
  unreadable.push(".git/config", "src/git/config", "src/.GIT/config", "src/dangling", "src/dangling/deeper");

  test("nothing outside the folder or under .git is read, listed or searched", async () => {
    const { call, at } = await withLinks();
    for (const path of [...unreadable, at("../outside/note.txt")]) {
      expect(await call("read", { path }), path).toEqual(refused);
      expect(await call("list", { path }), path).toEqual(refused);
    }
    expect((await call("search", { pattern: "private" })).text).toMatch(
      /^other.ts:1:private\nsrc\/key.pem:1:private\n\[Not/,
    );
    expect((await call("read", { path: at("src/a.ts") })).text).toBe("1\ta\n");
  });

  test("nothing outside the scope is changed, by any road", async () => {
    const { call, at, read } = await withLinks();
    const outOfScope = ["other.ts", "src/../other.ts", "src/up/other.ts", "src/key.pem", "src/out/new/b.ts", "srcs/b"];
    for (const path of [...unreadable, ...outOfScope, "src/alias", at("../outside/new.txt")]) {
      expect(await call("write", { path, content: "x" }), path).toEqual(refused);
      expect(await call("edit", { path, old_text: "private", new_text: "x" }), path).toEqual(refused);
    }
    for (const path of [...outOfScope, "src/out/note.txt", "src/git/config", ".."]) {
      expect(await call("delete", { path }), path).toEqual(refused);
    }
    expect((await call("delete", { path: "src/file" })).failed).toBe(false);
    expect(await readdir(at("src"))).not.toContain("file");
    expect(await readdir(at("../outside"))).toEqual(["note.txt"]);
    for (const path of ["../outside/note.txt", "other.ts", "src/key.pem", ".git/config"]) {
      expect(await read(path)).toBe("private");
    }
  });

  test("a write does not go through a hard link", async () => {
    const { call, at, read } = await setUp({ a: "" });
    await link(at("../outside/note.txt"), at("shared"));
    await call("write", { path: "shared", content: "new" });
    expect([await read("shared"), await read("../outside/note.txt")]).toEqual(["new", "private"]);
  });

  test("a reader can't call tools that it was not offered", async () => {
    const { call, read } = await setUp({ a: "a" }, { access: "read" });
    expect((await call("write", { path: "a", content: "x" })).text).toContain("no tool named");
    expect((await call("run", { command: "true" })).text).toContain("no tool named");
    expect(await read("a")).toBe("a");
  });
});

describe("changing files", () => {
  test("modes, CRLF and a BOM survive an edit and a rewrite", async () => {
    const { call, at, read } = await setUp({ s: "\uFEFFone\r\ntwo\r\nend\r\n" });
    await chmod(at("s"), 0o755);
    await call("edit", { path: "s", old_text: "one\ntwo", new_text: "$&\n二" });
    expect(await read("s")).toBe("\uFEFF$&\r\n二\r\nend\r\n");
    await call("write", { path: "s", content: "a\nb\n" });
    await call("write", { path: "new/t", content: "", executable: true });
    expect(await read("s")).toBe("\uFEFFa\r\nb\r\n");
    for (const path of ["s", "new/t"]) expect((await stat(at(path))).mode & 0o777).toBe(0o755);
  });

  test("an edit must match once, unless it asks for all", async () => {
    const { call, read } = await setUp({ a: "x x", latin: Buffer.from("caf\xe9 x", "latin1") });
    const edit = { path: "a", old_text: "x", new_text: "ü" };
    expect((await call("edit", edit)).text).toContain("more than once");
    expect((await call("edit", { ...edit, old_text: "z" })).text).toContain("not in the file");
    expect((await call("edit", { ...edit, path: "latin" })).text).toContain("not UTF-8");
    await call("edit", { ...edit, replace_all: true });
    expect(await read("a")).toBe("ü ü");
  });

  test("every byte around an edit stays as it was", () => {
    const bytes = fc.array(fc.constantFrom("a", "\r\n", "\n", "\r", "\xe9", "\xff")).map((parts) => parts.join(""));
    fc.assert(
      fc.property(bytes, bytes, fc.constantFrom("\n", "\r\n"), (before, after, ending) => {
        const file = Buffer.from(`${before}X${ending}Y${after}`, "latin1");
        const edited = replaceText(file, { from: "X\nY", to: "Z", all: false });
        expect(edited.bytes.toString("latin1")).toBe(`${before}Z${after}`);
      }),
      { seed: 1 },
    );
  });
});

describe("looking", () => {
  test("a long file is read in parts that join up", async () => {
    const { call } = await setUp({ long: `${"x".repeat(99)}\n`.repeat(600), binary: "\0" });
    const { text } = await call("read", { path: "long" });
    const [, last, next] = /(\d+)\tx+\n\[cut: the file has 600 lines. Go on from offset (\d+)\.]$/.exec(text);
    expect(Number(next)).toBe(Number(last) + 1);
    expect((await call("read", { path: "long", offset: 600, limit: 5 })).text).toMatch(/^600\tx+\n$/);
    expect((await call("read", { path: "binary" })).text).toContain("binary");
  });

  test("a pipe is not waited for", async () => {
    const { call, at } = await setUp({ a: "a" });
    execFileSync("mkfifo", [at("pipe")]);
    expect((await call("read", { path: "pipe" })).text).toContain("not a file");
    expect((await call("write", { path: "pipe", content: "" })).text).toContain("not a file");
    expect((await call("search", { pattern: "a" })).text).toContain("a:1:a");
  });

  test("packages, and what git ignores, are left out until they are named", async () => {
    const files = {
      ".gitignore": "dist",
      "dist/b.ts": "hit",
      "src/d/a.ts": "HIT",
      "node_modules/p/i.ts": "hit",
      gone: "",
    };
    const { call, at } = await setUp(files);
    expect((await call("list", { glob: "*.ts" })).text).toBe("dist/b.ts\nsrc/d/a.ts");
    execFileSync("sh", ["-c", "git init -q && git add gone"], { cwd: at(""), env });
    await rm(at("gone"));
    expect((await call("list", {})).text).toBe(".gitignore\nsrc/d/a.ts");
    expect((await call("list", { path: "src", glob: "d/*" })).text).toBe("src/d/a.ts");
    expect((await call("list", { path: "dist" })).text).toBe("dist/b.ts");
    expect((await call("search", { pattern: "h.t", ignore_case: true })).text).toBe("src/d/a.ts:1:HIT");
    expect((await call("search", { pattern: "hit", path: "node_modules/p" })).text).toBe("node_modules/p/i.ts:1:hit");
  });

  test("a bad, endless or fruitful pattern comes back", async () => {
    const { call } = await setUp({ a: `${"a".repeat(80)}!\n`.repeat(500) });
    expect(await call("search", { pattern: "(" })).toMatchObject({ failed: true });
    expect((await call("search", { pattern: "^(a+)+$" })).text).toContain("takes too long");
    expect((await call("search", { pattern: "!" })).text).toMatch(/a:100:a+!\n\[cut: there are more/);
  });
});

test("run takes only an approved command, with no credentials and a bounded log", async () => {
  const { call, at } = await setUp({ a: "" }, { commands: ["env", "seq 99999; exit 2"] });
  expect((await call("run", { command: "env; touch b" })).failed).toBe(true);
  expect(await readdir(at(""))).toEqual(["a"]);
  const { text } = await call("run", { command: "env" });
  expect(text).toContain("KEPT=yes");
  expect(text).not.toMatch(/ANTHROPIC|OURS/);
  const log = expect.stringMatching(/^Exit status 2.\n1\n.*bytes left out.*99999\n$/s);
  expect(await call("run", { command: "seq 99999; exit 2" })).toEqual({ failed: true, text: log });
});
