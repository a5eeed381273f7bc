import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addition, repository, scratch } from "./fixtures.test-support.js";
import { sanitizeDiff } from "./index.js";

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
const paths = (diff) => sanitizeDiff(diff).files.map(({ path }) => path);
const refusal = (message) => expect.objectContaining({ code: "invalid-diff", message: expect.stringMatching(message) });

describe("who and why", () => {
  test("every form of a commit reads the same, with no message, author or context", () => {
    const repo = repository({ "a.txt": numbered(9) });
    repo.commit({ "a.txt": numbered(9).replace("line 3\n", "").replace("line 6", "six") });
    const mail = repo.git("format-patch", "-1", "--stdout");
    const forms = [
      repo.lastDiff(),
      repo.lastDiff("--no-prefix"),
      repo.lastDiff("--src-prefix=before/", "--dst-prefix=w/").trimEnd(),
      repo.git("show", "--stat", "-p"),
      repo.git("format-patch", "-1", "--stdout", "--attach"),
      mail,
      `\uFEFF${mail.replaceAll("\n", "\r\n")}`,
    ];
    for (const form of forms) {
      expect(sanitizeDiff(form).text).toBe(
        'file "a.txt": modified, +1 -2\n@@ -3,1 +2,0 @@\n-line 3\n@@ -6,1 +5,1 @@\n-line 6\n+six\n',
      );
    }
    expect(sanitizeDiff(mail, { context: true }).text).toContain("@@ -1,9 +1,8 @@\n line 1\n line 2\n-line 3\n");
  });

  test("a series keeps each commit's change, and a diff quoted in a message hides nothing", () => {
    const repo = repository({ "a.txt": "one\n" });
    const prose = "MESSAGE-MARKER\n\nOnly in production: it broke\n@@ -1 +1 @@\n-- \n";
    repo.commit({ "a.txt": "two\n" }, `${prose}${addition("yarn.lock", ["quoted"])}\nMESSAGE-MARKER`);
    repo.commit({ "a.txt": "three\n" }, `Ends in a quote\n\n${addition("uv.lock", ["quoted"])}`);
    const { text, files } = sanitizeDiff(repo.git("format-patch", "-2", "--stdout"));
    expect(files.map(({ path }) => path)).toEqual(["yarn.lock", "a.txt", "uv.lock", "a.txt"]);
    expect(text).toMatch(/-one\n\+two\n.*-two\n\+three\n$/s);
    expect(text).not.toMatch(/marker/i);
    expect(paths(repo.git("log", "-2", "-p"))).toEqual(["a.txt", "a.txt"]);
  });

  test("a quoted hunk can't swallow the real diff", () => {
    const repo = repository();
    repo.commit({ "a.txt": "x\n" }, "Subject\n\n--- a/yarn.lock\n+++ b/yarn.lock\n@@ -1,99 +1,99 @@\n-a");
    expect(() => sanitizeDiff(repo.git("format-patch", "-1", "--stdout"))).toThrow(refusal(/line \d+/));
  });
});

describe("what", () => {
  test("new, deleted, empty and renamed files, modes, links, submodules, binaries and lock files", () => {
    const repo = repository({ gone: "bye\n", "old name": numbered(5), run: "#!\n", "yarn.lock": "a\n", link: "x\n" });
    repo.write({ link: null });
    symlinkSync("../outside", join(repo.folder, "link"));
    chmodSync(join(repo.folder, "run"), 0o755);
    const image = Buffer.from([0, 1, 2]);
    repo.commit({ gone: null, "old name": null, "new name": numbered(5), empty: "", image, "yarn.lock": "b\n" });
    repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},sub`);
    const { text, changedLines } = sanitizeDiff(repo.git("diff", "--cached", "HEAD^"));
    expect(text.match(/^file .*/gm)).toEqual([
      'file "empty": added, empty',
      'file "gone": deleted, +0 -1',
      'file "image": added, binary, content not shown',
      'file "link": deleted, +0 -1',
      'file "link": added, symbolic link, +1 -0',
      'file "new name": renamed from "old name", content unchanged',
      'file "run": modified, mode 100644 to 100755, executable, content unchanged',
      'file "sub": added, submodule, +1 -0',
      'file "yarn.lock": modified, +1 -1, lock file, content not shown',
    ]);
    expect(text).toContain("+../outside\n\\ No newline at end of file\n");
    expect(text).toContain(`+Subproject commit ${"1".repeat(40)}`);
    expect(changedLines).toBe(4);
    expect(sanitizeDiff(repo.git("diff", "--cached", "--binary", "HEAD^")).text).toBe(text);
  });

  test("indentation, line endings and invisible characters", () => {
    const repo = repository({ "a.py": "if x:\n    a()\n    b()\n", "a.yml": "a:\n  b: 1\n", dos: "x\n" });
    repo.commit({ "a.py": "if x:\n    a()\nb()\n", "a.yml": "a:\nb: 1\n", dos: "x\r\n", bidi: "a\u202Eb\r+c\n" });
    const { text } = sanitizeDiff(repo.lastDiff());
    for (const shown of ["-    b()\n+b()\n", "-  b: 1\n+b: 1\n", "-x\n+x␍\n", "+a<U+202E>b␍+c\n"]) {
      expect(text).toContain(shown);
    }
    expect(sanitizeDiff(repo.lastDiff().replaceAll("\n", "\r\n")).text).toBe(text);
  });

  test("code that git calls binary shows when the diff has it, and is listed when not", () => {
    const repo = repository({ ".gitattributes": "a.js -diff\n" });
    repo.commit({ "a.js": "one()\n", "b.js": "/* \0 */ two()\n" });
    expect(sanitizeDiff(repo.lastDiff("--text")).text).toMatch(/\+one\(\).*\+\/\* ␀ \*\/ two\(\)/s);
    expect(sanitizeDiff(repo.lastDiff()).files.map(({ summarised }) => summarised)).toEqual(["binary", "binary"]);
  });

  test("taking a lock file's name hides nothing", () => {
    const repo = repository({ "a.js": numbered(20) });
    symlinkSync("target", join(repo.folder, "uv.lock"));
    repo.commit({ "a.js": null, "yarn.lock": `${numbered(20)}more\n` });
    expect(sanitizeDiff(repo.lastDiff()).text).toMatch(/\+target.*\+more/s);
  });

  test("any file name, with or without content, quoting or prefixes", () => {
    const names = ["a b/c b/d", "文 件.txt", "new\nline", "tab\there", 'q"\\', "-dash", "b/x", "end ", "__proto__"];
    const repo = repository();
    for (const content of ["", "text\n", "\0"]) {
      repo.commit(Object.fromEntries(names.map((name) => [name, content])));
      const unquoted = repo.git("-c", "core.quotePath=false", "show");
      for (const diff of [repo.lastDiff(), repo.lastDiff("--no-prefix"), unquoted]) {
        expect(paths(diff).sort()).toEqual(names.toSorted());
      }
    }
    expect(sanitizeDiff(repo.lastDiff()).text).toContain('file "new\\nline"');
  });

  test("hunk lines that look like headers are just lines", () => {
    const repo = repository({ a: "-- a/x\n- \n" });
    repo.commit({ a: "++ b/x\ndiff --git a/y b/y\n@@ -1 +1 @@\n" });
    const { files, text } = sanitizeDiff(repo.git("format-patch", "-1", "--stdout"));
    expect(files).toMatchObject([{ path: "a", added: 3, removed: 2 }]);
    expect(text).toContain("--- a/x\n-- \n+++ b/x\n+diff --git");
  });

  test("plain diff -u", () => {
    const { write, diff } = scratch();
    write({ "old/a b": "1\n", "new/a b": "2\n", "old/gone": "x\n", "new/文": "y\n", "old/i": "\0a", "new/i": "\0b" });
    expect(sanitizeDiff(diff("-ruN", "old", "new")).files).toMatchObject([
      { path: "a b", status: "modified" },
      { path: "gone", status: "deleted" },
      { path: "i", summarised: "binary" },
      { path: "文", status: "added" },
    ]);
    expect(() => sanitizeDiff(diff("-ru", "old", "new"))).toThrow(refusal(/diff -ruN/));
    expect(() => sanitizeDiff(diff("-c", "old/a b", "new/a b"))).toThrow(refusal(/not a unified diff/));
  });
});

describe("refusals", () => {
  const head = "diff --git a/x b/x\nindex 1111111..2222222 100644\n";
  const named = `${head}--- a/x\n+++ b/x\n`;
  test.each([
    [`${named}@@ -1,2 +1,2 @@\n-a\n+b\n`, /line 7: it ends in the middle/],
    [`${named}@@ -1 +1 @@\n-a\n+b\n+hidden\n`, /line 8: the hunk above has more/],
    [`${named}@@ -1 +1 @@\n-a\n+b\n\n@@ -5 +5 @@\n-c\n+d\n`, /line 9: this hunk belongs to no file/],
    [`${head}--- a/x\n+++ b/other\n@@ -1 +1 @@\n-a\n+b\n`, /don't agree on its name/],
    [head, /no content/],
    [`${head}GIT binary patch\nliteral 3\nKcmZQzWC8#H2LJ>B\n`, /breaks off/],
    ["diff --cc x\n", /merge/],
    [`\x1b[1m${head}`, /colour/],
    ["Submodule lib 1111111..2222222:\n  > why\n", /--submodule=short/],
    ["Content-Transfer-Encoding: base64\n\nZGlmZg==\n", /encoded/],
    [Buffer.from(named, "utf16le").toString(), /UTF-16/],
    [`${named}@@ -1 +1 @@\n-a\n+b\n`.replaceAll("\n", "\r"), /carriage returns/],
    ["hello\n", /No line of this text starts a diff/],
  ])("%#: %j", (diff, message) => expect(() => sanitizeDiff(diff)).toThrow(refusal(message)));

  test("no change is no error, and too much is", () => {
    expect(sanitizeDiff("\n")).toEqual({ text: "", files: [], changedLines: 0 });
    expect(() => sanitizeDiff("x".repeat(2 ** 26 + 1))).toThrow(expect.objectContaining({ code: "too-large" }));
  });
});
